// Finds who made each change of a draft, by building it as it was wherever one person took over from another.
import type { Bank } from '../../bank/bank.js';
import { type BankChange, compareBanks } from '../../bank/changes/compare.js';
import type { Reversal } from '../../store/tables/bank-drafts.js';
import { checkDraftFiles, type IncludableBanks } from '../drafts/check-work.js';
import type { DraftFiles } from '../drafts/draft.js';
import { reversed } from '../drafts/history.js';

export interface PastEdit {
  readonly author: string | null;
  readonly reversal: readonly Reversal[];
}

/** Before this many turns, everyone who edited is named for everything that changed. */
const MOST_TURNS = 25;

/** What a stretch of edits changed. It has several authors if the draft had errors when one of them took over. */
function* stretches(draft: Bank, files: DraftFiles, edits: readonly PastEdit[], banks: IncludableBanks, earlier: Bank) {
  let later = draft;
  let state = files;
  let authors: PastEdit['author'][] = [];
  let turns = 0;
  for (const [index, { author, reversal }] of edits.entries()) {
    state = reversed(state, reversal);
    authors.push(author);
    const next = edits[index + 1];
    if (next && (next.author === author || turns >= MOST_TURNS)) continue;
    turns += 1;
    const before = checkDraftFiles(state, banks).bank ?? (next ? undefined : earlier);
    if (!before) continue;
    yield { authors, keys: compareBanks(before, later).map(({ key }) => key) };
    later = before;
    authors = [];
  }
}

export interface AuthoredChange extends BankChange {
  /** Empty if it was there when the draft began. */
  readonly authors: readonly string[];
}

/** What differs between `earlier` and a draft, whose `edits` are given newest first. */
export function authoredChanges(
  earlier: Bank,
  draft: Bank,
  files: DraftFiles,
  edits: readonly PastEdit[],
  banks: IncludableBanks,
): AuthoredChange[] {
  const authorsByKey = new Map<string, PastEdit['author'][]>();
  for (const { authors, keys } of stretches(draft, files, edits, banks, earlier)) {
    for (const key of keys) {
      // Rewording an option is also work on its question, should that be new.
      const holders = [...key.matchAll(/[#/]|$/g)].map(({ index }) => key.slice(0, index));
      for (const holder of holders)
        authorsByKey.set(holder, [...new Set([...authors, ...(authorsByKey.get(holder) ?? [])])]);
    }
  }
  return compareBanks(earlier, draft).map((change) => ({
    ...change,
    authors: authorsByKey.get(change.key)?.filter((author) => author !== null) ?? [],
  }));
}

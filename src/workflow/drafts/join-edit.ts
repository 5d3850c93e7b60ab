// Joins an edit with those that others saved after its author last saw the draft.
import { listOf, shortened } from '../../base/words.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import { peopleAmong } from '../kernel/people.js';
import { Refusal } from '../kernel/refusal.js';
import { checkDraft } from './check.js';
import type { BankDraft, DraftFiles } from './draft.js';
import { changedPaths, selectEditsSince } from './history.js';
import { type Clash, isIndependent } from './merge.js';

/** What an edit gives. */
export interface Edited {
  readonly files: DraftFiles;
  /** For the history and for Undo, such as "Reworded a question". */
  readonly summary: string;
  /** The id of what it added. */
  readonly made?: string;
}

/** An edit with the files on which it was made. */
export interface BasedEdit extends Edited {
  readonly base: DraftFiles;
  /** The revision whose files `base` holds. */
  readonly since: number;
  readonly undoes?: number;
}

export interface Joining {
  readonly keepMine?: boolean;
  /** Makes the same edit on the present files, if it can be made there. */
  readonly repeat?: () => Promise<Edited | undefined>;
}

const MOST_CLASHES = 5;

export const clashProblems = (clashes: readonly Clash[]) =>
  clashes
    .slice(0, MOST_CLASHES)
    .flatMap(({ mine, theirs }) => [
      { message: `Saved: ${shortened(theirs.trim(), 1000) || '(removed)'}` },
      { message: `Yours: ${shortened(mine.trim(), 1000) || '(removed)'}` },
    ]);

async function refuseClashes(
  { db }: ReadContext,
  draft: BankDraft,
  since: number,
  clashes: readonly Clash[],
): Promise<never> {
  const ids = (await selectEditsSince(db, draft, since).execute()).map(({ person_id }) => person_id);
  const personOf = await peopleAmong(db, ids);
  const names = listOf([...new Set(ids.map((id) => personOf(id)?.name ?? 'vendorvet'))], 'or');
  const message = `${names} changed the same thing meanwhile, so your change is not saved.`;
  throw new Refusal('conflict', [{ message }, ...clashProblems(clashes)]);
}

/** Two edits can share no line and still not fit, as when one removes a question and the other writes a rule on it. */
async function isMisfit(
  reader: ReadContext,
  mine: DraftFiles,
  theirs: DraftFiles,
  joined: DraftFiles,
): Promise<boolean> {
  const isSound = async (files: DraftFiles) => Boolean((await checkDraft(reader, { files })).bank);
  return !(await isSound(joined)) && (await isSound(mine)) && (await isSound(theirs));
}

export async function joinEdit(
  reader: ReadContext,
  draft: BankDraft,
  edit: BasedEdit,
  { keepMine, repeat }: Joining,
): Promise<Edited> {
  const { files, clashes } = await offThread(reader, 'mergeFiles', edit.base, edit.files, draft.files);
  // A request that is sent again, because its answer was lost, must not add a second question.
  if (clashes.length === 0 && changedPaths(draft.files, files).length === 0) return { ...edit, files };

  // An addition overwrites nothing. It is made afresh, so that its id and code differ from those that others have made.
  const isAddition = edit.made !== undefined;
  const repeated = isAddition || clashes.length > 0 ? await repeat?.() : undefined;
  if (repeated && (isAddition || isIndependent(edit.base, edit.files, draft.files, repeated.files))) return repeated;

  if (keepMine) return { ...edit, files };
  const isRefused = clashes.length > 0 || (repeat && (await isMisfit(reader, edit.files, draft.files, files)));
  return isRefused ? refuseClashes(reader, draft, edit.since, clashes) : { ...edit, files };
}

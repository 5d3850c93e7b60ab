import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { fromJson } from '../../store/values.js';
import { publishedBank } from '../banks/published.js';
import { checkDraft, loadIncludableBanks, remembered } from '../drafts/check.js';
import { BANK_AUTHORS, type BankDraft, draftInput, loadBankDraft } from '../drafts/draft.js';
import { selectEditsSince } from '../drafts/history.js';
import { findLatestVersion } from '../drafts/overtaken.js';
import { query } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import { pageFrom, pageOf, paging } from '../kernel/paging.js';
import { peopleAmong } from '../kernel/people.js';
import type { AuthoredChange } from './authors-work.js';

/** What a draft is told apart from: the version before it, or else the bank of which it is a policy or a copy. */
async function findEarlierBank({ db }: ReadContext, draft: BankDraft, bank: Bank): Promise<Bank | undefined> {
  // Told apart from a version that overtook it, a draft would seem to undo what its authors never touched.
  const start = draft.base_digest ? await publishedBank(db, draft.base_digest) : undefined;
  if (start?.id === bank.id) return start;
  const digest = (await findLatestVersion(db, bank.id))?.digest ?? (bank.base ? undefined : draft.base_digest);
  return digest ? publishedBank(db, digest) : bank.base;
}

const changesOf = remembered<AuthoredChange[]>();

const TOPICS = ['bank', 'questions', 'scoring', 'rules', 'clauses'] as const;

export const listDraftChanges = query({
  name: 'bank_draft.changes',
  summary:
    'Says in words what a draft changes, and who changed it. One with errors, or that follows no bank, lists nothing.',
  who: BANK_AUTHORS,
  input: { ...draftInput, ...paging },
  output: pageOf(
    z.object({
      topic: z.enum(TOPICS),
      text: z.string(),
      before: z.string().optional(),
      after: z.string().optional(),
      by: z.array(z.string()).describe('Empty if it came with a newer version of an included bank.'),
    }),
  ).extend({ from: z.object({ id: z.string(), version: z.string(), title: z.string() }).nullable() }),
  async run(reader, { draft_id, ...input }) {
    const { db } = reader;
    const draft = await loadBankDraft(db, draft_id);
    const { bank } = await checkDraft(reader, draft);
    const earlier = bank && (await findEarlierBank(reader, draft, bank));
    if (!bank || !earlier) return { ...pageFrom([], input), from: null };

    const changes = await changesOf([draft_id, draft.revision, bank.digest, earlier.digest], async () => {
      const rows = await selectEditsSince(db, draft, 0).select('reversal').execute();
      const edits = rows.map(({ person_id, reversal }) => ({ author: person_id, reversal: fromJson(reversal) }));
      return offThread(
        reader,
        'authoredChanges',
        earlier,
        bank,
        draft.files,
        edits,
        await loadIncludableBanks(db, draft.files),
      );
    });
    // That a policy includes its base is no news.
    const told = changes.filter(({ key }) => key !== `include:${earlier.id}`);
    const page = pageFrom(
      told.toSorted((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic)),
      input,
    );
    const starter = changes.some(({ key }) => /^include:.*#version$/.test(key)) ? [] : [draft.created_by];
    const personOf = await peopleAmong(db, [...starter, ...page.items.flatMap(({ authors }) => authors)]);
    const items = page.items.map(({ topic, text, before, after, authors }) => ({
      topic,
      text,
      before,
      after,
      by: (authors.length > 0 ? authors : starter).flatMap((id) => personOf(id)?.name ?? []),
    }));
    return { ...page, items, from: { id: earlier.id, version: earlier.version, title: earlier.title } };
  },
});

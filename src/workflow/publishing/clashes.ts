// Says where a draft and the version that overtook it both changed the same thing.
import { z } from 'zod';
import { checkDraft } from '../drafts/check.js';
import type { BankDraft } from '../drafts/draft.js';
import type { Side } from '../drafts/merge.js';
import { joinWithOvertaker } from '../drafts/overtaken.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';

export const clashesOutput = {
  clashes: z.array(z.object({ mine: z.string(), theirs: z.string() })),
  differences: z
    .array(z.object({ text: z.string(), before: z.string().optional(), after: z.string().optional() }))
    .describe('In words, what keeping your lines changes from keeping theirs. Empty if either would have errors.'),
};

export async function describeClashes(reader: ReadContext, draft: BankDraft, digest: string) {
  const keeping = (side: Side) => joinWithOvertaker(reader, draft, digest, side);
  const joined = await keeping('mine');
  const { clashes } = joined;
  if (clashes.length === 0) return { clashes, differences: [] };
  const { bank: mine } = await checkDraft(reader, joined);
  const { bank: theirs } = await checkDraft(reader, await keeping('theirs'));
  const changes = mine && theirs ? await offThread(reader, 'compareBanks', theirs, mine) : [];
  return { clashes, differences: changes.map(({ text, before, after }) => ({ text, before, after })) };
}

import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { done } from '../kernel/fields.js';
import { notFound } from '../kernel/refusal.js';
import { BANK_AUTHORS, draftInput } from './draft.js';

export async function deleteBankDraft(change: Change, draftId: string) {
  const deleted = await change.db
    .deleteFrom('bank_drafts')
    .where('id', '=', draftId)
    .returning('id')
    .executeTakeFirst();
  if (!deleted) notFound('draft');
  await change.record('bank.discarded', {}, { upload: draftId });
  return {};
}

export const discardBankDraft = action({
  name: 'bank_draft.discard',
  summary: 'Throws a draft away unpublished, with its history.',
  who: BANK_AUTHORS,
  input: draftInput,
  output: done,
  run: (change, { draft_id }) => deleteBankDraft(change, draft_id),
});

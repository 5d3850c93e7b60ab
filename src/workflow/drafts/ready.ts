import { z } from 'zod';
import { action } from '../kernel/action.js';
import { done } from '../kernel/fields.js';
import { conflict } from '../kernel/refusal.js';
import { checkDraft } from './check.js';
import { BANK_AUTHORS, draftInput, loadBankDraft } from './draft.js';

export const markDraftReady = action({
  name: 'bank_draft.mark_ready',
  summary: 'Tells the admins that a draft is ready to be published, or takes that back. Any edit takes it back too.',
  who: BANK_AUTHORS,
  input: {
    ...draftInput,
    revision: z.int({ error: 'Give the revision of the draft that you saw.' }),
    ready: z.boolean().default(true),
  },
  output: done,
  async prepare(reader, { draft_id, ready }) {
    const { bank } = await checkDraft(reader, await loadBankDraft(reader.db, draft_id));
    if (ready && !bank) conflict('This draft has errors. Mend them first.');
  },
  async run({ db, actor, record }, { draft_id, revision, ready }) {
    const marked = await db
      .updateTable('bank_drafts')
      .set({ ready_by: (ready && actor.personId) || null })
      .where('id', '=', draft_id)
      .where('revision', '=', revision)
      .returning('id')
      .executeTakeFirst();
    if (!marked) conflict('The draft was edited meanwhile. Look at it again.');
    await record('bank.draft_marked', {}, { draft: draft_id, ready });
    return {};
  },
});

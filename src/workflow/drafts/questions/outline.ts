import { z } from 'zod';
import type { OutlineField, OutlineSection } from '../../../bank/edit/questions/outline.js';
import { query } from '../../kernel/action.js';
import { described } from '../../kernel/fields.js';
import { offThread } from '../../kernel/off-thread.js';
import { conflict } from '../../kernel/refusal.js';
import { cached } from '../check.js';
import { BANK_AUTHORS, draftInput, loadBankDraft } from '../draft.js';

const readOutline = cached((reader, files, banks) => offThread(reader, 'outlineDraft', files, banks));

export const viewDraftQuestions = query({
  name: 'bank_draft.view_questions',
  summary: "Gives a draft's outline with as much of its bank as can be built, or nothing if its YAML cannot be read.",
  who: BANK_AUTHORS,
  input: draftInput,
  run: async (reader, { draft_id }) => readOutline(reader, await loadBankDraft(reader.db, draft_id)),
});

export const getDraftQuestions = query({
  name: 'bank_draft.questions',
  summary: "Gives a draft's sections, questions and context facts, with their ids.",
  who: BANK_AUTHORS,
  input: draftInput,
  output: z.object({
    revision: z.int(),
    sections: z.array(described<OutlineSection>('A section with its questions, by the keys of bank.yaml.')).readonly(),
    facts: z.array(described<OutlineField>('A context fact, by the keys of bank.yaml.')).readonly(),
  }),
  async run(reader, { draft_id }) {
    const draft = await loadBankDraft(reader.db, draft_id);
    const { outline } =
      (await readOutline(reader, draft)) ?? conflict("The draft's YAML cannot be read. Mend its text first.");
    return { revision: draft.revision, ...outline };
  },
});

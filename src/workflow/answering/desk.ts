import { z } from 'zod';
import { savedEntry } from '../../forms/typed-entry.js';
import type { Answer } from '../../generated/response.js';
import { readAnswer } from '../../scoring/answer.js';
import { mapInSlices } from '../../store/share-thread.js';
import { action, query } from '../kernel/action.js';
import { described, id } from '../kernel/fields.js';
import { conflict, invalid } from '../kernel/refusal.js';
import {
  type Answering,
  DESK_ROLES,
  digestOfAnswers,
  editableQuestion,
  loadAnswering,
  loadAnsweringIfOpen,
} from './answering.js';
import { checkEdits, entryFields, entryVersion, writeEntries } from './save-answers.js';

// Filling in a desk assessment by program. Unlike a page, a program is refused a value that does not fit.

const option = z.object({ id: z.string(), label: z.string() });
const field = {
  id: z.string(),
  type: z.string(),
  options: z.array(option),
  unit: z.string().optional(),
  future: z.boolean().optional().describe('If true, a date may lie ahead.'),
};

const draftOutput = z.object({
  digest: z.string().describe('Names the draft as it stands. Submitting takes it.'),
  questions: z.array(
    z.object({
      ...field,
      code: z.string(),
      section: z.string(),
      text: z.string(),
      columns: z.array(z.object({ ...field, label: z.string() })),
      always_applies: z.boolean().describe('If true, the status not_applicable is refused.'),
      about: z.enum(['service', 'company']),
      asked: z.boolean().describe('False for a follow-up that the answers so far do not lead to.'),
      editable: z.boolean(),
      answer: described<Answer>('As in a response file: value or status, comment, source and evidence.'),
      version: z.string(),
      problem: z.string().nullable().describe('What must be mended before submitting.'),
    }),
  ),
});

async function draftFrom(answering: Answering): Promise<z.output<typeof draftOutput>> {
  const { answers, editable } = answering;
  const placed = answers.form.sections.flatMap(({ key, questions }) =>
    questions.map((question) => ({ key, question })),
  );
  const questions = await mapInSlices(placed, ({ key, question }) => {
    const entry = answers.entry(question.id);
    const asked = answers.shown.has(question.id);
    return {
      ...question,
      section: key,
      options: [...question.options],
      columns: question.columns.map((column) => ({ ...column, options: [...column.options] })),
      always_applies: question.alwaysApplies === true,
      asked,
      editable: editable.has(question.id),
      answer: savedEntry(entry, question),
      version: entryVersion(entry, question),
      problem: (asked && answers.problem(question)) || null,
    };
  });
  return { digest: digestOfAnswers(answering), questions };
}

export const getDeskDraft = query({
  name: 'draft.get',
  summary: 'Gives the questions of a desk assessment, with the answers so far.',
  who: DESK_ROLES,
  input: { assessment_id: id('an assessment') },
  output: draftOutput,
  run: async (reader, { assessment_id }) => draftFrom(await loadAnswering(reader, assessment_id)),
});

export const answerAtDesk = action({
  name: 'draft.answer',
  summary: 'Replaces the answer to one question of a desk assessment. Its files stay.',
  who: DESK_ROLES,
  input: {
    assessment_id: id('an assessment'),
    question_id: id('a question'),
    ...entryFields,
    version: z.string().optional().describe('If given, the answer is replaced only while it still has this version.'),
  },
  output: z.object({ version: z.string() }),
  async run(change, { assessment_id, question_id, version, ...given }) {
    const answering = await loadAnsweringIfOpen(change, assessment_id);
    const question = editableQuestion(answering, question_id);
    const answer = readAnswer(given, question, change.today);
    if (answer.state === 'invalid') invalid('value', answer.problem);
    const { comment, source } = given;
    const reason = answer.state === 'answered' || answer.state === 'unanswered' ? undefined : answer.state;
    const entry = { value: answer.state === 'answered' ? answer.value : undefined, status: reason, comment, source };
    const from = version ?? entryVersion(answering.answers.entry(question.id), question);
    const { entries, refused } = await checkEdits(answering, [{ id: question.id, entry, version: from }]);
    for (const { problem } of refused) {
      if (problem) invalid(undefined, problem);
      conflict(`Somebody has changed the answer to ${question.code} since that version. Read the draft again.`);
    }
    await writeEntries(change, answering, entries);
    return { version: entryVersion(entry, question) };
  },
});

import { id, line, text } from '../../kernel/fields.js';
import { draftEdit } from '../edit.js';
import { applyEdit, confirmInput } from './edit.js';
import { addressOf, answerInput, answerOf, fieldInput, points } from './inputs.js';

const questionInput = { text: text('the question'), ...answerInput };

export const addDraftSection = draftEdit({
  name: 'bank_draft.add_section',
  summary: 'Adds a last section to a draft, with its first question.',
  input: { title: line('a title'), ...questionInput },
  edit: (files, input, reader) =>
    applyEdit(reader, files, {
      kind: 'add_section',
      title: input.title,
      first: { text: input.text, ...answerOf(input) },
    }),
});

export const addDraftQuestion = draftEdit({
  name: 'bank_draft.add_question',
  summary: 'Adds a question to a section of a draft. Its id and code are made for it.',
  input: {
    section_id: id('a section'),
    after_id: id('a question').optional().describe('The question that it follows. Without one, it goes last.'),
    ...questionInput,
  },
  edit: (files, input, reader) =>
    applyEdit(reader, files, {
      kind: 'add_question',
      section: input.section_id,
      after: input.after_id,
      question: { text: input.text, ...answerOf(input) },
    }),
});

export const addDraftFact = draftEdit({
  name: 'bank_draft.add_fact',
  summary: 'Adds a context fact to a draft.',
  input: questionInput,
  edit: (files, input, reader) =>
    applyEdit(reader, files, { kind: 'add_fact', fact: { text: input.text, ...answerOf(input) } }),
});

export const addDraftColumn = draftEdit({
  name: 'bank_draft.add_column',
  summary: 'Adds a column to a table of a draft.',
  input: { question_id: id('a table'), label: line('a heading'), ...answerInput },
  edit: (files, input, reader) =>
    applyEdit(reader, files, {
      kind: 'add_column',
      question: input.question_id,
      label: input.label,
      answer: answerOf(input),
    }),
});

export const addDraftOption = draftEdit({
  name: 'bank_draft.add_option',
  summary: 'Adds an option to a question, fact or column of a draft.',
  input: {
    ...fieldInput,
    label: line('the option', 1000),
    points: points('its points').describe('Required if the other options earn points.'),
  },
  edit: (files, input, reader) =>
    applyEdit(reader, files, { kind: 'add_option', at: addressOf(input), label: input.label, points: input.points }),
});

export const includeDraftBank = draftEdit({
  name: 'bank_draft.include',
  summary: 'Includes the latest version of a published bank in a draft, as its last section.',
  input: { bank_id: id('a bank'), ...confirmInput },
  edit: (files, { bank_id, confirm }, reader) => applyEdit(reader, files, { kind: 'include', bank: bank_id }, confirm),
});

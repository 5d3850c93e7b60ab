import { z } from 'zod';
import { LIMITS } from '../../../base/limits.js';
import { choice, id, keptIfLeftOut, whole } from '../../kernel/fields.js';
import { draftEdit } from '../edit.js';
import { applyEdit, confirmInput } from './edit.js';
import {
  addressOf,
  answerInput,
  answerOf,
  anyLine,
  anyText,
  condition,
  fieldInput,
  limit,
  partInput,
  points,
} from './inputs.js';

const wordingInput = {
  title: anyLine('a title').nullish(),
  text: keptIfLeftOut(anyText('the question')),
  label: anyLine('a label').nullish(),
  code: anyLine('a code').nullish(),
  topic: anyLine('a short name').nullish(),
  help: anyText('the guidance').nullish(),
  why: anyText('the reason').nullish(),
  evidence: anyText('the evidence').nullish(),
  min: limit('the smallest answer'),
  max: limit('the largest answer'),
  about: choice('what it is about', ['service', 'company']).optional(),
  exclusive: z.boolean().optional(),
  always_applies: z.boolean().optional(),
  historical: z.boolean().optional(),
  descriptive: z.boolean().optional(),
};

export const rewordDraftPart = draftEdit({
  name: 'bank_draft.reword',
  summary:
    'Changes the wording and settings of a section, question, fact, column or option, which are named as in bank.yaml. `null` removes one.',
  input: { ...partInput, ...wordingInput },
  edit(files, input, reader) {
    const wording = Object.fromEntries(Object.entries(input).filter(([key]) => Object.hasOwn(wordingInput, key)));
    return applyEdit(reader, files, { kind: 'reword', at: addressOf(input), wording });
  },
});

export const setDraftReference = draftEdit({
  name: 'bank_draft.set_reference',
  summary: "Adds or removes a question's reference to a framework.",
  input: {
    question_id: id('a question'),
    framework: anyLine('the framework'),
    version: anyLine('its version'),
    control: anyLine('the control or article'),
    remove: z.boolean().optional(),
  },
  edit: (files, { question_id: question, framework, version, control, remove }, reader) =>
    applyEdit(reader, files, {
      kind: 'reference',
      question,
      reference: { framework, version, id: control },
      isWanted: !remove,
    }),
});

export const setDraftConditions = draftEdit({
  name: 'bank_draft.set_conditions',
  summary: 'Says when a question or section of a draft is asked. `null` removes a condition.',
  input: {
    section_id: partInput.section_id,
    question_id: partInput.question_id,
    ask_when: condition('The purchases for which it is in scope, in the rules language.'),
    show_if: condition('The earlier answers after which a question is shown.'),
    not_asked_points: points('the points').describe('Required when a scored question becomes a follow-up.'),
  },
  edit(files, input, reader) {
    const { ask_when, show_if, not_asked_points } = input;
    return applyEdit(reader, files, {
      kind: 'conditions',
      at: addressOf(input),
      conditions: { ask_when, show_if, not_asked_points },
    });
  },
});

export const retypeDraftField = draftEdit({
  name: 'bank_draft.retype',
  summary: 'Changes the kind of answer that a question, fact or column takes, and mends what depends on it.',
  input: { ...fieldInput, ...answerInput, ...confirmInput },
  edit: (files, input, reader) =>
    applyEdit(reader, files, { kind: 'retype', at: addressOf(input), answer: answerOf(input) }, input.confirm),
});

export const moveDraftPart = draftEdit({
  name: 'bank_draft.move',
  summary: 'Moves a section, question, fact, column or option of a draft.',
  input: {
    ...partInput,
    position: whole('the position', 1, LIMITS.questions)
      .optional()
      .describe('Where it ends up, from 1. Without one, last.'),
    to_section_id: keptIfLeftOut(id('a section').min(1, 'Choose a section.')).describe(
      'Another section for a question.',
    ),
    ...confirmInput,
  },
  edit(files, input, reader) {
    const { position, to_section_id: section, confirm } = input;
    return applyEdit(reader, files, { kind: 'move', at: addressOf(input), position, section }, confirm);
  },
});

export const removeDraftPart = draftEdit({
  name: 'bank_draft.remove',
  summary: 'Removes a section, included bank, question, fact, column or option, and mends what depends on it.',
  input: { ...partInput, ...confirmInput },
  edit: (files, input, reader) => applyEdit(reader, files, { kind: 'remove', at: addressOf(input) }, input.confirm),
});

export const leaveOutDraftQuestion = draftEdit({
  name: 'bank_draft.leave_out',
  summary: 'Leaves out a question of an included bank, or asks it again.',
  input: {
    section_id: id('the section that includes the bank'),
    question_id: id('a question'),
    left_out: z.boolean({ error: 'Say whether it is left out.' }),
    unless: condition('The purchases for which it is still asked.'),
    ...confirmInput,
  },
  edit: (files, { section_id: section, question_id: question, left_out: isLeftOut, unless, confirm }, reader) =>
    applyEdit(reader, files, { kind: 'leave_out', section, question, isLeftOut, unless }, confirm),
});

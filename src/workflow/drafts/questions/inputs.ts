import { z } from 'zod';
import type { Address } from '../../../bank/edit/questions/parts.js';
import { LIMITS } from '../../../base/limits.js';
import { MAX_POINTS } from '../../../language/rules.js';
import { choice, id, line, text, whole } from '../../kernel/fields.js';

export const fieldInput = {
  question_id: id('a question').optional(),
  fact_id: id('a fact').optional().describe('A context fact, in place of a question.'),
  column_id: id('a column').optional().describe('A column of the question.'),
};

export const partInput = {
  section_id: id('a section').optional().describe('A section, in place of a question.'),
  ...fieldInput,
  option_id: id('an option').optional().describe('An option of the question, fact or column.'),
};

export const addressOf = (ids: z.output<z.ZodObject<typeof partInput>>): Address => ({
  section: ids.section_id,
  question: ids.question_id,
  fact: ids.fact_id,
  column: ids.column_id,
  option: ids.option_id,
});

/** A bank's files have no limit on one text, so whatever they hold must be accepted back. */
export const anyLine = (what: string) => line(what, LIMITS.bankFileBytes);
export const anyText = (what: string) => text(what, LIMITS.bankFileBytes);

const TYPES = ['yes_no', 'choice', 'multi_choice', 'number', 'date', 'country', 'text', 'file', 'table'] as const;
const MOST_LABELS = 300;

export const answerInput = {
  type: choice('the kind of answer', TYPES),
  labels: z
    .array(text('a label'))
    .transform((texts) => texts.flatMap((each) => each.split('\n')).filter((label) => label.trim() !== ''))
    .pipe(z.array(line('each label', 1000)).max(MOST_LABELS, `List at most ${MOST_LABELS}.`))
    .optional()
    .describe('The options of a new choice, or the columns of a new table.'),
  unit: anyLine('a unit').nullish().describe('What a number counts, such as `days`.'),
  future: z.boolean().optional().describe('A date may lie in the future.'),
};

export const answerOf = ({ type, labels, unit, future }: z.output<z.ZodObject<typeof answerInput>>) => ({
  type,
  labels,
  unit,
  future,
});

export const points = (what: string) => whole(what, 0, MAX_POINTS).optional();

export const condition = (description: string) => anyText('a condition').nullish().describe(description);

const NUMBER = /^\s*-?\d+(\.\d+)?(e[+-]?\d+)?\s*$/;

/** A form gives a number with many decimals as text. */
export function limit(what: string) {
  const error = `Enter ${what} as a number, such as 30 or 2.5.`;
  return z
    .union([z.number(), z.string().regex(NUMBER, error).transform(Number).pipe(z.number({ error }))], { error })
    .nullish();
}

// A scoring table as the API shows it and as a person changes it. Nothing here knows what the table belongs to.

import { z } from 'zod';
import { quote, suggest } from '../../base/words.js';
import {
  allPointsFor,
  DOUBTS,
  goodAnswer,
  type ScoringRow,
  SOURCES,
  scoringProblem,
} from '../../import/scoring/table.js';
import { MAX_WEIGHT } from '../../language/check-quantity.js';
import { MAX_POINTS } from '../../language/rules.js';
import { id, keptIfLeftOut, whole } from '../kernel/fields.js';
import { type Problem, Refusal } from '../kernel/refusal.js';

export const scoringRowOutput = z.object({
  id: z.string(),
  code: z.string(),
  text: z.string(),
  section: z.string(),
  options: z
    .array(z.object({ id: z.string(), label: z.string(), points: z.int().nullable() }))
    .describe('Where there are none, or they have no points, an analyst grades the answer.'),
  good: z.string().nullable().describe('The option that earns all the points, if every other earns none.'),
  weight: z.number(),
  knockout: z.boolean(),
  source: z.enum(SOURCES).describe('Who chose this scoring. A proposal blocks approval.'),
  doubt: z.enum(DOUBTS).nullable(),
  why: z.string().nullable(),
  missing: z.boolean().describe('The confirmed questionnaire has this question, and the file lacks it.'),
});
export type ShownRow = z.output<typeof scoringRowOutput>;

export function shownRow(row: ScoringRow): ShownRow {
  const { code, text, section, options, points, weight, knockout, source } = row;
  return {
    id: row.id,
    code,
    text,
    section,
    options: options.map((option) => ({ id: option.id, label: option.label, points: points?.[option.id] ?? null })),
    good: goodAnswer(row) ?? null,
    weight,
    knockout,
    source,
    doubt: (source !== 'person' && row.doubt) || null,
    why: (source !== 'person' && row.why) || null,
    missing: row.isMissing ?? false,
  };
}

const BAD_WEIGHT = `Enter the weight as a number from 0 to ${MAX_WEIGHT}, with at most two decimals.`;

const editInput = z.strictObject({
  good: id('the good answer').optional().describe('The option that earns all the points.'),
  points: z
    .record(id('an option'), whole('the points', 0, MAX_POINTS))
    .optional()
    .describe('In place of `good`: for every option, or for none to have an analyst grade the answer.'),
  weight: keptIfLeftOut(
    z.number(BAD_WEIGHT).min(0, BAD_WEIGHT).max(MAX_WEIGHT, BAD_WEIGHT).multipleOf(0.01, BAD_WEIGHT),
  ),
  knockout: z.boolean('Say true or false.').optional(),
});
type Edit = z.output<typeof editInput>;

/** Give it to an action as its `questions`. */
export const scoringEditsInput = z
  .record(id('a question'), editInput)
  .default({})
  .describe('The changes, by question id. Whatever is left out stays as the table shows it.');

/** Says what is wrong with an edit's good answer or points, if anything is. */
function answersProblem({ options }: ScoringRow, { good, points }: Edit): string | undefined {
  const ids = options.map((option) => option.id);
  const named = good === undefined ? Object.keys(points ?? {}) : [good];
  const unknown = named.find((each) => !ids.includes(each));
  if (good !== undefined && points) return 'Give the good answer or the points, and not both.';
  if (unknown !== undefined) return `There is no option ${quote(unknown)}. ${suggest(unknown, ids)}`;
  const isPartial = points && named.length > 0 && named.length < ids.length;
  return isPartial ? 'Give points to every answer, or to none.' : undefined;
}

function edited(row: ScoringRow, { good, points, weight = row.weight, knockout = row.knockout }: Edit): ScoringRow {
  if (good !== undefined) return { ...row, weight, knockout, points: allPointsFor(good, row.options) };
  if (!points) return { ...row, weight, knockout };
  const inOrder = Object.fromEntries(row.options.map((option) => [option.id, points[option.id] ?? 0]));
  return { ...row, weight, knockout, points: Object.keys(points).length > 0 ? inOrder : undefined };
}

/** The table with a person's changes. It refuses them with every problem that they have. */
export function applyScoringEdits(rows: readonly ScoringRow[], edits: Readonly<Record<string, Edit>>): ScoringRow[] {
  const unused = new Map(Object.entries(edits));
  const problems: Problem[] = [];
  const changed = rows.map((row) => {
    const edit = unused.get(row.id);
    if (!edit) return row;
    unused.delete(row.id);
    const after = edited(row, edit);
    const problem = answersProblem(row, edit) ?? scoringProblem(after);
    const input = edit.good === undefined ? `points.${row.options[0]?.id ?? ''}` : 'good';
    if (problem) problems.push({ field: `questions.${row.id}.${input}`, message: `${row.code}: ${problem}` });
    return after;
  });
  for (const stray of unused.keys()) {
    problems.push({ field: `questions.${stray}`, message: `The table has no question ${quote(stray)}.` });
  }
  if (problems.length > 0) throw new Refusal('invalid', problems);
  return changed;
}

export const asConfirmed = (rows: readonly ScoringRow[]): ScoringRow[] =>
  rows.map((row) => ({ ...row, source: 'person' }));

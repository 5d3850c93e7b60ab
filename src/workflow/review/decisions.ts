import { z } from 'zod';
import type { Value } from '../../base/field.js';
import { readValue, valueInWords } from '../../base/read-value.js';
import { capitalise } from '../../base/words.js';
import type { Decision } from '../../generated/review.js';
import { longForm } from '../../scoring/answer.js';
import { entryIn } from '../../scoring/entries.js';
import { nameOf, STATE_LABELS } from '../../scoring/wording.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { loadResponse } from '../assessments/inputs.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id, named } from '../kernel/fields.js';
import { peopleAmong } from '../kernel/people.js';
import { impactOutput, nameOnly } from './outputs.js';
import { loadReviewing, type Reviewing } from './reviewing.js';

export const ACTIONS = ['accept_not_applicable', 'verify', 'grade', 'confirm', 'correct', 'reject', 'waive'] as const;

export const decisionOutput = z.object({
  id: z.string(),
  action: z.enum(ACTIONS),
  question: z.string().nullable(),
  rule: z.string().nullable(),
  subject: z.string().describe("The question's code and topic, or the rule's title."),
  reason: z.string(),
  points: z.int().nullable(),
  value: z.unknown(),
  answer: z.string().nullable().describe('The corrected value in words.'),
  until: z.string().nullable(),
  revision: z.int(),
  by: named.nullable(),
  at: z.string(),
  effect: z
    .enum(['applied', 'lapsed', 'stale', 'expired', 'unfit', 'withdrawn'])
    .describe('A `stale` correction or rejection blocks approval until the question is decided anew.'),
  why_no_effect: z.string().nullable(),
  judged: z
    .object({ answer: z.string(), comment: z.string().nullable(), evidence: z.array(z.string()) })
    .nullable()
    .describe('What the respondent had given when it was made, if that has changed since.'),
  impact: impactOutput.nullable().describe('What it did to the result when it was made.'),
  withdrawn: z.object({ by: named.nullable(), at: z.string(), reason: z.string() }).nullable(),
  can_be_withdrawn: z.boolean(),
  imported: z
    .boolean()
    .describe('It came with an imported file, and blocks approval until it is confirmed or withdrawn.'),
});
export type DecisionEntry = z.output<typeof decisionOutput>;

const LAPSED = 'The answer has changed since it was judged.';
const WAIVER_LAPSED = 'An answer or fact that the rule reads has changed since it was waived.';

function subjectOf({ plan }: Reviewing, { question = '', rule = '', value }: Decision) {
  const asked = plan.questionsById.get(question)?.question;
  return {
    subject: asked ? nameOf(asked) : (plan.rulesById.get(rule)?.rule.title ?? (question || rule)),
    answer: asked && value !== undefined ? valueInWords(value as Value, asked) : null,
  };
}

/** An answer as it was given in an earlier revision. Without it, a comment or a file could be deleted unseen. */
async function loadJudged(db: Db, { assessment, plan }: Reviewing, questionId: string, revision: number) {
  const question = plan.questionsById.get(questionId)?.question;
  if (!question || revision >= assessment.revision) return null;
  const { answers = {} } = await loadResponse(db, assessment.id, revision);
  const { value: given, status, comment = null, evidence = [] } = longForm(entryIn(answers, questionId));
  const value = given === undefined ? undefined : readValue(given, question).value;
  const state = status ?? (given === undefined ? 'unanswered' : 'invalid');
  const answer = value === undefined ? STATE_LABELS[state] : valueInWords(value, question);
  return { answer, comment, evidence: evidence.map(({ name }) => name) };
}

/** Every decision that was ever made on an assessment, newest first. */
export async function loadDecisions(db: Db, reviewing: Reviewing): Promise<DecisionEntry[]> {
  const all = db.selectFrom('decisions').selectAll().where('assessment_id', '=', reviewing.assessment.id);
  const rows = (await all.orderBy('number', 'desc').execute()).map((row) => ({ ...row, made: fromJson(row.decision) }));
  const activeDecisions = rows.filter(({ withdrawn_at }) => withdrawn_at === null).map(({ made }) => made);
  // The engine takes the oldest first, since a later decision of the same day settles an earlier one.
  const { rulings } = reviewing.evaluated(activeDecisions.toReversed()).decisions;
  const person = await peopleAmong(
    db,
    rows.flatMap((row) => [row.person_id, row.withdrawn_by]),
  );

  function effectOf({ made, withdrawal_reason }: (typeof rows)[number]): [DecisionEntry['effect'], string | null] {
    const ruling = rulings.get(made);
    // Before waivers had `on`, one that lapsed was marked as withdrawn, without a reason.
    if (!ruling) return withdrawal_reason === null ? ['lapsed', WAIVER_LAPSED] : ['withdrawn', null];
    if (ruling.effect === 'applied') return ['applied', null];
    if (ruling.effect === 'stale')
      return ['stale', 'The answer has changed since it was judged, or is no longer asked.'];
    if (ruling.effect === 'lapsed' || ruling.effect === 'replaced')
      return ['lapsed', made.rule ? WAIVER_LAPSED : LAPSED];
    return [ruling.effect === 'conflicting' ? 'unfit' : ruling.effect, capitalise(ruling.why)];
  }

  const entries: DecisionEntry[] = [];
  for (const row of rows) {
    const { action, reason, question = null, rule = null, points = null, value = null, until = null } = row.made;
    const { withdrawn_at: at, withdrawal_reason: why } = row;
    const [effect, why_no_effect] = effectOf(row);
    const hasChanged = question !== null && (effect === 'stale' || effect === 'lapsed');
    entries.push({
      id: row.id,
      judged: hasChanged ? await loadJudged(db, reviewing, question, row.revision) : null,
      action,
      question,
      rule,
      reason,
      points,
      value,
      until,
      effect,
      why_no_effect,
      ...subjectOf(reviewing, row.made),
      revision: row.revision,
      by: nameOnly(person(row.person_id)),
      at: row.created_at,
      impact: row.impact && fromJson(row.impact),
      withdrawn: at !== null && why !== null ? { by: nameOnly(person(row.withdrawn_by)), at, reason: why } : null,
      can_be_withdrawn: at === null,
      imported: row.made.source === 'import',
    });
  }
  return entries;
}

export const listDecisions = query({
  name: 'decision.list',
  summary: 'Lists every decision on an assessment, newest first, with those that lapsed or were withdrawn.',
  who: STAFF,
  input: { assessment_id: id('an assessment') },
  output: z.object({ items: z.array(decisionOutput) }),
  run: async ({ db }, { assessment_id }) => ({
    items: await loadDecisions(db, await loadReviewing(db, assessment_id)),
  }),
});

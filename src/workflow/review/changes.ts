import { z } from 'zod';
import type { Day } from '../../base/dates.js';
import type { Value } from '../../base/field.js';
import { readValue } from '../../base/read-value.js';
import { answerDigest } from '../../scoring/answer-digest.js';
import { compareValues } from '../../scoring/compare-values.js';
import { diff, type QuestionChange } from '../../scoring/diff.js';
import { entryIn } from '../../scoring/entries.js';
import { impactOf } from '../../scoring/impact.js';
import { type Plan, planOf } from '../../scoring/plan.js';
import { isHidden } from '../../scoring/states.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { type Assessment, selectAssessments } from '../assessments/assessment.js';
import { loadResponse, loadRevisionBank } from '../assessments/inputs.js';
import { loadReturns } from '../assessments/returns.js';
import { scoreInSlices } from '../assessments/score-in-slices.js';
import { hasScoringTable } from '../assessments/scoring-origin.js';
import { loadResult } from '../assessments/stored-result.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { described, id, whole } from '../kernel/fields.js';
import { invalid } from '../kernel/refusal.js';
import { alignByWording } from './align-questions.js';
import { revisionInput } from './answers.js';
import { brokenQuoteOutput, findBrokenQuotes } from './broken-quotes.js';
import { impactOutput } from './outputs.js';
import { loadReviewing } from './reviewing.js';

type Move = QuestionChange & { readonly direction: 'better' | 'worse' | null };

const sideOutput = z.object({
  assessment_id: z.string(),
  revision: z.int(),
  as_of: z.string(),
  bank_version: z.string(),
});

const comparisonOutput = z.object({
  from: sideOutput,
  to: sideOutput,
  impact: impactOutput.describe('The two results, with the decisions on each.'),
  questions: z.array(
    described<Move>(
      "As `vendorvet diff --json` gives a question, with `direction`: better, worse or null. It compares the respondent's own answers, before any decision.",
    ),
  ),
  unchanged: z.array(z.string()).describe('The questions that were returned, and came back as they were.'),
});

async function loadSide(db: Db, assessment: Assessment, revision: number) {
  const bank = await loadRevisionBank(db, assessment.id, revision);
  const response = await loadResponse(db, assessment.id, revision);
  const stored = await loadResult(db, assessment.id, revision);
  const { as_of } = stored;
  // A decision that was made in between is no change of the respondent's.
  const result = await scoreInSlices(bank, response, { context: fromJson(assessment.context), asOf: as_of });
  const place = { assessment_id: assessment.id, revision, as_of, bank_version: bank.version };
  return { place, plan: planOf(bank), stored, response, result };
}

function directionOf({ id: questionId, old, new: now }: QuestionChange, plan: Plan, asOf: Day): Move['direction'] {
  const planned = plan.questionsById.get(questionId);
  if (!planned || !old || !now || isHidden(old.state) || isHidden(now.state) || old.state !== 'answered') return null;
  if (now.state !== 'answered') return 'worse';
  const { value } = readValue(old.value, planned.question);
  const direction = value === undefined ? null : compareValues(planned, value, now.value as Value, asOf);
  return direction === 'better' || direction === 'worse' ? direction : null;
}

async function compare(db: Db, earlier: Awaited<ReturnType<typeof loadSide>>, newer: typeof earlier) {
  const isImported = [earlier, newer].some(({ plan }) => hasScoringTable(plan.bank.id));
  const older = isImported ? { ...earlier, ...alignByWording(earlier, newer) } : earlier;
  const isAsked = (side: QuestionChange['old']) => side !== null && !isHidden(side.state);
  // Another version of the bank may store the same words otherwise, such as a country's name as its code.
  const isReadAnew = ({ id: questionId, old, new: now }: QuestionChange) => {
    const question = newer.plan.questionsById.get(questionId)?.question;
    if (!question || older.plan === newer.plan || old?.state !== now?.state) return false;
    const digestIn = ({ response }: typeof older) =>
      answerDigest(entryIn(response.answers ?? {}, questionId), question);
    return digestIn(older) === digestIn(newer);
  };
  const questions = diff(older, newer)
    .questions.filter((change) => (isAsked(change.old) || isAsked(change.new)) && !isReadAnew(change))
    .map((change) => ({ ...change, direction: directionOf(change, newer.plan, newer.place.as_of) }));
  const from = older.place;
  const to = newer.place;
  const since = from.assessment_id === to.assessment_id ? from.revision : to.revision;
  const answered = (await loadReturns(db, to.assessment_id)).filter(
    ({ answered_in }) => answered_in !== null && answered_in > since && answered_in <= to.revision,
  );
  const returned = new Set(
    answered.flatMap((each) => each.questions).filter((key) => newer.plan.questionsById.has(key)),
  );
  for (const change of questions) returned.delete(change.id);
  return { from, to, impact: impactOf(older.stored, newer.stored), questions, unchanged: [...returned] };
}

/** Confirming an imported scoring makes a revision with the same answers, and comparing with that would hide what changed. */
async function usualRevisionBefore(db: Db, { id: assessmentId, bank_id, previous_id }: Assessment, to: number) {
  if (!hasScoringTable(bank_id)) return to - 1;
  const submitted = await db
    .selectFrom('revisions')
    .select('number')
    .where('assessment_id', '=', assessmentId)
    .where('number', '<=', to)
    .where('moved_at', 'is', null)
    .orderBy('number', 'desc')
    .executeTakeFirst();
  const before = (submitted?.number ?? to) - 1;
  return before > 0 || previous_id ? before : to - 1;
}

export const getChanges = query({
  name: 'assessment.changes',
  summary: 'Compares two revisions, or one with the assessment that this one repeats.',
  who: STAFF,
  input: {
    assessment_id: id('an assessment'),
    from: whole('the earlier revision', 0, 2 ** 31 - 1)
      .optional()
      .describe(
        'By default the one before `to`, or for an imported questionnaire before its answers came. 0 is the last revision of the assessment that this one repeats.',
      ),
    to: revisionInput.describe('By default the latest.'),
  },
  output: z.object({
    comparison: comparisonOutput.nullable().describe('Null when there is nothing earlier to compare with.'),
    clauses: z.array(brokenQuoteOutput).describe('Latest answers that are not as good as a filed clause quoted.'),
  }),
  async run({ db }, input) {
    const reviewing = await loadReviewing(db, input.assessment_id);
    const { assessment } = reviewing;
    const { to = assessment.revision } = input;
    const from = input.from ?? (await usualRevisionBefore(db, assessment, to));
    if (to > assessment.revision) invalid('to', `The latest revision is ${assessment.revision}.`);
    if (from >= to) invalid('from', `Choose a revision before ${to} to compare it with.`);
    const previous = selectAssessments(db)
      .where('assessments.id', '=', assessment.previous_id)
      .where('revision', '>', 0);
    const earlier = from > 0 ? assessment : await previous.executeTakeFirst();
    const older = earlier && (await loadSide(db, earlier, from || earlier.revision));
    return {
      comparison: older ? await compare(db, older, await loadSide(db, assessment, to)) : null,
      clauses: await findBrokenQuotes(db, reviewing),
    };
  },
});

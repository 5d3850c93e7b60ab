import { z } from 'zod';
import { digestOf } from '../../input/digest.js';
import { impactOf } from '../../scoring/impact.js';
import { newId, toJson } from '../../store/values.js';
import { action, query } from '../action.js';
import { type Assessment, checkStatus, updateAssessment } from '../assessments/assessment.js';
import { rescore, resultOf } from '../assessments/results.js';
import { assessmentSummary, summaryOf } from '../assessments/summary.js';
import type { Change } from '../change.js';
import { id, text } from '../fields.js';
import { conflict, notFound } from '../refusal.js';
import { impactOutput } from './outputs.js';
import { ANALYSTS, REVIEWERS, reviewingOf, UNDER_REVIEW } from './reviewing.js';
import { PROPOSAL, weighDecision } from './weigh-decision.js';

const outcomeOutput = z.object({
  id: z.string().describe('Of the decision.'),
  impact: impactOutput,
  assessment: assessmentSummary,
  taken_back: z.boolean().describe('The review had been finished, and must now be finished again.'),
});

/** Compliance decides on a finished review, so one that changes is no longer finished. */
async function reviewChanged(change: Change, assessment: Assessment) {
  const taken_back = assessment.status === 'reviewed';
  const open = await updateAssessment(change, assessment, {
    status: taken_back ? 'submitted' : assessment.status,
    analyst_id: assessment.analyst_id ?? change.actor.personId ?? null,
  });
  return { assessment: summaryOf(await rescore(change, open), change.today), taken_back };
}

export const previewDecision = query({
  name: 'decision.preview',
  summary: 'Tells what a decision would do to the result, and which rules it would switch off. Nothing changes.',
  who: REVIEWERS,
  input: PROPOSAL,
  output: impactOutput,
  run: async ({ db, today }, input) => weighDecision(await reviewingOf(db, input.assessment_id), input, today).impact,
});

export const decide = action({
  name: 'decision.make',
  summary: 'Accepts "not applicable", verifies, grades, corrects or rejects an answer, or waives a rule.',
  who: ANALYSTS,
  input: { ...PROPOSAL, reason: text('a reason').describe('The report prints it.') },
  output: outcomeOutput,
  async run(change, input) {
    const { db, now, today, actor } = change;
    const reviewing = await reviewingOf(db, input.assessment_id);
    const { assessment } = reviewing;
    checkStatus(assessment, UNDER_REVIEW, 'take decisions');
    const { decision, impact } = weighDecision(reviewing, input, today, input.reason);
    const { last } = await db
      .selectFrom('decisions')
      .select(({ fn }) => fn.max<number | null>('number').as('last'))
      .where('assessment_id', '=', assessment.id)
      .executeTakeFirstOrThrow();
    const made = { id: newId(), assessment_id: assessment.id, number: (last ?? 0) + 1, revision: assessment.revision };
    await db
      .insertInto('decisions')
      .values({
        ...made,
        decision: toJson(decision),
        impact: toJson(impact),
        person_id: actor.personId,
        created_at: now,
      })
      .execute();
    const { action: deed, question, rule, until } = decision;
    const detail = { id: made.id, action: deed, question, rule, until, digest: digestOf(decision) };
    await change.record('decision.made', { assessment }, detail);
    return { id: made.id, impact, ...(await reviewChanged(change, assessment)) };
  },
});

export const withdrawDecision = action({
  name: 'decision.withdraw',
  summary: 'Withdraws a decision. It stays on record, and no longer counts.',
  who: ANALYSTS,
  input: { assessment_id: id('an assessment'), decision_id: id('a decision'), reason: text('why it is withdrawn') },
  output: outcomeOutput,
  async run(change, { assessment_id, decision_id, reason }) {
    const { db, now, today, actor } = change;
    const { assessment, decisions, scored } = await reviewingOf(db, assessment_id);
    checkStatus(assessment, UNDER_REVIEW, 'have decisions withdrawn');
    const own = db.selectFrom('decisions').select('withdrawn_at').where('assessment_id', '=', assessment_id);
    const row = (await own.where('id', '=', decision_id).executeTakeFirst()) ?? notFound('decision');
    if (row.withdrawn_at !== null) conflict('This decision has been withdrawn already, or has lapsed.');
    await db
      .updateTable('decisions')
      .set({ withdrawn_at: now, withdrawn_by: actor.personId, withdrawal_reason: reason })
      .where('id', '=', decision_id)
      .execute();
    await change.record('decision.withdrawn', { assessment }, { id: decision_id });
    const changed = await reviewChanged(change, assessment);
    const impact = impactOf(scored(decisions, today), await resultOf(db, assessment_id, assessment.revision));
    return { id: decision_id, impact, ...changed };
  },
});

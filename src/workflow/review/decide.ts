import { z } from 'zod';
import { impactOf } from '../../scoring/impact.js';
import { checkStep } from '../assessments/lifecycle.js';
import { loadResult } from '../assessments/stored-result.js';
import { assessmentSummary } from '../assessments/summary.js';
import { action, query } from '../kernel/action.js';
import { id, text } from '../kernel/fields.js';
import { invalid } from '../kernel/refusal.js';
import { checkDecision, PROPOSAL } from './check-decision.js';
import { impactOutput } from './outputs.js';
import { ANALYSTS, loadReviewing, REVIEWERS } from './reviewing.js';
import { insertDecision, markWithdrawn, rescoreAfterDecision } from './store-decision.js';

const outcomeOutput = z.object({
  id: z.string().describe('Of the decision.'),
  impact: impactOutput,
  assessment: assessmentSummary,
  taken_back: z.boolean().describe('The review had been finished, and must now be finished again.'),
});

export const previewDecision = query({
  name: 'decision.preview',
  summary: 'Tells what a decision would do to the result, and which rules it would switch off. Nothing changes.',
  who: REVIEWERS,
  input: PROPOSAL,
  output: impactOutput,
  run: async ({ db, today }, input) => checkDecision(await loadReviewing(db, input.assessment_id), input, today).impact,
});

export const decide = action({
  name: 'decision.make',
  summary: 'Accepts "not applicable", verifies, grades, corrects or rejects an answer, or waives a rule.',
  who: ANALYSTS,
  input: { ...PROPOSAL, reason: text('a reason').describe('The report prints it.') },
  output: outcomeOutput,
  async run(change, input) {
    const { db, today } = change;
    const reviewing = await loadReviewing(db, input.assessment_id);
    const { assessment } = reviewing;
    checkStep(assessment, 'decide');
    const { decision, impact } = checkDecision(reviewing, input, today, input.reason);
    const made = await insertDecision(change, assessment, decision, impact);
    return { id: made, impact, ...(await rescoreAfterDecision(change, assessment)) };
  },
});

export const withdrawDecision = action({
  name: 'decision.withdraw',
  summary: 'Withdraws a decision. It stays on record, and no longer counts.',
  who: ANALYSTS,
  input: { assessment_id: id('an assessment'), decision_id: id('a decision'), reason: text('why it is withdrawn') },
  output: outcomeOutput,
  async run(change, { assessment_id, decision_id, reason }) {
    const { db, today } = change;
    const { assessment, decisions, scored } = await loadReviewing(db, assessment_id);
    checkStep(assessment, 'decide');
    await markWithdrawn(change, assessment, decision_id, reason);
    const changed = await rescoreAfterDecision(change, assessment);
    const impact = impactOf(scored(decisions, today), await loadResult(db, assessment_id, assessment.revision));
    return { id: decision_id, impact, ...changed };
  },
});

const NONE_CHOSEN = 'Choose at least one decision.';

export const confirmDecisions = action({
  name: 'decision.confirm',
  summary: 'Makes imported decisions your own, so that they no longer block approval.',
  who: ANALYSTS,
  input: {
    assessment_id: id('an assessment'),
    decisions: z.array(id('a decision'), { error: NONE_CHOSEN }).min(1, NONE_CHOSEN),
    reason: text('a reason').describe('The report prints it, in place of the reason that the import gave.'),
  },
  output: outcomeOutput.omit({ id: true }),
  async run(change, { assessment_id, decisions: ids, reason }) {
    const { db, today } = change;
    const { assessment, decisions, scored } = await loadReviewing(db, assessment_id);
    checkStep(assessment, 'decide');
    const before = scored(decisions, today);
    const digests = new Map(before.questions.map((question) => [question.id, question.digest]));
    for (const each of new Set(ids)) {
      const { source, ...decision } = await markWithdrawn(change, assessment, each, 'Confirmed, and made again.');
      if (source !== 'import') invalid('decisions', 'Only a decision that was imported needs confirming.');
      const on = decision.on ?? digests.get(decision.question ?? '');
      await insertDecision(change, assessment, { ...decision, on, reason, date: today });
    }
    const changed = await rescoreAfterDecision(change, assessment);
    return { impact: impactOf(before, await loadResult(db, assessment_id, assessment.revision)), ...changed };
  },
});

import { z } from 'zod';
import { quote } from '../../base/words.js';
import type { Decision } from '../../generated/review.js';
import { impactOf } from '../../scoring/impact.js';
import { shareThread } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import type { Assessment } from '../assessments/assessment.js';
import { checkStep } from '../assessments/lifecycle.js';
import { loadResult } from '../assessments/stored-result.js';
import { assessmentSummary } from '../assessments/summary.js';
import { action, query } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { id, text } from '../kernel/fields.js';
import { invalid } from '../kernel/refusal.js';
import { checkDecision, PROPOSAL } from './check-decision.js';
import { impactOutput } from './outputs.js';
import { ANALYSTS, loadReviewing, REVIEWERS } from './reviewing.js';
import {
  checkRoomForDecisions,
  insertDecision,
  loadActiveDecisions,
  markWithdrawn,
  rescoreAfterDecision,
} from './store-decision.js';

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
  summary: 'Accepts "not applicable", confirms, verifies, grades, corrects or rejects an answer, or waives a rule.',
  who: ANALYSTS,
  input: { ...PROPOSAL, reason: text('a reason').describe('The report prints it.') },
  output: outcomeOutput,
  async run(change, input) {
    const { db, today } = change;
    const reviewing = await loadReviewing(db, input.assessment_id);
    const { assessment } = reviewing;
    checkStep(assessment, 'decide');
    await shareThread();
    const { made, replaced, impact } = checkDecision(reviewing, input, today, input.reason);
    for (const [position, old] of (await loadActiveDecisions(db, assessment)).entries()) {
      if (replaced.includes(position))
        await markWithdrawn(change, assessment, old.id, 'A later decision took its place.');
    }
    const ids: string[] = [];
    await checkRoomForDecisions(change.db, assessment, made);
    for (const decision of made) ids.push(await insertDecision(change, assessment, decision, impact));
    return { id: ids[0] as string, impact, ...(await rescoreAfterDecision(change, assessment)) };
  },
});

const overrules = ({ action }: Decision): boolean => action === 'correct' || action === 'reject';

/** The active decisions on the same question as this one: those that were made before it, and those made after. */
async function loadNeighbours(db: Db, assessment: Assessment, decisionId: string) {
  const active = await loadActiveDecisions(db, assessment);
  const question = active.find(({ id }) => id === decisionId)?.decision.question;
  const same = active.filter(({ decision }) => question !== undefined && decision.question === question);
  const position = same.findIndex(({ id }) => id === decisionId);
  return { earlier: same.slice(0, position), later: same.slice(position + 1) };
}

/**
 * Withdraws a decision. A correction or rejection takes with it the verifications that it had overruled, which would
 * otherwise vouch for the answer again. A correction also takes the grade that was given to its own text, and a
 * confirmation takes the grade and the verification of what it had read.
 */
async function withdrawWithDependants(change: Change, assessment: Assessment, decisionId: string, reason: string) {
  const { earlier, later } = await loadNeighbours(change.db, assessment, decisionId);
  const withdrawn = await markWithdrawn(change, assessment, decisionId, reason);
  for (const { id, decision } of overrules(withdrawn) ? earlier : []) {
    if (decision.action !== 'verify') continue;
    await markWithdrawn(change, assessment, id, 'A later correction or rejection had overruled it.');
  }
  for (const { id, decision } of withdrawn.action === 'correct' ? later : []) {
    if (decision.action !== 'grade' || decision.on !== (withdrawn.on ?? decision.on)) continue;
    await markWithdrawn(change, assessment, id, 'It graded a correction that was withdrawn.');
  }
  for (const { id, decision } of withdrawn.action === 'confirm' ? later : []) {
    if ((decision.action !== 'grade' && decision.action !== 'verify') || decision.on !== withdrawn.on) continue;
    await markWithdrawn(change, assessment, id, 'It rested on a confirmation that was withdrawn.');
  }
}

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
    await withdrawWithDependants(change, assessment, decision_id, reason);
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
    const digestOf = ({ rule, question }: Decision) =>
      [...(rule ? before.rules : before.questions)].find(({ id }) => id === (rule ?? question))?.digest;
    // They are made again in the order that they had, since a later decision can overrule an earlier one.
    const order = (await loadActiveDecisions(db, assessment)).map((each) => each.id);
    const chosen = [...new Set(ids)].sort((a, b) => order.indexOf(a) - order.indexOf(b));
    for (const each of chosen) {
      const { later } = await loadNeighbours(db, assessment, each);
      const { source, ...decision } = await markWithdrawn(change, assessment, each, 'Confirmed, and made again.');
      if (source !== 'import') invalid('decisions', 'Only a decision that was imported needs confirming.');
      if (later.some((other) => overrules(other.decision) && order.includes(other.id) && !chosen.includes(other.id))) {
        invalid(
          'decisions',
          `${quote(decision.question ?? '')} was corrected or rejected after the import. Withdraw the imported decision.`,
        );
      }
      await insertDecision(change, assessment, {
        ...decision,
        on: decision.on ?? digestOf(decision),
        reason,
        date: today,
      });
    }
    const changed = await rescoreAfterDecision(change, assessment);
    return { impact: impactOf(before, await loadResult(db, assessment_id, assessment.revision)), ...changed };
  },
});

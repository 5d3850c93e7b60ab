import { z } from 'zod';
import type { Day } from '../../base/dates.js';
import { isBlank, readValue } from '../../base/read-value.js';
import { quote, suggest } from '../../base/words.js';
import type { Decision } from '../../generated/review.js';
import { MAX_POINTS } from '../../language/rules.js';
import { checkAnswerLimits } from '../../scoring/answer-limits.js';
import { impactOf } from '../../scoring/impact.js';
import type { PlannedQuestion } from '../../scoring/plan.js';
import type { DecisionResult, QuestionResult, Result } from '../../scoring/result.js';
import { choice, day, id, whole } from '../kernel/fields.js';
import { conflict, invalid, type Problem, Refusal } from '../kernel/refusal.js';
import { ACTIONS } from './decisions.js';
import { findQuestion, type Reviewing } from './reviewing.js';

/** The inputs of a decision, without its reason. */
export const PROPOSAL = {
  assessment_id: id('an assessment'),
  action: choice('what to decide', ACTIONS),
  question: id('a question').optional().describe('For all but a waiver.'),
  rule: id('a rule').optional().describe('For a waiver.'),
  also: z
    .array(id('a rule'))
    .optional()
    .describe('For a waiver: more rules to waive with it, such as the `others` beneath a finding.'),
  points: whole('the grade', 0, MAX_POINTS).optional().describe('For a grade.'),
  value: z
    .unknown()
    .optional()
    .describe('For a confirmation or a correction: the right answer, as in a response file.'),
  until: day('the last day of the waiver').optional(),
  on: id('a digest')
    .optional()
    .describe(
      "The answer's or the rule's `digest` when you read it. If it has changed since, the decision is refused.",
    ),
  revision: whole('the revision', 1, 2 ** 31 - 1)
    .optional()
    .describe('The revision that you read. If there is a later one, the decision is refused.'),
};
type Proposal = Omit<z.output<z.ZodObject<typeof PROPOSAL>>, 'assessment_id'>;

const ACTIONS_IN_THE_PAST = {
  accept_not_applicable: 'accepted as not applicable',
  verify: 'verified',
  grade: 'graded',
  confirm: 'confirmed',
  correct: 'corrected',
  reject: 'rejected',
};

function checkParts(proposal: Proposal): void {
  const { action } = proposal;
  const parts = {
    question: [action !== 'waive', 'Choose a question.'],
    rule: [action === 'waive', 'Choose a rule.'],
    points: [action === 'grade', `Enter the grade, from 0 to ${MAX_POINTS}.`],
    value: [action === 'correct' || action === 'confirm', 'Enter the right answer.'],
    until: [action === 'waive', 'Enter the last day of the waiver.'],
  } as const;
  const problems = Object.entries(parts).flatMap(([field, [isNeeded, missing]]): Problem[] => {
    if (isNeeded !== isBlank(proposal[field as keyof typeof parts])) return [];
    return [{ field, message: isNeeded ? missing : `${quote(action)} takes no ${quote(field)}. Leave it out.` }];
  });
  if (action !== 'waive' && proposal.also?.length)
    problems.push({ field: 'also', message: 'Only a waiver takes `also`. Leave it out.' });
  if (problems.length > 0) throw new Refusal('invalid', problems);
}

function checkWaivers(
  { rule: first = '', also = [], until = '', on }: Proposal,
  { rules, blockers, as_of: today }: Result,
) {
  const ids = rules.map((each) => each.id);
  return [...new Set([first, ...also])].map((ruleId) => {
    const rule = rules.find((each) => each.id === ruleId);
    if (!rule)
      invalid(ruleId === first ? 'rule' : 'also', `This bank has no rule ${quote(ruleId)}. ${suggest(ruleId, ids)}`);
    if (ruleId === first && on !== undefined && on !== rule.digest) {
      conflict(
        `What “${rule.title}” reads has changed since you read it. Nothing was decided: look at it as it is now.`,
      );
    }
    const isBlocking = blockers.some(({ kind, id }) => kind === 'contradiction' && id === ruleId);
    if (rule.outcome === 'clear' && !isBlocking) conflict(`“${rule.title}” is clear, so there is nothing to waive.`);
    if (until < today) invalid('until', `That day has passed. Enter ${today} or a later day.`);
    if (until <= (rule.waived_until ?? '')) {
      invalid(
        'until',
        `“${rule.title}” is waived until ${rule.waived_until} already. To end that sooner, withdraw it first.`,
      );
    }
    return { rule: ruleId, until, on: rule.digest };
  });
}

function checkCorrection(typed: unknown, { question }: PlannedQuestion, current: QuestionResult, today: Day) {
  checkAnswerLimits({ bank: '', version: '', vendor: '', answers: { [question.id]: { value: typed } } });
  const { value, problem } = readValue(typed, question, today);
  if (problem !== undefined) invalid('value', problem);
  if (current.state === 'answered' && JSON.stringify(value) === JSON.stringify(current.value)) {
    invalid('value', 'That is the answer as it stands. Verify it instead.');
  }
  return value;
}

/** Whether `other` is of the same kind, and on the same answer. The engine refuses a review in which two such disagree. */
const isAlike = ({ action, question, on }: Omit<Decision, 'reason'>, other: DecisionResult): boolean =>
  action !== 'waive' &&
  other.action === action &&
  other.question === question &&
  (other.effect === 'applied' || (other.on ?? on) === on);

function checkJudgement({ plan }: Reviewing, proposal: Proposal, before: Result) {
  const { action, question = '', points, value, on } = proposal;
  const planned = findQuestion(plan, question, 'question');
  const current = before.questions[planned.slot] as QuestionResult;
  const { code, digest } = current;
  if (on !== undefined && on !== digest) {
    conflict(`The answer to ${code} has changed since you read it. Nothing was decided: judge it as it is now.`);
  }
  const isStale = before.blockers.some(({ kind, id }) => kind === 'stale_decision' && id === question);
  const isInForce = (other: DecisionResult) =>
    other.effect === 'applied' && isAlike({ action, question, on: digest }, other);
  if (action !== 'waive' && !isStale && before.decisions.some(isInForce)) {
    conflict(
      `${code} has been ${ACTIONS_IN_THE_PAST[action]} already. To decide otherwise, withdraw that decision first.`,
    );
  }
  if (action !== 'correct' && action !== 'confirm')
    return { question, on: digest, ...(action === 'grade' && { points }) };
  return { question, on: digest, value: checkCorrection(value, planned, current, before.as_of) };
}

/**
 * The decisions as they would be kept, and what they would do today. One that would have no effect is refused.
 * `replaced` holds the positions of the like decisions that must go, such as the grade of a text that was then corrected.
 */
export function checkDecision(reviewing: Reviewing, proposal: Proposal, today: Day, reason = 'Not decided yet.') {
  const { decisions, assessment } = reviewing;
  const { action, revision = assessment.revision } = proposal;
  checkParts(proposal);
  if (revision !== assessment.revision) {
    conflict(
      `You read revision ${revision}, and the latest is ${assessment.revision}. Nothing was decided: look again.`,
    );
  }
  const before = reviewing.scored(decisions, today);
  const abouts = action === 'waive' ? checkWaivers(proposal, before) : [checkJudgement(reviewing, proposal, before)];
  const made = abouts.map((about): Decision => ({ action, ...about, reason, date: today }));
  const replaced = before.decisions.flatMap((other, position) =>
    made.some((decision) => isAlike(decision, other)) ? position : [],
  );
  const review = [...decisions.filter((_, position) => !replaced.includes(position)), ...made];
  const { rulings } = reviewing.evaluated(review, today).decisions;
  for (const ruling of made.map((decision) => rulings.get(decision))) {
    if (ruling && 'why' in ruling) conflict(`This decision would have no effect: ${ruling.why}`);
  }
  return { made, replaced, impact: impactOf(before, reviewing.scored(review, today)) };
}

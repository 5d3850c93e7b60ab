import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import { isBlank, readValue } from '../base/read-value.js';
import { quote } from '../base/words.js';
import type { Decision } from '../generated/review.js';
import type { Answer } from './answer.js';
import type { PlannedQuestion } from './plan.js';

/** What became of one decision. `why` completes "This decision has no effect: …". */
export type Ruling =
  | { readonly effect: 'applied' }
  /** It has lapsed, and a later decision has taken its place, so there is nothing to do about it. */
  | { readonly effect: 'replaced' }
  | { readonly effect: 'lapsed' | 'stale' | 'expired' | 'unfit' | 'conflicting'; readonly why: string };

/** The combined effect of the decisions that apply to one answer. */
export interface Judgement {
  readonly isRejected?: boolean;
  readonly correction?: Value;
  /** What a proposed answer was confirmed to say. It is still only the respondent's word. */
  readonly reading?: Value;
  readonly isExcused?: boolean;
  readonly isVerified?: boolean;
  readonly grade?: number;
}

/** Why a decision cannot apply, or a falsy value if it can. */
type Objection = string | false | undefined;

/** The review that the decisions belong to. Those that cannot apply get their ruling in `rulings`. */
interface Review {
  readonly asOf: Day;
  readonly rulings: Map<Decision, Ruling>;
  isLater(a: Decision, b: Decision): boolean;
}

/** A rejection overrides every other decision, and a correction overrides a confirmation or an acceptance of "not applicable". */
export function combineDecisions(
  decisions: readonly Decision[],
  { question, scoring }: PlannedQuestion,
  { state, proposed }: Pick<Answer, 'state' | 'proposed'>,
  { asOf, rulings, isLater }: Review,
): Judgement {
  const name = quote(question.id);

  const applicable = (action: Decision['action'], objectionTo: (decision: Decision) => Objection) =>
    decisions.filter((decision) => {
      if (decision.action !== action) return false;
      const objection = objectionTo(decision);
      if (objection) rulings.set(decision, { effect: 'unfit', why: objection });
      return !objection;
    });

  const isRejected = decisions.some(({ action }) => action === 'reject');
  const rejected = isRejected && `the answer to ${name} is rejected by another decision.`;

  const readDecided = ({ value }: Decision) =>
    isBlank(value) ? { problem: 'Its value is blank. Reject the answer instead.' } : readValue(value, question, asOf);
  const corrections = applicable('correct', (decision) => {
    const { problem } = readDecided(decision);
    return rejected || (problem && `the correction does not fit ${name}. ${problem}`);
  });
  const correction = agreedOutcome(rulings, corrections, (decision) => readDecided(decision).value);

  const notClaimed = state !== 'not_applicable' && `the answer to ${name} is not "not applicable".`;
  const corrected = correction !== undefined && `the answer to ${name} is corrected by another decision.`;
  const notProposed = (state !== 'unanswered' || isBlank(proposed)) && `${name} has no proposed answer.`;
  const confirmations = applicable('confirm', (decision) => {
    const { problem } = readDecided(decision);
    return rejected || corrected || notProposed || (problem && `the confirmed answer does not fit ${name}. ${problem}`);
  });
  const reading = agreedOutcome(rulings, confirmations, (decision) => readDecided(decision).value);

  const unanswered = (correction ?? reading) === undefined && state !== 'answered' && `${name} has no valid answer.`;
  const notGradable = scoring?.table.kind !== 'review' && `${name} is not scored by review.`;
  const isOutdated = (grade: Decision) => corrections.some((each) => isLater(each, grade));
  const grades = applicable(
    'grade',
    (grade) =>
      rejected ||
      notGradable ||
      unanswered ||
      (isOutdated(grade) && `${name} was corrected after this grade. Grade it again.`),
  );
  const inexcusable = question.alwaysApplies && `${name} always applies.`;
  return {
    isRejected,
    correction,
    reading,
    isExcused: applicable('accept_not_applicable', () => rejected || inexcusable || notClaimed || corrected).length > 0,
    isVerified: applicable('verify', () => rejected || unanswered).length > 0,
    grade: agreedOutcome(rulings, grades, ({ points }) => points),
  };
}

/** Two decisions on one answer that disagree are marked as conflicting, which refuses the whole review. */
function agreedOutcome<T>(
  rulings: Review['rulings'],
  [first, ...others]: readonly Decision[],
  outcomeOf: (decision: Decision) => T,
): T | undefined {
  if (!first) return undefined;
  for (const other of others) {
    if (JSON.stringify(outcomeOf(other)) === JSON.stringify(outcomeOf(first))) continue;
    const why = `Two decisions ${other.action} ${quote(other.question ?? '')} differently. Keep one of them.`;
    rulings.set(other, { effect: 'conflicting', why });
  }
  return outcomeOf(first);
}

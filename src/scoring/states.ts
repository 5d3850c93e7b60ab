import type { Day } from '../base/dates.js';
import { ABSENT, OPEN, type Operand } from '../language/evaluate.js';
import { type Answer, BLANK } from './answer.js';
import type { Answers } from './checked-answers.js';
import { type Decisions, type Judgement, NO_JUDGEMENT } from './decisions.js';
import type { PlannedQuestion } from './plan.js';

export type HiddenState = 'out_of_scope' | 'not_asked' | 'awaiting';
export type State = Answer['state'] | HiddenState | 'rejected' | 'excused';

/** One question in one evaluation, once scope, follow-ups and the analyst's decisions have been applied. */
export interface QuestionState {
  readonly planned: PlannedQuestion;
  readonly state: State;
  /** Blank for a hidden question: this is the one place where hidden answers are masked. */
  readonly answer: Answer;
  readonly judgement: Judgement;
  /** What conditions see. */
  readonly operand: Operand;
  /** `open` counts 0 in the score and 10 in the best case; `none` does not count towards the maximum. */
  readonly points: number | 'open' | 'none';
}

export const isHidden = (state: State): boolean =>
  state === 'out_of_scope' || state === 'not_asked' || state === 'awaiting';

/** Whether a question is left out of the maximum, so that it neither earns nor costs points. */
export const isExcluded = (state: State): boolean => state === 'out_of_scope' || state === 'excused';

/** How far an answer is backed: by the respondent's word, by evidence, or by the analyst's check or correction. */
export type Assurance = 'claimed' | 'with_evidence' | 'verified';

export function assuranceOf({ state, answer, judgement }: QuestionState): Assurance | null {
  if (state !== 'answered') return null;
  if (judgement.isVerified || judgement.correction !== undefined) return 'verified';
  return answer.evidence.length > 0 ? 'with_evidence' : 'claimed';
}

export function hiddenQuestion(planned: PlannedQuestion, state: HiddenState): QuestionState {
  const { scoring } = planned;
  const operand = state === 'awaiting' ? OPEN : ABSENT;
  const points = !scoring || state === 'out_of_scope' ? 'none' : state === 'awaiting' ? 'open' : scoring.notAsked;
  return { planned, state, answer: BLANK, judgement: NO_JUDGEMENT, operand, points };
}

/** The state of a question that is asked: its answer, as the analyst's decisions leave it. */
export function askedQuestion(
  planned: PlannedQuestion,
  { answers, operands }: Answers,
  decisions: Decisions,
  asOf: Day,
): QuestionState {
  const answer = answers[planned.slot] as Answer;
  const judgement = decisions.judge(planned, answer);
  const unknownPoints = planned.scoring ? 'open' : 'none';
  if (judgement.isRejected) {
    return { planned, state: 'rejected', answer, judgement, operand: OPEN, points: unknownPoints };
  }
  const value = judgement.correction ?? (operands[planned.slot] as Operand);
  if (typeof value !== 'symbol') {
    const points = planned.pointsFor?.(value, asOf) ?? judgement.grade ?? unknownPoints;
    return { planned, state: 'answered', answer, judgement, operand: value, points };
  }
  return judgement.isExcused
    ? { planned, state: 'excused', answer, judgement, operand: ABSENT, points: 'none' }
    : { planned, state: answer.state, answer, judgement, operand: OPEN, points: unknownPoints };
}

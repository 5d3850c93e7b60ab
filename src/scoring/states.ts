import type { Day } from '../base/dates.js';
import { ABSENT, OPEN, type Operand } from '../language/evaluate.js';
import { type Answer, BLANK, readAnswer } from './answer.js';
import { type Decisions, type Judgement, NO_JUDGEMENT } from './decisions.js';
import type { PlannedQuestion } from './plan.js';

export type HiddenState = 'out_of_scope' | 'not_asked' | 'awaiting';
export type State = Answer['state'] | HiddenState | 'rejected' | 'excused';

/** Where one question stands. */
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
/** Whether a question no longer counts towards the maximum. */
export const isExcluded = (state: State): boolean => state === 'out_of_scope' || state === 'excused';

export function hiddenStanding(planned: PlannedQuestion, state: HiddenState): QuestionState {
  const { scoring } = planned;
  const points = !scoring || state === 'out_of_scope' ? 'none' : state === 'awaiting' ? 'open' : scoring.notAsked;
  return {
    planned,
    state,
    answer: BLANK,
    judgement: NO_JUDGEMENT,
    operand: state === 'awaiting' ? OPEN : ABSENT,
    points,
  };
}

function judged(planned: PlannedQuestion, answer: Answer, judgement: Judgement, asOf: Day): QuestionState {
  const standing = (state: State, operand: Operand, points: QuestionState['points']): QuestionState => {
    return { planned, state, answer, judgement, operand, points: planned.scoring ? points : 'none' };
  };
  if (judgement.isRejected) return standing('rejected', OPEN, 'open');
  const value = judgement.correction ?? (answer.state === 'answered' ? answer.value : undefined);
  if (value !== undefined)
    return standing('answered', value, planned.pointsFor?.(value, asOf) ?? judgement.grade ?? 'open');
  return judgement.isExcused ? standing('excused', ABSENT, 'none') : standing(answer.state, OPEN, 'open');
}

export function shownStanding(
  planned: PlannedQuestion,
  entry: unknown,
  decisions: Decisions,
  asOf: Day,
): QuestionState {
  const answer = entry === undefined ? BLANK : readAnswer(entry, planned.question, asOf);
  return judged(planned, answer, decisions.judge(planned, entry, answer), asOf);
}

import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import { ABSENT, OPEN, type Operand } from '../language/evaluate.js';
import { type Answer, BLANK } from './answer.js';
import { blankDigest } from './answer-digest.js';
import type { Answers, CheckedAnswers } from './checked-answers.js';
import { digestAt, isReceived } from './checked-answers.js';
import { type Decisions, NO_JUDGEMENT } from './decisions.js';
import type { Judgement } from './judgement.js';
import { leftOutDigest } from './left-out.js';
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
  /** Whether one of the answer's files was received. */
  readonly hasEvidence: boolean;
  /** What conditions see. */
  readonly operand: Operand;
  /** `open` counts 0 in the score and 10 in the best case; `none` does not count towards the maximum. */
  readonly points: number | 'open' | 'none';
}

export const isHidden = (state: State): boolean =>
  state === 'out_of_scope' || state === 'not_asked' || state === 'awaiting';

/** Whether a question is left out of the maximum, so that it neither earns nor costs points. */
export const isExcluded = (state: State): boolean => state === 'out_of_scope' || state === 'excused';

/** Whether an import read a yes or no into the vendor's words, which nobody has settled. An answer to prefill is no such guess. */
export const isGuessed = ({ state, answer }: QuestionState): boolean =>
  state === 'unanswered' && answer.proposed !== undefined && answer.source === 'import';

/** How far an answer is backed: by the respondent's word, by evidence, or by the analyst's check or correction. */
export type Assurance = 'claimed' | 'with_evidence' | 'verified';

export function assuranceOf({ state, hasEvidence, judgement }: QuestionState): Assurance | null {
  if (state !== 'answered') return null;
  if (judgement.isVerified || judgement.correction !== undefined) return 'verified';
  return hasEvidence ? 'with_evidence' : 'claimed';
}

export function hiddenQuestion(planned: PlannedQuestion, state: HiddenState): QuestionState {
  const { scoring } = planned;
  const operand = state === 'awaiting' ? OPEN : ABSENT;
  const points = !scoring || state === 'out_of_scope' ? 'none' : state === 'awaiting' ? 'open' : scoring.notAsked;
  return { planned, state, answer: BLANK, judgement: NO_JUDGEMENT, hasEvidence: false, operand, points };
}

/** The state of a question that is asked: its answer, as the analyst's decisions leave it. */
export function askedQuestion(
  planned: PlannedQuestion,
  { answers, operands }: Answers,
  decisions: Decisions,
  { checked, asOf }: { readonly checked: CheckedAnswers; readonly asOf: Day },
): QuestionState {
  const answer = answers[planned.slot] as Answer;
  const hasEvidence = answer.evidence.length > 0 && answer.evidence.some((file) => isReceived(file, checked));
  // A file that is only listed does not answer a question that asks for it.
  const isMissingFile = planned.question.type === 'file' && answer.state === 'answered' && !hasEvidence;
  const given = isMissingFile ? OPEN : (operands[planned.slot] as Operand);
  const givenState = given !== OPEN ? 'answered' : isMissingFile ? 'unanswered' : answer.state;

  const judgement = decisions.judge(planned, givenState, answer.proposed);
  const unknownPoints = planned.scoring ? 'open' : 'none';
  if (judgement.isRejected) {
    return { planned, state: 'rejected', answer, judgement, hasEvidence, operand: OPEN, points: unknownPoints };
  }
  const value = judgement.correction ?? judgement.reading ?? given;
  if (typeof value !== 'symbol') {
    const points = planned.pointsFor?.(value, asOf) ?? judgement.grade ?? unknownPoints;
    return { planned, state: 'answered', answer, judgement, hasEvidence, operand: value, points };
  }
  return judgement.isExcused
    ? { planned, state: 'excused', answer, judgement, hasEvidence, operand: ABSENT, points: 'none' }
    : { planned, state: givenState, answer, judgement, hasEvidence, operand: OPEN, points: unknownPoints };
}

/** The value of an answered question as readers see it, in which a table keeps the cells that do not fit. */
export function shownValue({ answer, judgement, operand }: QuestionState): Value | undefined {
  if (typeof operand === 'symbol') return undefined;
  return judgement.correction ?? (answer.state === 'invalid' ? answer.partial?.shown : operand);
}

/** The digest of an answer as rules see it. A hidden answer is masked here too. */
export const digestOfQuestion = ({ planned, state }: QuestionState, checked: CheckedAnswers): string =>
  isHidden(state) ? blankDigest(planned.question) : digestAt(checked, planned.slot);

/** What the `on` of a decision about the question names. */
export const digestToDecideOn = (question: QuestionState, checked: CheckedAnswers): string =>
  (question.state === 'out_of_scope' && leftOutDigest(question.planned, checked)) ||
  digestOfQuestion(question, checked);

import type { Day } from '../language/dates.js';
import { ABSENT, FALSE, OPEN, type Reading, type Readings, TRUE } from '../language/evaluate.js';
import { type Answer, BLANK, readAnswer } from './answer.js';
import type { Decisions, Judgement } from './decisions.js';
import type { Plan, PlannedQuestion } from './plan.js';

export type HiddenState = 'out_of_scope' | 'not_asked' | 'awaiting';
export type State = Answer['state'] | HiddenState | 'rejected' | 'excused';

/** Where one question stands. */
export interface Standing {
  readonly planned: PlannedQuestion;
  readonly state: State;
  /** Blank for a hidden question: this is the one place where hidden answers are masked. */
  readonly answer: Answer;
  readonly judgement: Judgement;
  /** What conditions see. */
  readonly reading: Reading;
  /** `open` counts 0 in the score and 10 in the best case; `none` does not count towards the maximum. */
  readonly points: number | 'open' | 'none';
}

export const isHidden = (state: State): boolean =>
  state === 'out_of_scope' || state === 'not_asked' || state === 'awaiting';
/** Whether a question no longer counts towards the maximum. */
export const hasLeft = (state: State): boolean => state === 'out_of_scope' || state === 'excused';

export function hiddenStanding(planned: PlannedQuestion, state: HiddenState): Standing {
  const { scoring } = planned;
  const points = !scoring || state === 'out_of_scope' ? 'none' : state === 'awaiting' ? 'open' : scoring.notAsked;
  return { planned, state, answer: BLANK, judgement: {}, reading: state === 'awaiting' ? OPEN : ABSENT, points };
}

export function shownStanding(planned: PlannedQuestion, entry: unknown, decisions: Decisions, asOf: Day): Standing {
  const answer = entry === undefined ? BLANK : readAnswer(entry, planned.question, asOf);
  const judgement = decisions.judge(planned, entry, answer);
  const standing = (state: State, reading: Reading, points: Standing['points']): Standing => {
    return { planned, state, answer, judgement, reading, points: planned.scoring ? points : 'none' };
  };
  if (judgement.isRejected) return standing('rejected', OPEN, 'open');
  const value = judgement.correction ?? (answer.state === 'answered' ? answer.value : undefined);
  if (value !== undefined)
    return standing('answered', value, planned.pointsFor?.(value, asOf) ?? judgement.grade ?? 'open');
  return judgement.isExcused ? standing('excused', ABSENT, 'none') : standing(answer.state, OPEN, 'open');
}

/** Gives each question its state, in order, and fills its slot in `readings` for the conditions that follow. */
export function standingsOf(
  plan: Plan,
  entryOf: (id: string) => unknown,
  decisions: Decisions,
  readings: Readings,
): Standing[] {
  const standings: Standing[] = [];
  /** Whether each question has left the maximum, or is open and could still leave it under this review. */
  const mayLeave: boolean[] = [];

  function hiddenState({ scope, shown, parents }: PlannedQuestion): HiddenState | undefined {
    if (scope(readings) === FALSE) return 'out_of_scope';
    const truth = shown?.(readings) ?? TRUE;
    if (truth === TRUE) return undefined;
    if (parents.every((slot) => hasLeft((standings[slot] as Standing).state))) return 'out_of_scope';
    // A follow-up that an excused parent would take out of scope must not earn its `not asked` points because that
    // parent is blank instead: silence would raise the score.
    return truth === FALSE && !parents.every((slot) => mayLeave[slot]) ? 'not_asked' : 'awaiting';
  }

  for (const planned of plan.questions) {
    const { question, parents } = planned;
    const hidden = hiddenState(planned);
    const standing = hidden
      ? hiddenStanding(planned, hidden)
      : shownStanding(planned, entryOf(question.id), decisions, readings.asOf);
    const { state, reading } = standing;
    readings.values[planned.slot] = reading;
    standings.push(standing);
    const followsLeavers = state === 'awaiting' && parents.every((slot) => mayLeave[slot]);
    mayLeave.push(hasLeft(state) || (reading === OPEN && (followsLeavers || decisions.wouldExcuse(question))));
  }
  return standings;
}

import { ABSENT, FALSE, OPEN, type Reading, type Readings, TRUE } from '../language/evaluate.js';
import { type Answer, BLANK, readAnswer } from './answer.js';
import type { Decisions, Judgement } from './decisions.js';
import type { Plan, PlannedQuestion } from './plan.js';

export type State = Answer['state'] | 'out_of_scope' | 'not_asked' | 'awaiting' | 'rejected' | 'excused';

/** Where one question stands. */
export interface Standing {
  readonly planned: PlannedQuestion;
  readonly state: State;
  /** Blank for a hidden question: this is the one place where hidden answers are masked. */
  readonly answer: Answer;
  readonly judgement: Judgement;
  /** `open` counts 0 in the score and 10 in the best case; `none` does not count towards the maximum. */
  readonly points: number | 'open' | 'none';
}

export const isHidden = (state: State): boolean =>
  state === 'out_of_scope' || state === 'not_asked' || state === 'awaiting';
const hasLeft = (state: State): boolean => state === 'out_of_scope' || state === 'excused';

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

  function hiddenState({ scope, shown, parents }: PlannedQuestion): State | undefined {
    if (scope(readings) === FALSE) return 'out_of_scope';
    const truth = shown?.(readings) ?? TRUE;
    if (truth === TRUE) return undefined;
    if (parents.every((slot) => hasLeft((standings[slot] as Standing).state))) return 'out_of_scope';
    // A follow-up that an excused parent would take out of scope must not earn its `not asked` points because that
    // parent is blank instead: silence would raise the score.
    return truth === FALSE && !parents.every((slot) => mayLeave[slot]) ? 'not_asked' : 'awaiting';
  }

  for (const planned of plan.questions) {
    const { question, parents, scoring, pointsFor } = planned;
    const hidden = hiddenState(planned);
    const entry = hidden ? undefined : entryOf(question.id);
    const answer = entry === undefined ? BLANK : readAnswer(entry, question, readings.asOf);
    const judgement = hidden ? {} : decisions.judge(planned, entry, answer);
    const value = judgement.correction ?? (answer.state === 'answered' ? answer.value : undefined);
    const state =
      hidden ??
      (judgement.isRejected
        ? 'rejected'
        : value !== undefined
          ? 'answered'
          : judgement.isExcused
            ? 'excused'
            : answer.state);

    const reading: Reading =
      hasLeft(state) || state === 'not_asked' ? ABSENT : state === 'answered' ? (value ?? OPEN) : OPEN;
    let points: Standing['points'] = 'open';
    if (hasLeft(state)) points = 'none';
    else if (state === 'not_asked') points = scoring?.notAsked ?? 0;
    else if (state === 'answered' && value !== undefined) {
      points = pointsFor?.(value, readings.asOf) ?? judgement.grade ?? 'open';
    }

    readings.values[planned.slot] = reading;
    standings.push({ planned, state, answer, judgement, points: scoring ? points : 'none' });
    const followsLeavers = state === 'awaiting' && parents.every((slot) => mayLeave[slot]);
    mayLeave.push(hasLeft(state) || (reading === OPEN && (followsLeavers || decisions.wouldExcuse(question))));
  }
  return standings;
}

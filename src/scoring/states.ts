import type { Day } from '../language/dates.js';
import { ABSENT, FALSE, OPEN, type Reading, type Readings, TRUE } from '../language/evaluate.js';
import { type Answer, BLANK, readAnswer } from './answer.js';
import { type Decisions, type Judgement, NO_JUDGEMENT } from './decisions.js';
import type { Plan, PlannedQuestion } from './plan.js';
import { type ShortCut, tidyStanding } from './tidy-standings.js';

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
  return {
    planned,
    state,
    answer: BLANK,
    judgement: NO_JUDGEMENT,
    reading: state === 'awaiting' ? OPEN : ABSENT,
    points,
  };
}

function judged(planned: PlannedQuestion, answer: Answer, judgement: Judgement, asOf: Day): Standing {
  const standing = (state: State, reading: Reading, points: Standing['points']): Standing => {
    return { planned, state, answer, judgement, reading, points: planned.scoring ? points : 'none' };
  };
  if (judgement.isRejected) return standing('rejected', OPEN, 'open');
  const value = judgement.correction ?? (answer.state === 'answered' ? answer.value : undefined);
  if (value !== undefined)
    return standing('answered', value, planned.pointsFor?.(value, asOf) ?? judgement.grade ?? 'open');
  return judgement.isExcused ? standing('excused', ABSENT, 'none') : standing(answer.state, OPEN, 'open');
}

export function shownStanding(planned: PlannedQuestion, entry: unknown, decisions: Decisions, asOf: Day): Standing {
  const answer = entry === undefined ? BLANK : readAnswer(entry, planned.question, asOf);
  return judged(planned, answer, decisions.judge(planned, entry, answer), asOf);
}

/** Gives each question its state, in order, and fills its slot in `readings` for the conditions that follow. */
export function standingsOf(
  plan: Plan,
  entries: readonly unknown[],
  decisions: Decisions,
  readings: Readings,
): Standing[] {
  const standings = new Array<Standing>(plan.questions.length);
  /** The slots of the questions that have left the maximum, or are open and could still leave it under this review. */
  const mayLeave = new Set<number>();

  function hiddenState({ scopes, scope, shown, parents }: PlannedQuestion): HiddenState | undefined {
    if (scopes.length > 0 && scope(readings) === FALSE) return 'out_of_scope';
    const truth = shown?.(readings) ?? TRUE;
    if (truth === TRUE) return undefined;
    if (parents.every((slot) => hasLeft((standings[slot] as Standing).state))) return 'out_of_scope';
    // A follow-up that an excused parent would take out of scope must not earn its `not asked` points because that
    // parent is blank instead: silence would raise the score.
    return truth === FALSE && !parents.every((slot) => mayLeave.has(slot)) ? 'not_asked' : 'awaiting';
  }

  const { questions, shortCuts } = plan;
  const { asOf, values } = readings;
  for (let slot = 0; slot < questions.length; slot += 1) {
    const planned = questions[slot] as PlannedQuestion;
    const hidden = planned.isAlwaysAsked ? undefined : hiddenState(planned);
    const entry = entries[slot];
    const standing = hidden
      ? hiddenStanding(planned, hidden)
      : (!decisions.concern(planned.question) && tidyStanding(shortCuts[slot] as ShortCut, entry, asOf)) ||
        shownStanding(planned, entry, decisions, asOf);
    const { state, reading } = standing;
    values[slot] = reading;
    standings[slot] = standing;
    if (state === 'answered') continue;
    const { question, parents } = planned;
    const followsLeavers = state === 'awaiting' && parents.every((parent) => mayLeave.has(parent));
    if (hasLeft(state) || (reading === OPEN && (followsLeavers || decisions.wouldExcuse(question)))) mayLeave.add(slot);
  }
  return standings;
}

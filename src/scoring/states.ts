import type { Day } from '../language/dates.js';
import { ABSENT, FALSE, OPEN, type Reading, type Readings, TRUE } from '../language/evaluate.js';
import { type Answer, BLANK, readAnswer } from './answer.js';
import { type Decisions, type Judgement, NO_JUDGEMENT } from './decisions.js';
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

const bareOptions = new WeakMap<Plan, readonly (ReadonlyMap<unknown, Standing> | undefined)[]>();

/** By slot and option id. Most answers are one bare option, which stands alike in every response until it is judged. */
function optionStandings(plan: Plan, asOf: Day) {
  let known = bareOptions.get(plan);
  if (!known) {
    known = plan.questions.map((planned) => {
      const { question } = planned;
      if (question.type !== 'yes_no' && question.type !== 'choice') return undefined;
      return new Map(
        question.options.map(({ id }) => [id, judged(planned, readAnswer(id, question), NO_JUDGEMENT, asOf)]),
      );
    });
    bareOptions.set(plan, known);
  }
  return known;
}

/** Gives each question its state, in order, and fills its slot in `readings` for the conditions that follow. */
export function standingsOf(
  plan: Plan,
  entries: readonly unknown[],
  decisions: Decisions,
  readings: Readings,
): Standing[] {
  const standings: Standing[] = [];
  /** Whether each question has left the maximum, or is open and could still leave it under this review. */
  const mayLeave: boolean[] = [];

  function hiddenState({ scopes, scope, shown, parents }: PlannedQuestion): HiddenState | undefined {
    if (scopes.length > 0 && scope(readings) === FALSE) return 'out_of_scope';
    const truth = shown?.(readings) ?? TRUE;
    if (truth === TRUE) return undefined;
    if (parents.every((slot) => hasLeft((standings[slot] as Standing).state))) return 'out_of_scope';
    // A follow-up that an excused parent would take out of scope must not earn its `not asked` points because that
    // parent is blank instead: silence would raise the score.
    return truth === FALSE && !parents.every((slot) => mayLeave[slot]) ? 'not_asked' : 'awaiting';
  }

  const known = optionStandings(plan, readings.asOf);
  for (const planned of plan.questions) {
    const { question, parents, slot } = planned;
    const hidden = hiddenState(planned);
    const entry = entries[slot];
    const standing = hidden
      ? hiddenStanding(planned, hidden)
      : (!decisions.concern(question) && known[slot]?.get(entry)) ||
        shownStanding(planned, entry, decisions, readings.asOf);
    const { state, reading } = standing;
    readings.values[slot] = reading;
    standings.push(standing);
    const followsLeavers = state === 'awaiting' && parents.every((parent) => mayLeave[parent]);
    mayLeave.push(hasLeft(state) || (reading === OPEN && (followsLeavers || decisions.wouldExcuse(question))));
  }
  return standings;
}

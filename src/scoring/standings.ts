import { type Environment, FALSE, OPEN, TRUE } from '../language/evaluate.js';
import type { Decisions } from './decisions.js';
import type { Plan, PlannedQuestion } from './plan.js';
import { type HiddenState, hiddenStanding, isExcluded, type QuestionState, shownStanding } from './states.js';
import { type ShortCut, shortCutsOf, tidyStanding } from './tidy-standings.js';

/** Gives each question its state, in order, and fills its slot in `environment` for the conditions that follow. */
export function standingsOf(
  plan: Plan,
  entries: readonly unknown[],
  decisions: Decisions,
  environment: Environment,
): QuestionState[] {
  const questionStates = new Array<QuestionState>(plan.questions.length);
  /** The slots of the questions that have left the maximum, or are open and could still leave it under this review. */
  const mayLeave = new Set<number>();

  function hiddenState({ scopes, scope, shown, parents }: PlannedQuestion): HiddenState | undefined {
    if (scopes.length > 0 && scope(environment) === FALSE) return 'out_of_scope';
    const truth = shown?.(environment) ?? TRUE;
    if (truth === TRUE) return undefined;
    if (parents.every((slot) => isExcluded((questionStates[slot] as QuestionState).state))) return 'out_of_scope';
    // A follow-up that an excused parent would take out of scope must not earn its `not asked` points because that
    // parent is blank instead: silence would raise the score.
    return truth === FALSE && !parents.every((slot) => mayLeave.has(slot)) ? 'not_asked' : 'awaiting';
  }

  const { questions } = plan;
  const shortCuts = shortCutsOf(plan);
  const { asOf, values } = environment;
  for (let slot = 0; slot < questions.length; slot += 1) {
    const planned = questions[slot] as PlannedQuestion;
    const hidden = planned.isAlwaysAsked ? undefined : hiddenState(planned);
    const entry = entries[slot];
    const standing = hidden
      ? hiddenStanding(planned, hidden)
      : (!decisions.concern(planned.question) && tidyStanding(shortCuts[slot] as ShortCut, entry, asOf)) ||
        shownStanding(planned, entry, decisions, asOf);
    const { state, operand } = standing;
    values[slot] = operand;
    questionStates[slot] = standing;
    if (state === 'answered') continue;
    const { question, parents } = planned;
    const followsLeavers = state === 'awaiting' && parents.every((parent) => mayLeave.has(parent));
    if (isExcluded(state) || (operand === OPEN && (followsLeavers || decisions.wouldExcuse(question))))
      mayLeave.add(slot);
  }
  return questionStates;
}

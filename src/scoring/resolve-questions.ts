import type { Day } from '../base/dates.js';
import { type Environment, FALSE, OPEN, TRUE } from '../language/evaluate.js';
import type { Answers, CheckedAnswers } from './checked-answers.js';
import type { Decisions } from './decisions.js';
import { isOutOfScope, type PlannedQuestion } from './plan.js';
import { knownVisibility, type Precedent } from './precedent.js';
import { askedQuestion, type HiddenState, hiddenQuestion, isExcluded, type QuestionState } from './states.js';

/** Gives each question its state, in order, and puts its operand into `environment` for the conditions that follow. */
export function resolveQuestions(
  inputs: { readonly checked: CheckedAnswers; readonly asOf: Day },
  answers: Answers,
  decisions: Decisions,
  environment: Environment,
  precedent?: Precedent,
): QuestionState[] {
  const { plan } = inputs.checked;
  const states = new Array<QuestionState>(plan.questions.length);
  /** The slots of the questions that are excluded from the maximum, or are open and could be under this review. */
  const excludable = new Set<number>();
  const isSlotExcluded = (slot: number) => isExcluded((states[slot] as QuestionState).state);
  const isSlotExcludable = (slot: number) => excludable.has(slot);

  function whyHidden(planned: PlannedQuestion): HiddenState | undefined {
    const known = precedent && knownVisibility(precedent, planned.slot);
    if (known) return known === 'asked' ? undefined : known;
    if (isOutOfScope(planned, environment)) return 'out_of_scope';
    const { shown, parents } = planned;
    const truth = shown?.(environment) ?? TRUE;
    if (truth === TRUE) return undefined;
    if (parents.every(isSlotExcluded)) return 'out_of_scope';
    // A follow-up that an excused parent would take out of scope must not earn its `not asked` points because that
    // parent is blank instead: silence would raise the score.
    return truth === FALSE && !parents.every(isSlotExcludable) ? 'not_asked' : 'awaiting';
  }

  function isExcludable({ planned, state, operand }: QuestionState): boolean {
    if (operand !== OPEN) return isExcluded(state);
    return decisions.wouldExcuse(planned) || (state === 'awaiting' && planned.parents.every(isSlotExcludable));
  }

  for (const planned of plan.questions) {
    const hidden = whyHidden(planned);
    const resolved = hidden ? hiddenQuestion(planned, hidden) : askedQuestion(planned, answers, decisions, inputs);
    if (hidden === 'not_asked') decisions.judgeNotAsked(planned);
    else if (hidden === 'out_of_scope') decisions.judgeOutOfScope(planned);
    states[planned.slot] = resolved;
    environment.values[planned.slot] = resolved.operand;
    if (isExcludable(resolved)) excludable.add(planned.slot);
  }
  return states;
}

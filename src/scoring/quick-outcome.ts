import type { Decision } from '../generated/review.js';
import { isBlocked } from './blockers.js';
import { type Evaluation, evaluate, type Inputs } from './evaluate.js';
import type { Precedent } from './precedent.js';
import { type ComparedRating, isRatedAlike, ratingOf } from './rating.js';

/** As much of a result as tells whether another bank would change it; or why there is no result. */
export type QuickOutcome = (ComparedRating & { readonly isBlocked: boolean }) | { readonly problem: string };

/** As `evaluate`. A decision on something that the bank lacks has no effect, and is left out since its warning is slow. */
export function evaluateQuickly({ checked, decisions, asOf }: Inputs, precedent?: Precedent): Evaluation {
  const { questionsById, rulesById } = checked.plan;
  const matters = ({ question = '', rule = '', source }: Decision) =>
    questionsById.has(question) || rulesById.has(rule) || source === 'import';
  return evaluate({ checked, decisions: decisions.filter(matters), asOf }, precedent);
}

/**
 * Blockers are a third of the work. If the outcome is only to be compared with `earlier` ones, they are looked for only
 * where they could decide that comparison, and elsewhere `isBlocked` is false.
 */
export function quickOutcomeOf(evaluation: Evaluation, earlier?: readonly QuickOutcome[]): QuickOutcome {
  for (const ruling of evaluation.decisions.rulings.values()) {
    if (ruling.effect === 'conflicting') return { problem: ruling.why };
  }
  const rated = ratingOf(evaluation);
  const blockersMatter =
    earlier?.some((each) => 'rating' in each && !each.isBlocked && isRatedAlike(each, rated)) ?? true;
  return { ...rated, isBlocked: blockersMatter && isBlocked(evaluation) };
}

/** `clauses` means that only what signing clauses would bring differs. An assessment counts for the first that fits. */
export const CHANGES = ['unscorable', 'rating', 'blocked', 'clauses'] as const;
export type OutcomeChange = (typeof CHANGES)[number];

export function changeBetween(before: QuickOutcome, after: QuickOutcome): OutcomeChange | undefined {
  if ('problem' in after) return 'problem' in before ? undefined : 'unscorable';
  if ('problem' in before || !isRatedAlike(before, after)) return 'rating';
  if (after.isBlocked && !before.isBlocked) return 'blocked';
  return before.outlook === after.outlook ? undefined : 'clauses';
}

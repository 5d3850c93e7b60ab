import { OPEN } from '../language/evaluate.js';
import type { Explainer } from './causes.js';
import type { Evaluation } from './evaluate.js';
import { type Fraction, fraction, plus, roundedDown } from './fraction.js';
import type { OpenQuestion, RuleResult } from './result.js';
import type { QuestionState } from './states.js';

/** First come questions that could settle a knock-out, then a failing cap; within each, those worth most points. */
export function openQuestions(
  { plan, questionStates, environment }: Evaluation,
  rules: readonly RuleResult[],
  shares: ReadonlyMap<number, Fraction>,
  explainer: Explainer,
): OpenQuestion[] {
  const open = new Map<QuestionState, { worth: Fraction; rules: Set<string> }>();
  for (const standing of questionStates) {
    const { slot } = standing.planned;
    if (environment.values[slot] !== OPEN && standing.points !== 'open') continue;
    for (const asked of explainer.waitsFor(standing)) {
      const worth = plus(open.get(asked)?.worth ?? fraction(0), shares.get(slot) ?? fraction(0));
      open.set(asked, { worth, rules: new Set() });
    }
  }

  const failing = new Set(plan.bank.ratings.filter(({ passes }) => !passes).map(({ id }) => id));
  /** How much hangs on each rule that stands in the way of passing: most on a knock-out. */
  const stakes = new Map<string, number>();
  const unsettled = rules.filter(({ outcome, waived }) => outcome === 'not_ruled_out' && !waived);
  for (const { id, kind, causes, limits_to } of unsettled) {
    const isObstacle = limits_to !== null && failing.has(limits_to);
    if (isObstacle) stakes.set(id, kind === 'knockout' ? 2 : 1);
    for (const cause of causes.filter((candidate) => candidate.open)) {
      if (cause.kind === 'finding' && isObstacle) stakes.set(cause.id, 1);
      const standing = cause.kind === 'question' ? questionStates[plan.slotOf(cause.id)] : undefined;
      for (const asked of standing ? explainer.waitsFor(standing) : []) open.get(asked)?.rules.add(id);
    }
  }

  const rank = (question: OpenQuestion) => Math.max(0, ...question.rules.map((id) => stakes.get(id) ?? 0));
  return [...open]
    .map(
      ([standing, entry]): OpenQuestion => ({
        id: standing.planned.question.id,
        needs: standing.state === 'answered' ? 'grade' : 'answer',
        worth: roundedDown(entry.worth),
        rules: [...entry.rules],
        text: explainer.whyOpen(standing, entry.worth),
      }),
    )
    .sort((a, b) => rank(b) - rank(a) || b.worth - a.worth);
}

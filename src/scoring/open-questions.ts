import { OPEN } from '../language/evaluate.js';
import type { Explainer } from './causes.js';
import type { Evaluation } from './evaluate.js';
import { type Fraction, fraction, plus, shown } from './fraction.js';
import type { OpenQuestion, RuleResult } from './result.js';
import type { Standing } from './states.js';

/** Questions that stand in the way of passing come first, then those on which most points hang. */
export function openQuestions(
  { plan, standings, readings }: Evaluation,
  rules: readonly RuleResult[],
  shares: ReadonlyMap<number, Fraction>,
  explainer: Explainer,
): OpenQuestion[] {
  const open = new Map<Standing, { worth: Fraction; rules: Set<string> }>();
  for (const standing of standings) {
    const { slot } = standing.planned;
    if (readings.values[slot] !== OPEN && standing.points !== 'open') continue;
    for (const asked of explainer.waitsFor(standing)) {
      const worth = plus(open.get(asked)?.worth ?? fraction(0), shares.get(slot) ?? fraction(0));
      open.set(asked, { worth, rules: new Set() });
    }
  }

  const failing = new Set(plan.bank.ratings.filter(({ passes }) => !passes).map(({ id }) => id));
  const obstacles = new Set<string>();
  for (const { id, causes, limits_to } of rules.filter(
    ({ outcome, waived }) => outcome === 'not_ruled_out' && !waived,
  )) {
    const isObstacle = limits_to !== null && failing.has(limits_to);
    if (isObstacle) obstacles.add(id);
    for (const cause of causes.filter((candidate) => candidate.open)) {
      if (cause.kind === 'finding' && isObstacle) obstacles.add(cause.id);
      const standing = cause.kind === 'question' ? standings[plan.slotOf(cause.id)] : undefined;
      for (const asked of standing ? explainer.waitsFor(standing) : []) open.get(asked)?.rules.add(id);
    }
  }

  const rank = (question: OpenQuestion) => Number(question.rules.some((id) => obstacles.has(id)));
  return [...open]
    .map(
      ([standing, entry]): OpenQuestion => ({
        id: standing.planned.question.id,
        needs: standing.state === 'answered' ? 'grade' : 'answer',
        worth: shown(entry.worth),
        rules: [...entry.rules],
        text: explainer.whyOpen(standing, entry.worth),
      }),
    )
    .sort((a, b) => rank(b) - rank(a) || b.worth - a.worth);
}

import { ABSENT } from '../../language/evaluate.js';
import { checkAnswers } from '../checked-answers.js';
import { Decisions } from '../decisions.js';
import type { Plan } from '../plan.js';
import { domainsOf } from './domains.js';
import type { Formula } from './formula.js';
import { type Choice, Model } from './model.js';
import { Solver } from './solver.js';

export type Possibility = 'possible' | 'impossible' | 'not_determined';

/** Any day serves as the as-of date, unless the bank measures one date both in days and in months. */
export const ANY_DAY = '2001-01-01';

/** Between them, the months of one leap cycle start every length of period that the calendar has. */
const MONTH_STARTS = Array.from(
  { length: 48 },
  (_, month) => `${2001 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01`,
);

/** Returns a function that says whether some context and some complete, valid answers can make a goal true. */
export function reachability(plan: Plan, budget: number): (goal: (model: Model<Choice>) => Formula) => Possibility {
  const noDecisions = new Decisions([], checkAnswers(plan, {}, {}), ANY_DAY);
  const worldOn = (asOf: string) => {
    const domains = domainsOf(plan, asOf);
    const free = { cost: 0, points: 0n };
    const model = new Model<Choice>(plan, asOf, noDecisions, (slot) => [
      ...(domains[slot]?.values ?? []).map((operand) => ({ state: 'answered' as const, operand, ...free })),
      ...(slot < plan.questions.length ? (['not_asked', 'out_of_scope'] as const) : []).map(
        (state): Choice => ({ state, operand: ABSENT, ...free }),
      ),
    ]);
    return { domains, model };
  };
  const worlds = [worldOn(ANY_DAY)];
  const mixesUnits = worlds[0]?.domains.some(
    ({ tests }) => new Set(tests.flatMap((test) => ('period' in test ? test.period.unit : []))).size > 1,
  );

  let left = budget;
  return (goal) => {
    let possibility: Possibility = 'impossible';
    for (const [index, asOf] of (mixesUnits ? MONTH_STARTS : [ANY_DAY]).entries()) {
      worlds[index] ??= worldOn(asOf);
      const { model, domains } = worlds[index];
      const whole = goal(model);
      // Each part of an `or` is a smaller search of its own.
      for (const part of typeof whole !== 'boolean' && whole.kind === 'or' ? whole.parts : [whole]) {
        if (left <= 0) return 'not_determined';
        const before = model.formulas.steps;
        const { formulas, variables } = model.withStateConstraints([part]);
        // One hard goal must leave enough for the others.
        const solver = new Solver(model.formulas, Math.min(left, budget / 8), 'any');
        const isFound = solver.solve(formulas, variables).length > 0;
        left -= model.formulas.steps - before;
        if (isFound) return 'possible';
        if (!solver.isComplete || domains.some(({ isComplete }) => !isComplete)) possibility = 'not_determined';
      }
    }
    return possibility;
  };
}

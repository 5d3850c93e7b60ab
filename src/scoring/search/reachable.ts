import type { Day } from '../../base/dates.js';
import { ABSENT } from '../../language/evaluate.js';
import { checkAnswers } from '../checked-answers.js';
import { Decisions } from '../decisions.js';
import type { Plan } from '../plan.js';
import { type Domain, domainsOf } from './domains.js';
import type { Formula } from './formula.js';
import { type Choice, Model } from './model.js';
import { Solver } from './solver.js';

/** Something that may or may not be possible in a bank, as a formula. */
export type Goal = (model: Model<Choice>) => Formula;

type Possibility = 'possible' | 'impossible' | 'not_determined';

/** Any day serves as the as-of date, unless the bank measures one date both in days and in months. */
export const ANY_DAY = '2001-01-01';

/** Between them, the months of one leap cycle start every length of period that the calendar has. */
const MONTH_STARTS = Array.from(
  { length: 48 },
  (_, month) => `${2001 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01`,
);

/** A model in which each question has any valid answer or is hidden, and each fact has any value. */
function modelOn(asOf: Day, plan: Plan, noDecisions: Decisions) {
  const domains = domainsOf(plan, asOf);
  const model = new Model<Choice>(plan, asOf, noDecisions, (slot) => {
    const hiddenStates = slot < plan.questions.length ? (['not_asked', 'out_of_scope'] as const) : [];
    return [
      ...(domains[slot]?.values ?? []).map((operand): Choice => ({ state: 'answered', operand, cost: 0, points: 0n })),
      ...hiddenStates.map((state): Choice => ({ state, operand: ABSENT, cost: 0, points: 0n })),
    ];
  });
  return { domains, model };
}

const mixesDaysAndMonths = ({ tests }: Domain): boolean =>
  new Set(tests.flatMap((test) => ('period' in test ? test.period.unit : []))).size > 1;

/** Returns a function that says whether some context and some complete, valid answers can make a goal true. */
export function reachability(plan: Plan, budget: number): (goal: Goal) => Possibility {
  const noDecisions = new Decisions([], checkAnswers(plan, {}, {}), ANY_DAY);
  // The models for the other days are built when a goal first needs them.
  const models = [modelOn(ANY_DAY, plan, noDecisions)];
  const days = models[0]?.domains.some(mixesDaysAndMonths) ? MONTH_STARTS : [ANY_DAY];

  let stepsLeft = budget;
  return (goal) => {
    let possibility: Possibility = 'impossible';
    for (const [index, asOf] of days.entries()) {
      models[index] ??= modelOn(asOf, plan, noDecisions);
      const { model, domains } = models[index];
      const whole = goal(model);
      // Each part of an `or` is a smaller search of its own.
      for (const part of typeof whole !== 'boolean' && whole.kind === 'or' ? whole.parts : [whole]) {
        if (stepsLeft <= 0) return 'not_determined';
        const stepsBefore = model.formulas.steps;
        const { formulas, variables } = model.withStateConstraints([part]);
        // One hard goal must leave enough of the budget for the others.
        const solver = new Solver(model.formulas, Math.min(stepsLeft, budget / 8), 'any');
        const isFound = solver.solve(formulas, variables).length > 0;
        stepsLeft -= model.formulas.steps - stepsBefore;
        if (isFound) return 'possible';
        if (!solver.isComplete || domains.some(({ isComplete }) => !isComplete)) possibility = 'not_determined';
      }
    }
    return possibility;
  };
}

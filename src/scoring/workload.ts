import type { Question } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { FieldType } from '../base/field.js';
import { checkAnswers, withEntries } from './checked-answers.js';
import { type Entries, entryIn } from './entries.js';
import { evaluate } from './evaluate.js';
import type { Plan } from './plan.js';

/** Planning figures, which nobody has measured. docs/effects.md and the Effects tab list them. */
const MINUTES: Readonly<Record<FieldType, number>> = {
  yes_no: 1,
  choice: 1,
  multi_choice: 1,
  number: 1,
  date: 1,
  country: 1,
  text: 3,
  file: 3,
  table: 5,
};
const MINUTES_FOR_EVIDENCE = 2;

const minutesFor = ({ type, evidence }: Question): number =>
  MINUTES[type] + (evidence !== undefined && type !== 'file' ? MINUTES_FOR_EVIDENCE : 0);

export interface Range {
  readonly least: number;
  readonly most: number;
}

export interface Workload {
  readonly questions: Range;
  readonly minutes: Range;
}

/** From the lightest of these contexts with no follow-up, to the heaviest with every one. */
export function workloadOf(plan: Plan, contexts: readonly Entries[], asOf: Day): Workload {
  const blank = checkAnswers(plan, {}, {});
  const questions = { least: Infinity, most: 0 };
  const minutes = { least: Infinity, most: 0 };
  for (const context of contexts) {
    const facts = plan.bank.context.map(({ id }): [number, unknown] => [
      plan.slotFor({ of: 'fact', id }),
      entryIn(context, id),
    ]);
    const { questionStates } = evaluate({ checked: withEntries(blank, facts), decisions: [], asOf });
    const atOnce = questionStates.filter(({ state }) => state === 'unanswered');
    const possible = questionStates.filter(({ state }) => state === 'unanswered' || state === 'awaiting');
    const minutesOf = (states: typeof atOnce) =>
      states.reduce((sum, each) => sum + minutesFor(each.planned.question), 0);
    questions.least = Math.min(questions.least, atOnce.length);
    questions.most = Math.max(questions.most, possible.length);
    minutes.least = Math.min(minutes.least, minutesOf(atOnce));
    minutes.most = Math.max(minutes.most, minutesOf(possible));
  }
  return { questions, minutes };
}

import type { Field } from '../base/field.js';
import { valueInWords } from '../base/read-value.js';
import { count } from '../base/words.js';
import type { Test } from '../language/condition.js';
import type { Scoring } from '../language/rules.js';
import type { Question } from './bank.js';

function rangeInWords(test: Test, field: Field): string {
  if ('number' in test) return `Up to ${valueInWords(test.number, field)}`;
  const period = 'period' in test ? count(test.period.count, test.period.unit.slice(0, -1)) : '';
  return `${test.op === 'ends_within' ? 'Ends within' : 'Within'} ${period}`;
}

/** What each answer to a question earns, such as "Yes: 10". */
export function pointsInWords({ table, notAsked }: Scoring, question: Field & Pick<Question, 'showIf'>): string[] {
  const spared = question.showIf ? [`Not asked: ${notAsked}`] : [];
  if (table.kind === 'review') return ['Graded by the analyst', ...spared];
  if (table.kind === 'options') {
    return [...question.options.map(({ id, label }) => `${label}: ${table.points.get(id) ?? 0}`), ...spared];
  }
  const ranges = table.ranges.map(({ test, points }) => `${rangeInWords(test, question)}: ${points}`);
  return [...ranges, `Otherwise: ${table.rest}`, ...spared];
}

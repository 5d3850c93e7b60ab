import { type Day, periodEnd, periodStart } from '../base/dates.js';
import type { Value } from '../base/field.js';
import type { Comparison, Test } from './condition.js';

/** Whether a valid value passes a test. */
export type Predicate = (value: Value, asOf: Day) => boolean;

export const COMPARE: Readonly<Record<Comparison, (a: number, b: number) => boolean>> = {
  equal: (a, b) => a === b,
  unequal: (a, b) => a !== b,
  at_least: (a, b) => a >= b,
  at_most: (a, b) => a <= b,
  more_than: (a, b) => a > b,
  less_than: (a, b) => a < b,
};

/** The type checker has matched each test to its subject's type, which is what the casts rely on. */
export function predicate(test: Test): Predicate {
  switch (test.op) {
    case 'one_of':
    case 'none_of': {
      const options = new Set<Value>(test.options);
      const isWanted = test.op === 'one_of';
      return (value) => options.has(value) === isWanted;
    }
    case 'includes':
      return (value) => (value as readonly string[]).includes(test.option);
    case 'lacks':
      return (value) => !(value as readonly string[]).includes(test.option);
    case 'equal':
    case 'unequal':
    case 'at_least':
    case 'at_most':
    case 'more_than':
    case 'less_than': {
      const holds = COMPARE[test.op];
      return (value) => holds(value as number, test.number);
    }
    case 'has_ended':
      return (value, asOf) => (value as Day) < asOf;
    case 'not_ended':
      return (value, asOf) => (value as Day) >= asOf;
    case 'ends_within': {
      const end = keptPerDay((asOf) => periodEnd(test.period, asOf));
      return (value, asOf) => (value as Day) <= end(asOf);
    }
    case 'within':
    case 'older_than': {
      const start = keptPerDay((asOf) => periodStart(test.period, asOf));
      const isWanted = test.op === 'within';
      return (value, asOf) => (value as Day) >= start(asOf) === isWanted;
    }
  }
}

/** Calendar arithmetic costs far more than a test, so its result is kept for each as-of date. */
function keptPerDay(dayFor: (asOf: Day) => Day): (asOf: Day) => Day {
  const days = new Map<Day, Day>();
  return (asOf) => {
    if (!days.has(asOf)) days.set(asOf, dayFor(asOf));
    return days.get(asOf) as Day;
  };
}

import { type Day, type Period, periodStart } from '../base/dates.js';
import type { Value } from '../base/field.js';
import type { Test } from './condition.js';

/** Whether a valid value passes a test. */
export type Predicate = (value: Value, asOf: Day) => boolean;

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
      return (value) => value === test.number;
    case 'unequal':
      return (value) => value !== test.number;
    case 'at_least':
      return (value) => (value as number) >= test.number;
    case 'at_most':
      return (value) => (value as number) <= test.number;
    case 'more_than':
      return (value) => (value as number) > test.number;
    case 'less_than':
      return (value) => (value as number) < test.number;
    case 'within':
      return isWithin(test.period);
    case 'older_than': {
      const within = isWithin(test.period);
      return (value, asOf) => !within(value, asOf);
    }
  }
}

/** Calendar arithmetic costs far more than the test, so the period's start is kept until the as-of date changes. */
function isWithin(period: Period): Predicate {
  let last = { asOf: '', start: '' };
  return (value, asOf) => {
    if (last.asOf !== asOf) last = { asOf, start: periodStart(period, asOf) };
    return (value as Day) >= last.start;
  };
}

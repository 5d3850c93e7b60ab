import { type Day, type Period, periodStart } from '../base/dates.js';
import type { Value } from '../base/field.js';
import type { Test } from './condition.js';
import { interned } from './interned.js';

/** Every test in one shape, so that one function can run them all at speed. */
export interface PreparedTest {
  readonly op: Test['op'];
  readonly options: readonly string[];
  readonly number: number;
  readonly period?: Period;
  /** The first day of `period`, for the as-of date that was last asked about. */
  known: { readonly asOf: Day; readonly start: Day };
}

export const prepared = (test: Test): PreparedTest => ({
  op: interned(test.op),
  options: ('options' in test ? [...test.options] : 'option' in test ? [test.option] : []).map(interned),
  number: 'number' in test ? test.number : 0,
  period: 'period' in test ? test.period : undefined,
  known: { asOf: '', start: '' },
});

function startFor(test: PreparedTest, asOf: Day): Day {
  if (test.known.asOf !== asOf) test.known = { asOf, start: periodStart(test.period as Period, asOf) };
  return test.known.start;
}

/** The type checker has matched each test to its subject's type, which is what the casts rely on. */
export function holds(test: PreparedTest, value: Value, asOf: Day): boolean {
  switch (test.op) {
    case 'one_of':
      return test.options.some((id) => id === value);
    case 'none_of':
      return !test.options.some((id) => id === value);
    case 'includes':
      return (value as readonly unknown[]).includes(test.options[0]);
    case 'lacks':
      return !(value as readonly unknown[]).includes(test.options[0]);
    case 'equal':
      return value === test.number;
    case 'unequal':
      return value !== test.number;
    case 'at_least':
      return (value as number) >= test.number;
    case 'at_most':
      return (value as number) <= test.number;
    case 'more_than':
      return (value as number) > test.number;
    case 'less_than':
      return (value as number) < test.number;
    case 'within':
      return (value as Day) >= startFor(test, asOf);
    case 'older_than':
      return (value as Day) < startFor(test, asOf);
  }
}

export function predicate(test: Test): (value: Value, asOf: Day) => boolean {
  const ready = prepared(test);
  return (value, asOf) => holds(ready, value, asOf);
}

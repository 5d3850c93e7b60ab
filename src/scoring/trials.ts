// A test of a bank before it has a name or an expectation, and how a result becomes its expectation.
import { type Bank, questionsOf } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { BankTest, Expected } from '../generated/tests.js';
import { readAnswer } from './answer.js';
import type { Result } from './result.js';

/** An imaginary vendor: an example or a blank response, with some answers and facts changed. */
export type Trial = Omit<BankTest, 'name' | 'expect'>;

/** A test refuses an answer that does not fit unless it expects that. An imaginary vendor may give one, as a real one can. */
export function expectingInvalid(bank: Bank, { answers = {} }: Trial, asOf: Day): Expected {
  const invalid = questionsOf(bank).filter(
    (question) =>
      Object.hasOwn(answers, question.id) && readAnswer(answers[question.id], question, asOf).state === 'invalid',
  );
  return invalid.length > 0 ? { states: Object.fromEntries(invalid.map(({ id }) => [id, 'invalid'])) } : {};
}

/** No test can expect the blocker of an unfinished form, so the blockers of such an example are not compared. */
function blockersOf({ blockers }: Result): Expected['blockers'] {
  const kinds = [...new Set(blockers.map(({ kind }) => kind))].sort();
  return kinds.every((kind) => kind !== 'draft') ? kinds : undefined;
}

/** It names each of the bank's own rules, and of the included ones those that are confirmed. */
export function expectationOf(bank: Bank, result: Result): Expected {
  const own = new Set(bank.rules.slice(bank.base?.rules.length).map(({ id }) => id));
  const rules = result.rules.filter(({ id, outcome }) => own.has(id) || outcome === 'confirmed');
  return {
    verdict: result.verdict,
    rating: result.rating,
    score: result.score,
    blockers: blockersOf(result),
    rules: rules.length > 0 ? Object.fromEntries(rules.map(({ id, outcome }) => [id, outcome])) : undefined,
  };
}

/** The present value for each id that was expected. Those that the bank does not have are dropped. */
function renewedById<Item extends { id: string }, Value>(
  expected: object | undefined,
  items: readonly Item[],
  valueIn: (item: Item) => Value,
): Record<string, Value> | undefined {
  const named = items.filter(({ id }) => expected && Object.hasOwn(expected, id));
  return named.length > 0 ? Object.fromEntries(named.map((item) => [item.id, valueIn(item)])) : undefined;
}

/** Expects the same things as before, at their present values. If none of them is left, it expects the whole result. */
export function renewedExpectation(bank: Bank, expected: Expected, result: Result): Expected {
  const blockers = blockersOf(result);
  const isReordered = `${[...new Set(expected.blockers)].sort()}` === `${blockers}`;
  const present: Record<keyof Expected, unknown> = {
    verdict: result.verdict,
    rating: result.rating,
    headline: result.headline,
    if_signed: result.if_signed?.verdict ?? null,
    score: result.score,
    blockers: isReordered ? expected.blockers : blockers,
    rules: renewedById(expected.rules, result.rules, ({ outcome }) => outcome),
    states: renewedById(expected.states, result.questions, ({ state }) => state),
    points: renewedById(expected.points, result.questions, ({ points }) => points),
  };
  const renewed = Object.entries(present).filter(([key, value]) => key in expected && value !== undefined);
  return renewed.length > 0 ? Object.fromEntries(renewed) : expectationOf(bank, result);
}

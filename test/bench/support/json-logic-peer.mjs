// A made bank in the terms of json-logic-engine. The scorer takes answers and gives `{ score, rating, outcomes }`.
import { LogicEngine } from 'json-logic-engine';

import { RATINGS, SINCE } from './made-bank.mjs';

/** For each way of earning points: an operator, its operand and the points. The first that fits applies. */
function stepsOf({ type, points }) {
  if (type === 'number')
    return [
      ['lessThanInclusive', 30, 10],
      ['lessThanInclusive', 90, 5],
    ];
  if (type === 'date')
    return [
      ['since', SINCE[12], 10],
      ['since', SINCE[24], 5],
    ];
  const operator = type === 'multi_choice' ? 'contains' : 'equal';
  return Object.entries(points).flatMap(([option, worth]) => (worth > 0 ? [[operator, option, worth]] : []));
}

/** The last step, in plain JavaScript. The peer counts in floating point, hence the allowance. */
function finisher({ sections, rules }) {
  const whole = sections.reduce((sum, { weight }) => sum + weight, 0);
  const factors = sections.map(
    ({ weight, questions }) => (10 * weight) / whole / questions.reduce((sum, question) => sum + question.weight, 0),
  );
  const limits = rules.map(({ kind }) => ({ cap: 2, knockout: 3 })[kind] ?? 0);
  return (earned, outcomes) => {
    let exact = 0;
    for (let at = 0; at < factors.length; at += 1) exact += earned[at] * factors[at];
    const score = Math.floor(exact * 10 + 1e-9) / 10;
    let band = RATINGS.findIndex(({ from }) => score >= from);
    for (let at = 0; at < limits.length; at += 1) if (outcomes[at] && limits[at] > band) band = limits[at];
    return { score, rating: RATINGS[band].id, outcomes };
  };
}

const LOGIC = {
  equal: (answer, value) => ({ '===': [answer, value] }),
  in: (answer, value) => ({ in: [answer, value] }),
  contains: (answer, value) => ({ in: [value, answer] }),
  doesNotContain: (answer, value) => ({ '!': { in: [value, answer] } }),
  greaterThan: (answer, value) => ({ '>': [answer, value] }),
  lessThanInclusive: (answer, value) => ({ '<=': [answer, value] }),
  before: (answer, value) => ({ '<': [answer, value] }),
  since: (answer, value) => ({ '>=': [answer, value] }),
};

/** One compiled function for each section and each rule: V8 will not optimise a single one that holds them all. */
export function jsonLogicScorer(spec) {
  const engine = new LogicEngine();
  const test = ({ id }, operator, value) => LOGIC[operator]({ var: id }, value);
  const isShown = ({ parent }) => ({ '===': [{ var: parent }, 'yes'] });
  const pointsOf = (question) => {
    const { type, weight, parent } = question;
    const steps = stepsOf(question).map(([operator, value, worth]) => [
      test(question, operator, value),
      worth * weight,
    ]);
    const points =
      type === 'multi_choice'
        ? { min: [10 * weight, { '+': steps.map((step) => ({ if: [...step, 0] })) }] }
        : { if: [...steps.flat(), 0] };
    return parent ? { if: [isShown(question), points, 0] } : points;
  };
  const holds = ({ question, operator, value }) =>
    question.parent ? { and: [isShown(question), test(question, operator, value)] } : test(question, operator, value);
  const any = (tests) => (tests.length > 1 ? { or: tests.map(holds) } : holds(tests[0]));
  const sections = spec.sections.map(({ questions }) => engine.build({ '+': questions.map(pointsOf) }));
  const rules = spec.rules.map(({ groups }) => engine.build({ and: groups.map(any) }));
  const finish = finisher(spec);
  return (answers) =>
    finish(
      sections.map((section) => section(answers)),
      rules.map((rule) => rule(answers)),
    );
}

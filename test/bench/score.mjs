// Score, rating and rule outcomes for 200 questions and 50 rules, against json-logic-engine and json-rules-engine.
import { deepStrictEqual, ok } from 'node:assert';
import { loadBank, score } from '../../dist/index.js';
import { TRUE } from '../../dist/language/evaluate.js';
import { evaluate } from '../../dist/scoring/evaluate.js';
import { planOf } from '../../dist/scoring/plan.js';
import { AS_OF, bankSpec, RATINGS, responseTo, writeBank } from './support/made-bank.mjs';
import { printHardware, printTarget, rounded, scratchFolder, timeInTurns } from './support/measure.mjs';
import { jsonLogicScorer, jsonRulesScorer } from './support/rule-peers.mjs';

const spec = bankSpec(200);
const bank = await loadBank(writeBank(spec, scratchFolder()));
const responses = Array.from({ length: 1000 }, (_, seed) => responseTo(spec, seed));
const jsonLogic = jsonLogicScorer(spec);
const jsonRules = jsonRulesScorer(spec);
const scored = (response) => score(bank, response, { asOf: AS_OF });

// A result lists its rules gravest first, and the peers give them as they were written.
const listed = scored(responses[0]).rules.map(({ id }) => id);
const places = spec.rules.map(({ id }) => listed.indexOf(id));
function ours(response) {
  const { score, rating, rules } = scored(response);
  return { score, rating, outcomes: places.map((at) => rules[at].outcome === 'confirmed') };
}

// The engine under `score`, which takes answers as the peers do: it looks up the ids that it knows.
const plan = planOf(bank);
const slots = spec.rules.map(({ id }) => plan.rulesById.get(id).slot);
function engine({ answers }) {
  const { tenths, rating, rules } = evaluate(plan, { answers, context: {}, decisions: [], asOf: AS_OF });
  return { score: tenths.score / 10, rating: rating.id, outcomes: slots.map((at) => rules[at].truth === TRUE) };
}

const ratings = new Set();
for (const response of responses) {
  const expected = ours(response);
  deepStrictEqual(engine(response), expected);
  deepStrictEqual(jsonLogic(response.answers), expected);
  deepStrictEqual(await jsonRules(response.answers), expected);
  ratings.add(expected.rating);
}
ok(ratings.size === RATINGS.length, 'the responses reach every rating');

/** How many responses each scores in a round, and how. The slow ones take a different share each round. */
const SCORERS = {
  'vendorvet, the engine': [1000, engine],
  'vendorvet, score()': [1000, ours],
  'json-logic-engine, compiled': [1000, ({ answers }) => jsonLogic(answers)],
  'json-rules-engine': [20, ({ answers }) => jsonRules(answers)],
  'vendorvet, with every explanation, as JSON': [20, (response) => JSON.stringify(scored(response))],
  'Only listing the keys of the answers': [1000, ({ answers }) => Object.keys(answers)],
};
const tasks = Object.entries(SCORERS).map(([name, [count, scorer]]) => [
  name,
  async (round) => {
    for (let at = round * count; at < (round + 1) * count; at += 1) {
      const result = scorer(responses[at % responses.length]);
      if (result instanceof Promise) await result;
    }
  },
]);
const times = await timeInTurns(Object.fromEntries(tasks), { warmUps: 10, rounds: 31 });
const each = (name, key = 'ms') => (1000 * times[name][key]) / SCORERS[name][0];

printHardware();
console.log(`All gave the same score, rating and rule outcomes for ${responses.length} different responses.`);
const names = Object.keys(SCORERS);
console.table(names.map((name) => ({ name, 'µs each': rounded(each(name)), 'CPU µs': rounded(each(name, 'cpuMs')) })));
const [logic, rules] = names.slice(2).map((name) => each(name));
for (const name of names.slice(0, 2)) {
  printTarget(`${name}: times as fast as compiled json-logic-engine`, logic / each(name), { atLeast: 1 });
  printTarget(`${name}: times as fast as json-rules-engine`, rules / each(name), { atLeast: 100 });
}

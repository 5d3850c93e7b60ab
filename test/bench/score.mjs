// Score, rating and rule outcomes for 200 questions and 50 rules, against json-logic-engine and json-rules-engine.
import { deepStrictEqual, ok } from 'node:assert';
import { loadBank, score } from '../../dist/index.js';
import { AS_OF, bankSpec, RATINGS, responseTo, writeBank } from './support/made-bank.mjs';
import { printHardware, printTarget, rounded, scratchFolder, timeInTurns } from './support/measure.mjs';
import { jsonLogicScorer, jsonRulesScorer } from './support/rule-peers.mjs';

const spec = bankSpec(200);
const bank = await loadBank(writeBank(spec, scratchFolder()));
const responses = Array.from({ length: 1000 }, (_, seed) => responseTo(spec, seed));
const [jsonLogic, jsonRules] = [jsonLogicScorer(spec), jsonRulesScorer(spec)];
const scored = (response) => score(bank, response, { asOf: AS_OF });

// A result lists its rules gravest first, and the peers give them as they were written.
const listed = scored(responses[0]).rules.map(({ id }) => id);
const places = spec.rules.map(({ id }) => listed.indexOf(id));
function ours(response) {
  const { score, rating, rules } = scored(response);
  return { score, rating, outcomes: places.map((at) => rules[at].outcome === 'confirmed') };
}

const ratings = new Set();
for (const response of responses) {
  const expected = ours(response);
  deepStrictEqual(jsonLogic(response.answers), expected);
  deepStrictEqual(await jsonRules(response.answers), expected);
  ratings.add(expected.rating);
}
ok(ratings.size === RATINGS.length, 'the responses reach every rating');

/** How many responses each scores in a round, and how. The slow ones take a different share each round. */
const SCORERS = {
  vendorvet: [1000, ours],
  'json-logic-engine, compiled': [1000, ({ answers }) => jsonLogic(answers)],
  'json-rules-engine': [20, ({ answers }) => jsonRules(answers)],
  'vendorvet, with every explanation, as JSON': [20, (response) => JSON.stringify(scored(response))],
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
const [own, logic, rules] = names.map((name) => each(name));
printTarget('Times as fast as compiled json-logic-engine', logic / own, { atLeast: 1 });
printTarget('Times as fast as json-rules-engine', rules / own, { atLeast: 100 });

// Score, rating and rule outcomes for 200 questions and 50 rules, against compiled json-logic-engine.
import { deepStrictEqual, ok } from 'node:assert';
import { loadBank, score } from '../../dist/index.js';
import { TRUE } from '../../dist/language/evaluate.js';
import { checkResponse } from '../../dist/scoring/check-response.js';
import { evaluate } from '../../dist/scoring/evaluate.js';
import { planOf } from '../../dist/scoring/plan.js';
import { jsonLogicScorer } from './support/json-logic-peer.mjs';
import { AS_OF, bankSpec, RATINGS, responseTo, writeBank } from './support/made-bank.mjs';
import { printHardware, printTarget, rounded, scratchFolder, timeInTurns } from './support/measure.mjs';

const spec = bankSpec(200);
const bank = await loadBank(writeBank(spec, scratchFolder()));
const responses = Array.from({ length: 1000 }, (_, seed) => responseTo(spec, seed));
const read = (response) => checkResponse(bank, response, {});
const cases = responses.map((response) => ({ response, checked: read(response).checked }));
const jsonLogic = jsonLogicScorer(spec);

// The peer gives the outcomes in the order in which the rules were written.
const slots = spec.rules.map(({ id }) => planOf(bank).rulesById.get(id).slot);
function evaluated(checked) {
  const { tenths, rating, rules } = evaluate({ checked, decisions: [], asOf: AS_OF });
  return { score: tenths.score / 10, rating: rating.id, outcomes: slots.map((slot) => rules[slot].truth === TRUE) };
}

const scored = (response) => score(bank, response, { asOf: AS_OF });

const ratings = new Set();
for (const { response, checked } of cases) {
  const expected = jsonLogic(response.answers);
  const result = scored(response);
  const outcomes = spec.rules.map(({ id }) => result.rules.find((rule) => rule.id === id).outcome === 'confirmed');
  deepStrictEqual({ score: result.score, rating: result.rating, outcomes }, expected);
  deepStrictEqual(evaluated(checked), expected);
  ratings.add(expected.rating);
}
ok(ratings.size === RATINGS.length, 'the responses reach every rating');

const OURS = 'vendorvet: evaluating read answers';
const PEER = 'json-logic-engine, compiled';
/** How many responses each takes in a round, and what it does. The slow ones take a different share each round. */
const STEPS = {
  [OURS]: [1000, ({ checked }) => evaluated(checked)],
  [PEER]: [1000, ({ response }) => jsonLogic(response.answers)],
  'vendorvet: reading a response': [200, ({ response }) => read(response)],
  'vendorvet: score(), with every explanation': [40, ({ response }) => scored(response)],
  'vendorvet: score(), as JSON': [40, ({ response }) => JSON.stringify(scored(response))],
};
const tasks = Object.entries(STEPS).map(([name, [count, step]]) => [
  name,
  (round) => {
    for (let at = round * count; at < (round + 1) * count; at += 1) step(cases[at % cases.length]);
  },
]);
const times = await timeInTurns(Object.fromEntries(tasks), { warmUps: 10, rounds: 31 });
const each = (name, key = 'ms') => (1000 * times[name][key]) / STEPS[name][0];

printHardware();
console.log(`Both gave the same score, rating and rule outcomes for ${cases.length} different responses.`);
console.table(
  Object.keys(STEPS).map((name) => ({ name, 'µs each': rounded(each(name)), 'CPU µs': rounded(each(name, 'cpuMs')) })),
);
printTarget('Evaluating: times as fast as compiled json-logic-engine', each(PEER) / each(OURS), { atLeast: 1 });

// Score, rating and rule outcomes for 200 questions and 50 rules, against json-logic-engine and json-rules-engine.
import { deepStrictEqual, ok } from 'node:assert';
import { loadBank } from '../../dist/bank/load-bank.js';
import { evaluate } from '../../dist/scoring/evaluate.js';
import { planOf } from '../../dist/scoring/plan.js';
import { evaluateFiles, score } from '../../dist/scoring/score.js';
import { AS_OF, bankSpec, RATINGS, responseTo, writeBank } from './support/made-bank.mjs';
import { printHardware, printTarget, rounded, scratchFolder, timeInTurns } from './support/measure.mjs';
import { jsonLogicScorer, jsonRulesScorer } from './support/rule-peers.mjs';

const spec = bankSpec(200);
const bank = await loadBank(writeBank(spec, scratchFolder()));
const plan = planOf(bank);
const responses = Array.from({ length: 1000 }, (_, seed) => responseTo(spec, seed));
const [jsonLogic, jsonRules] = [jsonLogicScorer(spec), jsonRulesScorer(spec)];
const evaluated = (answers) => evaluate(plan, { answers, context: {}, decisions: [], asOf: AS_OF });

const ratings = new Set();
for (const response of responses) {
  const theirs = jsonLogic(response.answers);
  deepStrictEqual(await jsonRules(response.answers), theirs);
  const result = score(bank, response, { asOf: AS_OF });
  const outcomes = spec.rules.map(({ id }) => result.rules.find((rule) => rule.id === id).outcome === 'confirmed');
  deepStrictEqual({ score: result.score, rating: result.rating, outcomes }, theirs);
  const { total, rating, rules } = evaluated(response.answers);
  const truths = spec.rules.map(({ id }) => rules[plan.rulesById.get(id).slot].truth === 2);
  deepStrictEqual({ score: total.tenths.score / 10, rating: rating.id, outcomes: truths }, theirs);
  ratings.add(theirs.rating);
}
ok(ratings.size === RATINGS.length, 'the responses reach every rating');

/** How many responses each scores in a round, and how. The slow ones take a different share each round. */
const SCORERS = {
  'vendorvet: evaluate': [1000, ({ answers }) => evaluated(answers)],
  'json-logic-engine, compiled': [1000, ({ answers }) => jsonLogic(answers)],
  'json-rules-engine': [20, ({ answers }) => jsonRules(answers)],
  'vendorvet: with checks and warnings': [200, (response) => evaluateFiles(bank, response, { asOf: AS_OF })],
  'vendorvet: score(), fully explained': [20, (response) => score(bank, response, { asOf: AS_OF })],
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
const [ours, logic, rules] = names.map((name) => each(name));
printTarget('Times as fast as compiled json-logic-engine', logic / ours, { atLeast: 1 });
printTarget('Times as fast as json-rules-engine', rules / ours, { atLeast: 100 });

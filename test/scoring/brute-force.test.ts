import { describe, expect, it } from 'vitest';
import { advise } from '../../src/scoring/advise.js';
import { analyse } from '../../src/scoring/analyse.js';
import { AS_OF, build, responseTo, sound } from '../support/banks.js';
import {
  allQuestions,
  allRules,
  filesOf,
  forRandom,
  randomBank,
  randomInputs,
  VALUES,
} from '../support/generated-banks.js';
import { reference } from '../support/reference.js';
import { byTier, SCALED } from '../support/tiers.js';

/** Every way of choosing one item from each list. */
const product = (lists) =>
  lists.reduce((ways, list) => ways.flatMap((way) => list.map((item) => [...way, item])), [[]]);
const everyValuation = (fields) =>
  product(fields.map(({ id, type }) => VALUES[type].map((value) => [id, value]))).map(Object.fromEntries);

/** The inputs after changes of the form { question, value, grade }. A new answer loses the old one's decisions. */
function changed(inputs, changes) {
  let { answers, decisions } = inputs;
  for (const { question, value, grade } of changes) {
    if (value !== undefined) answers = { ...answers, [question]: value };
    decisions = decisions.filter(
      (decision) => decision.question !== question || (value === undefined && decision.action !== 'grade'),
    );
    if (grade !== undefined) decisions = [...decisions, { question, action: 'grade', points: grade }];
  }
  return { ...inputs, answers, decisions };
}

describe('against brute force on small random banks', SCALED, () => {
  it('advise finds exactly the fewest changes, and they pass', () => {
    const sizes = new Set();
    forRandom(byTier(100, 400), (d) => {
      const spec = randomBank(d, { most: d.pick([3, 4]), includes: false });
      const bank = sound(filesOf(spec));
      const inputs = randomInputs(d, spec);
      const contradictions = (result) => result.blockers.filter((blocker) => blocker.startsWith('contradiction'));
      const before = contradictions(reference(spec, inputs));
      const works = (changes) => {
        const result = reference(spec, changed(inputs, changes));
        return result.verdict === 'pass' && contradictions(result).every((blocker) => before.includes(blocker));
      };
      const ways = allQuestions(spec).map(({ id: question, type, score }) => {
        const grade = score?.table === 'review' ? 10 : undefined;
        return [
          undefined,
          ...(grade ? [{ question, grade }] : []),
          ...VALUES[type].map((value) => ({ question, value, grade })),
        ];
      });
      const fewest = product(ways)
        .map((way) => way.filter(Boolean))
        .sort((a, b) => a.length - b.length)
        .find(works)?.length;

      const review = { decisions: inputs.decisions.map((decision) => ({ ...decision, reason: 'Because.' })) };
      const advice = advise(bank, responseTo(bank, inputs.answers), { context: inputs.context, review, asOf: AS_OF });
      expect([advice.fewest, advice.after ? advice.changes.length : undefined]).toEqual([true, fewest]);
      sizes.add(fewest);
      if (!advice.after) return;
      const isText = (id) => allQuestions(spec).some((question) => question.id === id && question.type === 'text');
      const proposed = advice.changes.map(({ question, value, grade, kind }) => ({
        question,
        grade: grade ?? undefined,
        value: value ?? (isText(question) && kind === 'answer' ? 'Some words.' : undefined),
      }));
      expect(works(proposed)).toBe(true);
      expect(advice.after.score).toBe(reference(spec, changed(inputs, proposed)).score);
    });
    expect([...sizes]).toEqual(expect.arrayContaining([undefined, 0, 1, 2, 3]));
  });

  it('check finds exactly the dead rules, the hidden questions and the contexts that nobody passes', () => {
    const seen = new Set();
    forRandom(byTier(50, 250), (d) => {
      const spec = randomBank(d, { most: d.pick([3, 4]), includes: false });
      const questions = allQuestions(spec);
      const decisions = questions.map(({ id }) => ({ question: id, action: 'grade', points: 10 }));
      const contexts = everyValuation(spec.facts).map((context) => ({
        context,
        results: everyValuation(questions).map((answers) => reference(spec, { answers, context, decisions })),
      }));
      const results = contexts.flatMap((each) => each.results);
      const { bank, places } = build(filesOf(spec));
      const found = analyse(bank, places);
      const quoted = (code) =>
        found.filter((problem) => problem.code === code).map(({ message }) => /`(.*?)`/.exec(message)?.[1]);
      const rulesNever = (outcome) =>
        allRules(spec)
          .filter(({ id }) => results.every(({ outcomes }) => outcomes[id] !== outcome))
          .map(({ id }) => id);

      expect(quoted('not-determined')).toEqual([]);
      expect(quoted('never-fires').sort()).toEqual(rulesNever('confirmed'));
      expect(quoted('always-fires').sort()).toEqual(rulesNever('clear'));
      const hidden = quoted('never-shown').flatMap(
        (id) => spec.sections.find((section) => section.id === id)?.questions.map((question) => question.id) ?? id,
      );
      expect(hidden).toEqual(
        questions.map(({ id }) => id).filter((id) => results.every(({ states }) => states[id] !== 'answered')),
      );
      for (const { context, results: inContext } of contexts) {
        const facts = Object.entries(context).map(([id, value]) => `buyer.${id} is ${value}`);
        const isReported = quoted('nobody-passes').some((pattern) =>
          (pattern?.split(' and ') ?? []).every((fact) => facts.includes(fact)),
        );
        expect(isReported, facts.join()).toBe(inContext.every(({ verdict }) => verdict !== 'pass'));
      }
      for (const { code } of found) seen.add(code);
    });
    expect(seen.size, 'all four kinds of warning came up').toBe(4);
  });
});

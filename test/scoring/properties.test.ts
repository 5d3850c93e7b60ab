import { describe, expect, it } from 'vitest';
import { shownQuestions } from '../../src/forms/follow-ups.js';
import { formOf } from '../../src/forms/form.js';
import { readAnswer } from '../../src/scoring/answer.js';
import { AS_OF, bankWith, byId, scored, sound } from '../support/banks.js';
import {
  allQuestions,
  filesOf,
  forRandom,
  randomBank,
  randomInputs,
  SILENCES,
  VALUES,
} from '../support/generated-banks.js';
import { reference } from '../support/reference.js';
import { byTier, SCALED } from '../support/tiers.js';

const HIDDEN = ['out_of_scope', 'not_asked', 'awaiting'];

function randomCase(d) {
  const spec = randomBank(d);
  const bank = sound(filesOf(spec));
  const inputs = randomInputs(d, spec);
  return { spec, bank, inputs, result: scored(bank, inputs.answers, inputs) };
}

function isAtMost(exact, other) {
  const [[a, b], [c, d]] = [exact, other].map((text) => (text ?? '0/1').split('/').map(BigInt));
  return a * d <= c * b;
}

describe('for random banks and responses', SCALED, () => {
  it('the scorer agrees with the slow, obvious one', () => {
    const seen = new Set();
    forRandom(byTier(200, 1500), (d) => {
      const { spec, inputs, result } = randomCase(d);
      const { score, exact, rating, verdict, best_case } = result;
      expect({
        score,
        exact,
        rating,
        verdict,
        best_case,
        sections: byId(result.sections, 'score'),
        states: byId(result.questions, 'state'),
        points: byId(result.questions, 'points'),
        outcomes: byId(result.rules, 'outcome'),
        blockers: result.blockers.map(({ kind, id }) => `${kind} ${id}`).sort(),
      }).toEqual(reference(spec, inputs));
      for (const word of [verdict, ...result.questions.map(({ state }) => state)]) seen.add(word);
    });
    expect(seen.size, 'all eleven states and three verdicts came up').toBe(14);
  });

  it('erasing an answer never raises the score or the rating', () => {
    forRandom(byTier(100, 1000), (d) => {
      const { spec, bank, inputs, result } = randomCase(d);
      const rank = ({ rating }) => (rating ? result.ratings.findIndex(({ id }) => id === rating) : 3);
      for (const { id } of allQuestions(spec)) {
        const isAccepted = inputs.decisions.some(
          ({ question, action }) => question === id && action === 'accept_not_applicable',
        );
        const silence = d.pick(isAccepted ? SILENCES.slice(0, -1) : SILENCES);
        const erased = scored(bank, { ...inputs.answers, [id]: silence }, inputs);
        expect(isAtMost(erased.exact, result.exact), `erasing ${id}`).toBe(true);
        expect(rank(erased)).toBeGreaterThanOrEqual(rank(result));
      }
    });
  });

  it('the order of statements and of decisions changes nothing', () => {
    forRandom(byTier(50, 500), (d) => {
      const { spec, inputs, result } = randomCase(d);
      const shuffled = scored(sound(filesOf(spec, d.shuffled)), inputs.answers, {
        ...inputs,
        decisions: d.shuffled(inputs.decisions),
      });
      const unordered = { bank: undefined, decisions: undefined, warnings: undefined };
      expect({ ...shuffled, ...unordered }).toEqual({ ...result, ...unordered });
    });
  });

  it('hidden answers change nothing', () => {
    forRandom(byTier(50, 500), (d) => {
      const { bank, inputs, result } = randomCase(d);
      const hidden = result.questions.filter(({ state }) => HIDDEN.includes(state));
      const others = Object.fromEntries(hidden.map(({ id, type }) => [id, d.pick([...VALUES[type], ...SILENCES])]));
      const changed = scored(bank, { ...inputs.answers, ...others }, inputs);
      expect({ ...changed, warnings: undefined }).toEqual({ ...result, warnings: undefined });
    });
  });

  it('the form shows exactly the questions that the scorer asks', () => {
    forRandom(byTier(50, 500), (d) => {
      const { bank, inputs } = randomCase(d);
      const questions = formOf(bank, inputs).form.sections.flatMap((section) => section.questions);
      const shown = shownQuestions(questions)(
        (question) => readAnswer(inputs.answers[question.id], question, AS_OF),
        AS_OF,
      );
      const asked = scored(bank, inputs.answers, { context: inputs.context }).questions.filter(
        ({ state }) => !HIDDEN.includes(state),
      );
      expect([...shown]).toEqual(asked.map(({ id }) => id));
    });
  });

  it('every rule that is not clear has a cause, and only one that is not ruled out has an open cause', () => {
    forRandom(byTier(50, 500), (d) => {
      for (const { outcome, causes } of randomCase(d).result.rules) {
        expect(causes.length > 0).toBe(outcome !== 'clear');
        expect(causes.some(({ open }) => open)).toBe(outcome === 'not_ruled_out');
      }
    });
  });
});

it('a blank does not earn the `not asked` points that an excused answer would have taken out of the maximum', () => {
  const bank = bankWith(
    [
      { id: 'gate' },
      { id: 'gpus', show_if: 'gate is yes' },
      { id: 'cached' },
      { id: 'wiped', show_if: 'gpus is yes and cached is yes' },
      { id: 'tested' },
    ],
    'score wiped: yes = 10, no = 0, not asked = 10\nscore tested: yes = 10, no = 0',
  );
  const answers = {
    gate: 'yes',
    gpus: { status: 'not_applicable' },
    cached: { status: 'not_applicable' },
    tested: 'no',
  };
  const decisions = ['gpus', 'cached'].map((question) => ({ question, action: 'accept_not_applicable' }));
  expect(scored(bank, answers, { decisions }).score).toBe(0);
  const erased = scored(bank, { ...answers, gate: undefined }, { decisions });
  expect([erased.score, byId(erased.questions, 'state').wiped]).toEqual([0, 'awaiting']);
});

import { expect, it } from 'vitest';
import { Decisions } from '../../src/scoring/decisions.js';
import { evaluate } from '../../src/scoring/evaluate.js';
import { planOf } from '../../src/scoring/plan.js';
import { shownStanding } from '../../src/scoring/states.js';
import { shortCutsOf, tidyStanding } from '../../src/scoring/tidy-standings.js';
import { AS_OF, bankWith, byId, scored } from '../support/banks.js';

const options = ['a', 'b', 'none', 'na'];
const FIELDS = {
  yes_no: [{}, 'yes = 10, no = 0'],
  choice: [{ options }, 'a = 10, b = 4, none = 0, na = 0'],
  multi_choice: [{ options }, 'a = 7, b = 4, none = 0, na = 0'],
  number: [{ min: 0, max: 90 }, 'up to 30 = 10, more = 2'],
  date: [{}, 'within 12 months = 10, older = 1'],
  text: [{}, 'by review'],
};
const VALUES = [
  'yes',
  'no',
  'Yes',
  'a',
  'b',
  'na',
  'N/A',
  '',
  ' ',
  '30',
  true,
  null,
  undefined,
  {},
  0,
  -0,
  -1,
  30,
  30.5,
  90,
  91,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  AS_OF,
  '2027-01-16',
  '2026-01-15',
  '2026-01-14',
  '2026-02-29',
  '2024-02-29',
  '15.01.2026',
  [],
  ['a'],
  ['a', 'b'],
  ['b', 'a'],
  ['a', 'a'],
  ['none'],
  ['a', 'none'],
  ['a', 'c'],
  ['a', ''],
];
const NOTES = [{}, { status: 'declined' }, { comment: 'Why' }, { source: 'A page' }, { proposed: 'a' }];
const evidence = [{ name: 'a.pdf', sha256: 'a'.repeat(64) }];
const ENTRIES = VALUES.flatMap((value) => [value, ...[...NOTES, { evidence }].map((notes) => ({ value, ...notes }))]);

it('takes the short cut only to where the long way leads', () => {
  const questions = Object.entries(FIELDS).flatMap(([type, [rest]]) => [
    { id: `scored_${type}`, type, ...rest },
    { id: `informative_${type}`, type, ...rest, min: undefined, max: undefined },
  ]);
  const rules = Object.entries(FIELDS).map(([type, [, table]]) => `score scored_${type}: ${table}`);
  const plan = planOf(bankWith(questions, rules.join('\n')));
  const decisions = new Decisions([], plan, AS_OF);
  const taken = new Set();
  for (const cut of shortCutsOf(plan)) {
    for (const entry of ENTRIES) {
      const standing = tidyStanding(cut, entry, AS_OF);
      if (!standing) continue;
      taken.add(cut.type);
      expect(standing).toEqual(shownStanding(cut.planned, entry, decisions, AS_OF));
    }
  }
  expect([...taken]).toEqual(['yes_no', 'choice', 'multi_choice', 'number', 'date']);
});

it('finds no answer to a question called constructor in an object that has none', () => {
  const bank = bankWith([{ id: 'constructor' }], 'score constructor: yes = 10, no = 0');
  const inputs = { answers: {}, context: {}, decisions: [], asOf: AS_OF };
  expect(evaluate(planOf(bank), inputs).questionStates[0].state).toBe('unanswered');
  expect(byId(scored(bank, { constructor: 'yes' }).questions, 'points')).toEqual({ constructor: 10 });
});

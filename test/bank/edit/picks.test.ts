import { expect, it } from 'vitest';
import { banksIn } from '../../../src/bank/bank.js';
import { conditionInWords } from '../../../src/bank/condition-words.js';
import { pickablesFor } from '../../../src/bank/edit/pickables.js';
import { loadBank } from '../../../src/bank/load-bank.js';
import { readPicks, writePicks } from '../../../src/language/picks.js';
import { bankWith, build, filesFor } from '../../support/banks.js';

const QUESTIONS = [
  { id: 'copies' },
  { id: 'place', options: ['here', 'fix', 'within'] },
  { id: 'guards', type: 'multi_choice', options: ['lock', 'none'] },
  { id: 'kept', type: 'number', unit: 'days' },
  { id: 'promised', type: 'number', unit: 'days' },
  { id: 'tested', type: 'date' },
  { id: 'home', type: 'country' },
  { id: 'sites', type: 'table', columns: [{ id: 'until', label: 'Until', type: 'date' }] },
];
const DEFINITIONS = 'define bare: copies is no and kept is 1\nlist near: DE, FR\nscore copies: yes = 10, no = 0\n';
const capWhen = (when) =>
  bankWith(QUESTIONS, `${DEFINITIONS}cap limit at fair "Limit" when ${when} fix "Mend it."`, {
    context: [{ id: 'big' }],
  });
const pickables = pickablesFor(capWhen('bare'), { in: 'cap', definitions: ['bare'] });

it.each([
  ['buyer.big is yes', 'our answer to “About big?” is “Yes”', true],
  ['place is none of (here, fix)', '“About place?” is anything but “Label here” or “Label fix”', true],
  ['guards lacks lock', '“About guards?” does not include “Label lock”', true],
  ['kept is more than 30 days', '“About kept?” is more than 30 days', true],
  ['tested is older than 1 month', '“About tested?” is older than 1 month', true],
  ['tested has ended', '“About tested?” is in the past', true],
  ['sites has no evidence', '“About sites?” is answered without evidence', true],
  ['section main scores below 70.5', 'the score of “Main” is below 70.5', true],
  ['any finding is at least high', 'a finding of high severity or worse is open', true],
  ['at least 3 findings are at least low', 'at least 3 findings of low severity or worse are open', true],
  ['bare or home is DE', '(“About copies?” is “No”, and “About kept?” is 1 day), or “About home?” is Germany', true],
  ['home is in near', '“About home?” is Germany or France', false],
  ['kept is promised', '“About kept?” is “About promised?”', false],
  [
    'any row of sites has (until has not ended)',
    '“About sites?” has a row in which “Until” is blank or still to come',
    false,
  ],
])('reads `%s` as a sentence', (when, words, isPickable) => {
  const bank = capWhen(when);
  expect(conditionInWords(bank.rules[0].when, bank)).toBe(words);
  const picks = readPicks(when, pickables);
  expect(picks !== undefined).toBe(isPickable);
  if (picks) expect(capWhen(writePicks(picks, pickables)).rules).toEqual(bank.rules);
});

it('offers only what the checker takes, and reads back what was picked', () => {
  const tests = pickables.flatMap(({ id: subject, tests, options }) =>
    tests.flatMap(({ id: test, takes }) => {
      const values = { nothing: [[]], number: [['3']] }[takes] ?? options.slice(0, 3).map(({ id }) => [id]);
      return values.map((each) => ({ subject, test, values: each }));
    }),
  );
  const when = writePicks({ join: 'or', tests }, pickables);
  expect(capWhen(when).rules[0].when.parts).toHaveLength(tests.length);
  expect(readPicks(when, pickables)).toEqual({ join: 'or', tests });
});

it('never drops a test that lacks its answer', () => {
  const tests = [
    { subject: 'copies', test: 'is _', values: ['no'] },
    { subject: 'kept', test: 'is _', values: ['1 or copies is yes'] },
  ];
  const when = writePicks({ join: 'and', tests }, pickables);
  expect(build(filesFor(QUESTIONS, `knockout out "Out" when ${when}`)).diagnostics).toMatchObject([{ code: 'syntax' }]);
});

it('offers a follow-up the earlier questions, and a scope the facts', () => {
  const ids = (site) => pickablesFor(capWhen('bare'), site).map(({ id }) => id);
  expect(ids({ in: 'show_if', question: 'home' })).toEqual(['copies', 'place', 'guards', 'kept', 'promised']);
  expect(ids({ in: 'ask_when' })).toEqual(['buyer.big']);
});

it('leaves no id in the sentence of a shipped rule', async () => {
  const bank = await loadBank('vendor-standard');
  const sentences = banksIn(bank).flatMap(({ rules }) => rules.map(({ when }) => conditionInWords(when, bank)));
  expect(sentences.filter((words) => /\w_\w/.test(words.replace(/“[^”]* [^”]*”/g, '')))).toEqual([]);
});

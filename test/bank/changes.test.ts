import { expect, it } from 'vitest';
import { compareBanks, reusesIds } from '../../src/bank/changes/compare.js';
import { nextVersion } from '../../src/bank/changes/versions.js';
import { sound } from '../support/banks.js';
import { smallBank } from '../workflow/drafts/editing.js';

const BASE = {
  ...smallBank(),
  'clauses.yaml': 'clauses:\n  - { id: keep_logs, title: Logs, text: Keep logs. }\n',
};
BASE['scoring.rules'] += 'define blind: logs is never\nfinding no_logs high "No logs"\n  when blind\n';

const edited = (...replacements) =>
  sound(
    Object.fromEntries(
      Object.entries(BASE).map(([path, text]) => [
        path,
        replacements.reduce((each, [from, to]) => each.replace(from, to), text),
      ]),
    ),
  );

const LOGS = '“How long are logs kept?”';

it.each([
  ['# Ours.', '# Theirs.', [], '1.0.1'],
  ['logs kept', 'logs held', ['Changed the wording of the question “How long are logs held?”'], '1.0.1'],
  ['Not at all', 'Never', [`Changed the wording of the option “Never” of ${LOGS}`], '1.0.1'],
  [/( +- \{ id: year.*\n)(.*\n)/, '$2$1', [`Changed the order within the question ${LOGS}`], '1.0.1'],
  ['      - id: logs', '      - { id: why, type: text, text: Why? }\n$&', ['Added the question “Why?”'], '1.1.0'],
  ['blind: logs is never', 'blind: logs is year', ['Changed the condition of the finding “No logs”'], '1.1.0'],
  ['no_logs high', 'no_logs low', ['Changed the severity of the finding “No logs”'], '1.1.0'],
  [
    /finding.*\n.*\n/,
    'verify mfa when blind\n',
    ['Added the key answer “Do you require MFA?”', 'Removed the finding “No logs”'],
    '1.1.0',
  ],
  ['from 50', 'from 55.5', ['Changed the lowest score of the rating “Good”'], '1.1.0'],
  ['Keep logs.', 'Keep all logs.', ['Changed the text of the clause “Logs”'], '1.1.0'],
  ['sections:', 'respondent: buyer\nsections:', ['Changed the respondent of the bank'], '2.0.0'],
])('tells of %s becoming %s', (from, to, texts, version) => {
  const changes = compareBanks(edited(), edited([from, to]));
  expect(changes.map(({ text }) => text)).toEqual(texts);
  expect(nextVersion('1.0.0', changes, ['1.0.0'])).toBe(version);
});

it('counts on any scheme of versions, past those that are taken', () => {
  expect(['1.0.9', '2027/09', 'spring', '3'].map((version) => nextVersion(version, [], ['4']))).toEqual([
    '1.0.10',
    '2027/10',
    'spring.1',
    '5',
  ]);
});

it('notices an id that comes back with another meaning', () => {
  const withExtra = (question) => edited(['      - id: logs', `      - { id: extra, ${question} }\n$&`]);
  const old = withExtra('type: text, text: Why?');
  expect([withExtra('type: date, text: When?'), old].map((later) => reusesIds(old, edited(), later))).toEqual([
    true,
    false,
  ]);
});

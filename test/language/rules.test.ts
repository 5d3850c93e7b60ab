import { describe, expect, it } from 'vitest';
import { formatDiagnostic } from '../../src/base/diagnostic.js';
import { bankWith, build, byId, filesFor, sampleFiles, scored } from '../support/banks.js';
import { forRandom } from '../support/dice.js';
import { byTier, SCALED } from '../support/tiers.js';

const QUESTIONS = [
  { id: 'a', code: 'A-01' },
  { id: 'scope', options: ['ours', 'none', 'more', 'not', 'one', 'within'] },
  { id: 'ticks', type: 'multi_choice', options: ['x', 'y'] },
  { id: 'hours', type: 'number', unit: 'hours' },
  { id: 'tested', type: 'date' },
  { id: 'words', type: 'text' },
  { id: 'days', type: 'number', unit: 'days' },
  { id: 'ends', type: 'date', future: true },
  { id: 'sites', type: 'table', columns: [{ id: 'country', type: 'country' }] },
];
const problemsIn = (rules) => build(filesFor(QUESTIONS, rules, { context: [{ id: 'personal' }] })).diagnostics;
const marked = ({ excerpt }) => {
  const [line, marks] = excerpt.split('\n');
  return line.slice(marks.indexOf('^'), marks.length);
};

describe('a mistake in the rules gets one error, at the offending word', () => {
  it.each([
    ['scor a: yes = 10, no = 0', 'scor', 'Did you mean `score`?'],
    ['propsed score a: yes = 10, no = 0', 'propsed', 'Did you mean `proposed`?'],
    ['proposed finding f low "F" when a is no', 'finding', '`score` or `knockout`'],
    ['score a: yes = 10 no = 0', 'no', 'a comma'],
    ['score a: yes = 7.5, no = 0', '7.5', 'whole numbers'],
    ['score a: yes = -1, no = 0', '-1', 'from 0 to 10'],
    ['score a weight 0: yes = 1, no = 0', '0', 'above 0'],
    ['score a weight 1.005: yes = 1, no = 0', '1.005', 'two decimals'],
    ['score a weight 1,5: yes = 1, no = 0', ',', '1.5'],
    ['score A-01: yes = 1, no = 0', 'A-01', 'use the id, `a`'],
    ['score a: yes = 1, no = 0, by review', 'yes', 'Remove one or the other'],
    ['score words: good = 10', 'good', 'by review'],
    ['score hours: up to 1,000 = 10, more = 0', ',', 'without commas'],
    ['score hours: up to 1 = 10', 'hours', 'more = 0'],
    ['score hours: more = 0, up to 1 = 10', 'up to', 'comes last'],
    ['score hours: up to 1 = 10, up to 1 = 5, more = 0', '1', 'never applies'],
    ['score tested: within 2 months = 10, within 30 days = 5, older = 0', '30', 'never applies'],
    ['score tested: up to 2 = 10, older = 0', 'up to', 'within 12 months'],
    ['finding f hihg "T" when a is no', 'hihg', 'Did you mean `high`?'],
    ['finding f high "T"', '"T"', '`when`'],
    ['finding f high "T\n  when a is no', '"T', 'no closing quote'],
    ["finding f high 'T' when a is no", "'", 'straight double quotes'],
    ['finding f high "T"\nwhen a is no', 'when', 'indent it'],
    ['finding f high "T" when a is no\n  score a: yes = 1, no = 0', 'score', 'remove the indentation'],
    ['finding Bad-Name high "T" when a is no', 'Bad-Name', 'cannot be an id'],
    ['finding f high "T" when any finding is at least low', 'any finding', 'Only a cap'],
    ['define d: any row of sites has (contry is DE)', 'contry', 'Did you mean `country`?'],
    ['define d: any row of sites has country is DE', 'country', 'a condition'],
    ['define d: any row of a has (a is no)', 'a', '`is yes`'],
    ['define d: any row of sites has (any row of sites has (country is DE))', 'any row', 'inside another'],
    ['define d: any row of sites has (country has no evidence)', 'has no evidence', 'Only a question'],
    ['define d: any row of sites has (country is EU)', 'EU', 'is not a country'],
    ['define d: sites is yes', 'is', 'any row of'],
    ['list near: DE\ndefine d: any row of sites has (country is in naer)', 'naer', 'Did you mean `near`?'],
    [
      'list near: DE, Atlantis\ndefine d: any row of sites has (country is in near)',
      'near',
      '`Atlantis` is not a country',
    ],
    ['list near: DE FR', 'FR', 'a comma'],
    ['define d: hours is more than days', 'days', 'Give both one unit'],
    ['define d: hours is not days', 'days', 'Give both one unit'],
    ['define d: hours is at most tested', 'tested', 'a number with a number'],
    ['define d: hours has not ended', 'has not ended', 'tests a column of dates'],
    ['define d: hours has ended', 'has ended', 'does not fit'],
    ['define d: section mian scores below 70', 'mian', 'Did you mean `main`?'],
    ['define d: total scores below 0', '0', 'above 0'],
    ['define d: total scores above 70', 'above', '`scores below`'],
    ['define d: at least 2 findings are at least low', 'at least', 'Only a cap'],
    ['cap c at fair "T" when at least 0 findings are at least low', '0', 'from 1 up'],
    ['cap c at fair "T" when a is no group g', 'group', 'Only a finding'],
    ['score ends: within 2 months = 10, later = 0', 'within', 'ends within 90 days'],
    ['adjust weight a 2', 'weight', '`score`, `section` or `finding`'],
    ['define d: hours > 3', '>', '`is more than`'],
    ['define d: a is no AND a is yes', 'AND', 'lower case'],
    ['define d: not a is yes', 'not', 'no general `not`'],
    ['define d: a is answered', 'answered', 'cannot read whether'],
    ['define d: a has expired', 'expired', '`ended` or `no evidence`'],
    ['define d: a is "yes"', '"yes"', 'without quotes'],
    ['define d: personal is yes', 'personal', '`buyer.personal`'],
    ['define d: a', 'a', 'needs a test'],
    ['define d: (a is yes', 'yes', 'closing `)`'],
    ['define d: ticks is x', 'is', '`includes` or `lacks`'],
    ['define d: words is good', 'is', 'cannot read it'],
    ['define d: tested is within 1.5 months', '1.5', 'whole number'],
    ['define a: hours is 1', 'a', 'a question'],
    ['define d: e\ndefine e: d\ndefine f: d and e', 'd', 'd → e → d'],
    ['define d: a is\nfinding f low "T" when d', 'is', 'missing'],
    ['rating a from 50\nrating b from 0 passes', 'b', '`a` above it does not'],
    ['rating a from 50.25 passes\nrating b from 0', '50.25', 'one decimal'],
    ['rating a from 0 passes\nrating b from 0', '0', 'same score'],
  ])('%j', (rules, word, message) => {
    const problems = problemsIn(rules);
    expect(problems).toMatchObject([
      { severity: 'error', file: 'scoring.rules', message: expect.stringContaining(message) },
    ]);
    expect(marked(problems[0])).toBe(word);
  });
});

it('reports every problem, in order, across syntax errors', () => {
  const problems = problemsIn('score a yes\ndefine d: scope is our and b is yes\n???\nscore hours: more = 12');
  expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
    '1 syntax',
    '2 unknown-option',
    '2 unknown-question',
    '3 syntax',
    '4 bad-number',
  ]);
});

it('prints a diagnostic with its place, a suggestion and the source', () => {
  expect(problemsIn('\ndefine d: scope is our').map(formatDiagnostic)).toEqual([
    [
      'scoring.rules:2:20 error unknown-option',
      '  `scope` has no option `our`. Did you mean `ours`?',
      '  2 | define d: scope is our',
      '    |                    ^^^',
    ].join('\n'),
  ]);
});

it('lets options be named like keywords', () => {
  const ids = ['none', 'more', 'not', 'one', 'within'];
  const rules = [
    `score scope: ours = 0, ${ids.map((id, index) => `${id} = ${index}`)}`,
    ...ids.map((id) => `finding is_${id} low "T" when scope is ${id} and a is yes`),
  ];
  const bank = bankWith(QUESTIONS, rules.join('\n'));
  for (const [index, id] of ids.entries()) {
    const result = scored(bank, { a: 'yes', scope: id });
    expect([
      result.score,
      result.rules.filter(({ outcome }) => outcome === 'confirmed').map((rule) => rule.id),
    ]).toEqual([index * 10, [`is_${id}`]]);
  }
});

it('reads comments, escapes, joined texts, tabs and no-break spaces', () => {
  const bank = bankWith(
    QUESTIONS,
    'finding f low "Says \\"#1\\"," # why\n# between\n\n\t"twice"\n\u00A0 when hours is 1 hour',
  );
  expect(scored(bank, { hours: 1 }).rules).toMatchObject([{ title: 'Says "#1", twice', outcome: 'confirmed' }]);
});

describe('definitions', () => {
  const chain = (length, body) => Array.from({ length }, (_, i) => `define d${i + 1}: ${body(`d${i}`)}`);

  it('are evaluated once each, however often they are used', () => {
    const rules = [
      'define d0: a is yes',
      ...chain(15, (name) => new Array(8).fill(name).join(' and ')),
      'finding f low "T" when d15',
    ];
    expect(byId(scored(bankWith(QUESTIONS, rules.join('\n')), { a: 'yes' }).rules, 'outcome')).toEqual({
      f: 'confirmed',
    });
  });

  it.each([
    ['first to last', (list) => list],
    ['last to first', (list) => list.toReversed()],
  ])('nest at most 32 deep, written %s', (_, order) => {
    const codes = (length) => [
      ...new Set(
        problemsIn(order(['define d0: a is yes', ...chain(length - 1, (name) => name)]).join('\n')).map(
          ({ code }) => code,
        ),
      ),
    ];
    expect([codes(32), codes(33), codes(5000)]).toEqual([[], ['limit-exceeded'], ['limit-exceeded']]);
  });
});

it('answers any damage to a bank with diagnostics, never an exception', SCALED, () => {
  const pieces = [
    '',
    '\n',
    '  ',
    '"',
    '(',
    ')',
    ',',
    ':',
    '-',
    '#',
    '{',
    '[',
    '&a ',
    '*a',
    ' is ',
    ' not ',
    ' or ',
    '9'.repeat(400),
    '\u0000',
    'null',
    '__proto__',
  ];
  const runs = byTier(300, 1500);
  let refused = 0;
  forRandom(runs, (d) => {
    const files = sampleFiles();
    const name = d.pick(Object.keys(files));
    d.some(1, 3, () => {
      const at = d.int(0, files[name].length);
      files[name] = files[name].slice(0, at) + d.pick(pieces) + files[name].slice(at + d.pick([0, 1, 5, 40]));
    });
    const { bank, diagnostics } = build(files);
    for (const { file, line, column, message } of diagnostics) {
      expect([file in files, line > 0, column > 0]).toEqual([true, true, true]);
      expect(message).not.toMatch(/undefined|\[object|NaN|must match|must NOT|schema/);
    }
    if (bank) expect(scored(bank, {}).passes).toBe(false);
    else refused += 1;
  });
  expect(refused).toBeGreaterThan((runs * 2) / 3);
});

it.each([
  'any row of sites has (country is DE)',
  'hours is more than hours',
  'hours is hours',
  'scope is in some',
  'a has no evidence',
  'total scores below 50',
  'ends has ended',
])('keeps `%s` out of show_if', (condition) => {
  const { diagnostics } = build(filesFor([...QUESTIONS, { id: 'last', show_if: condition }], 'list some: ours'));
  expect(diagnostics).toMatchObject([{ code: 'not-readable-here', file: 'bank.yaml' }]);
});

it.each(['total scores below 50', 'weak', 'a has no evidence'])('keeps `%s` out of ask_when', (condition) => {
  const files = filesFor([...QUESTIONS, { id: 'last', ask_when: condition }], 'define weak: total scores below 50');
  expect(build(files).diagnostics).toMatchObject([{ code: 'not-readable-here', file: 'bank.yaml' }]);
});

it('takes `proposed` for a mark before a statement, and for an id anywhere else', () => {
  const questions = [{ id: 'a' }, { id: 'proposed', options: ['proposed', 'done'] }];
  const rules = [
    'proposed score a: yes = 10, no = 0',
    'score proposed:\n  proposed = 0, done = 10',
    'proposed knockout out "Out" when a is no',
    'knockout proposed "Only proposed" when proposed is proposed',
  ];
  const { bank } = build(filesFor(questions, rules.join('\n')));
  expect([...bank.scorings].filter(([, { isProposed }]) => isProposed).map(([id]) => id)).toEqual(['a']);
  expect(bank.rules.filter(({ isProposed }) => isProposed).map(({ id }) => id)).toEqual(['out']);
});

import { expect, it } from 'vitest';
import { changeClause } from '../../../src/bank/edit/judging/edit-clauses.js';
import { changeKeyAnswers, changeRule } from '../../../src/bank/edit/judging/edit-rules.js';
import { listClauses, listKeyAnswers, listRules } from '../../../src/bank/edit/judging/outline.js';
import { setRatings } from '../../../src/bank/edit/scoring/edit-ratings.js';
import { scoreQuestion, weighSection } from '../../../src/bank/edit/scoring/edit-scoring.js';
import { gridBands, gridQuestions, gridSections } from '../../../src/bank/edit/scoring/grid.js';
import { shippedBankIds } from '../../../src/bank/folder.js';
import { loadBank } from '../../../src/bank/load-bank.js';
import { toStoredBank } from '../../../src/bank/stored-bank.js';
import { idInWords } from '../../../src/base/words.js';
import { editDraftRules } from '../../../src/workflow/drafts/rules/work.js';
import { bankTextOf, editScoring, readGrid } from '../../../src/workflow/drafts/scoring/work.js';
import { AS_OF, byId, refusal } from '../../support/banks.js';
import { forRandom } from '../../support/dice.js';
import { randomBank } from '../../support/generated-banks.js';
import { filesOf } from '../../support/generated-files.js';
import { byTier, LONG, SCALED } from '../../support/tiers.js';

/** Saves every row and rule with the values that its form shows, and gives how many there were. */
function expectSavingChangesNothing(files, banks = {}) {
  const bank = bankTextOf(files, banks);
  const saves = [
    ...gridQuestions(bank).map((row) => scoreQuestion(bank, row.id, row)),
    ...gridSections(bank).flatMap(({ path, weight }) => (weight === null ? [] : weighSection(bank, path, weight))),
    setRatings(
      bank,
      gridBands(bank).bands.map((band) => ({ ...band, name: idInWords(band.id) })),
    ),
    ...listRules(bank).map(
      ({ id, kind, title, severity, rating, when, fix = null, clause = null, settles, group = null }) =>
        changeRule(bank, id, { kind, title, severity, rating, when, fix, clause, settles, group }),
    ),
    ...listKeyAnswers(bank).flatMap(({ from, position, questions, when }) =>
      from ? [] : changeKeyAnswers(bank, position, { questions: questions.map(({ id }) => id).sort(), when }),
    ),
    ...listClauses(bank).flatMap(({ from, id, title, text, topic = null, must_have, when = null }) =>
      from ? [] : changeClause(bank, id, { title, text, topic, must_have, when }),
    ),
  ];
  expect(bank.files).toEqual(files);
  return saves.length;
}

it('changes no byte of a random bank when any row or rule is saved unchanged', SCALED, () =>
  forRandom(byTier(10, 100), (d) => {
    const respell = (statement) =>
      (d.chance(30) && /^(score|knockout) /.test(statement) ? `proposed ${statement}` : statement)
        .replace(/weight \d+(?![\d.])/, (weight) => weight + d.pick(['', '.0']))
        .replace(/, /g, () => d.pick([', ', ' , ', ', # Why\n  ']));
    const written = Object.entries(filesOf(randomBank(d), (statements) => d.shuffled(statements.map(respell))));
    const saved = (text) =>
      (typeof text === 'string' ? text : JSON.stringify(text, null, 1)).replaceAll('\n', d.pick(['\n', '\r\n']));
    const files = Object.fromEntries(written.map(([path, text]) => [path, saved(text)]));
    expect(bankTextOf(files, {}).built.bank).toBeDefined();
    expectSavingChangesNothing(files);
  }),
);

it.each(shippedBankIds())('changes no byte of %s when any row or rule is saved unchanged', LONG, async (id) => {
  const { files, sections } = await loadBank(id);
  const included = sections.flatMap((section) => section.included?.id ?? []);
  const banks = await Promise.all(included.map(async (each) => [each, toStoredBank(await loadBank(each))]));
  expect(expectSavingChangesNothing(files, Object.fromEntries(banks))).toBeGreaterThan(40);
});

const BASE = {
  'bank.yaml': `format: 1
id: base
version: "1"
title: Base
sections:
  - id: one
    title: One
    questions:
      - { id: copies, type: yes_no, text: Copies? }
      - { id: tested, type: date, text: Tested?, show_if: copies is yes }
  - id: two
    title: Two
    questions:
      - { id: locks, type: yes_no, text: Locks? }
`,
  'scoring.rules': `section one weight 3
section two weight 1
score copies weight 2: yes = 10, no = 0
score tested: within 12 months = 10, older = 0, not asked = 0
score locks: yes = 10, no = 0

finding open_door low "The door is open" when locks is no clause doors
cap grave at poor "A grave finding" when any finding is at least high
rating good from 70 passes
rating poor from 0
`,
  'clauses.yaml': 'clauses:\n  - { id: doors, title: Doors, text: Lock them. }\n',
  'tests.yaml': 'as_of: "2027-01-01"\ntests:\n  - name: Open\n    expect: { verdict: fail, rules: { grave: clear } }\n',
};
const POLICY = {
  ...Object.fromEntries(Object.entries(BASE).map(([path, text]) => [`../base/${path}`, text])),
  'bank.yaml':
    'format: 1\nid: ours\nversion: "1"\ntitle: Base\nsections: [{ id: base, include: base, version: "1", as_base: true }]\n',
  'scoring.rules': '',
};
const apply = (files, edit) =>
  (['question', 'section', 'ratings'].includes(edit.of) ? editScoring : editDraftRules)(files, {}, edit, []).files;
const rulesAfter = (files, ...edits) => edits.reduce(apply, files)['scoring.rules'];
const question = (id, change) => ({ of: 'question', id, change });
const gridOf = (files) => readGrid(files, {}, { page: 1, per_page: 50 }, AS_OF);
const bands = (...list) => ({
  of: 'ratings',
  bands: list.map(([id, name, from]) => ({ id, name, from, passes: from > 60 })),
});

it.each([
  [question('copies', { weight: 4 }), question('copies', { weight: 2 }), 'adjust score copies weight 4\n'],
  [
    question('copies', { points: { yes: 10, no: 3 } }),
    question('copies', { reset: true }),
    'adjust score copies: no = 3\n',
  ],
  [question('tested', { not_asked: 5 }), question('tested', { not_asked: 0 }), 'adjust score tested: not asked = 5\n'],
  [
    question('tested', { add_range: { amount: 90, unit: 'days', points: 9 } }),
    question('tested', { remove_range: 0 }),
    'adjust score tested: within 90 days = 9, within 12 months = 10, older = 0\n',
  ],
  [
    question('locks', { scored_by: 'review' }),
    question('locks', { scored_by: 'points' }),
    'adjust score locks: by review\n',
  ],
  [{ of: 'section', path: 'two', weight: 2 }, { of: 'section', path: 'two' }, 'adjust section two weight 2\n'],
  [
    { of: 'rule', id: 'open_door', change: { severity: 'high' } },
    { of: 'rule', id: 'open_door', change: { severity: 'low' } },
    'adjust finding open_door to high\n',
  ],
  [
    bands(['good', 'Good', 80], ['poor', 'Poor', 0]),
    { of: 'ratings' },
    'rating good from 80 passes\nrating poor from 0\n',
  ],
  [
    { of: 'rule', change: { kind: 'knockout', title: 'No copies', when: 'copies is no', clause: 'doors' } },
    { of: 'rule', id: 'our_no_copies' },
    'knockout our_no_copies "No copies"\n  when copies is no\n  clause doors\n',
  ],
])('a policy holds only what differs, and has a way back (%#)', (edit, back, rules) => {
  expect(rulesAfter(POLICY, edit)).toBe(rules);
  expectSavingChangesNothing(apply(POLICY, edit));
  expect(rulesAfter(POLICY, edit, back)).toBe('');
});

it('gives the shares of the total, and marks ours against the original', () => {
  expect(byId(gridOf(POLICY).questions.items, 'share')).toEqual({ copies: 50, tested: 25, locks: 25 });
  const edits = [
    question('copies', { points: { no: 1 } }),
    question('copies', { weight: 4 }),
    { of: 'section', path: 'two', weight: 3 },
  ];
  const grid = gridOf(edits.reduce(apply, POLICY));
  expect(byId(grid.questions.items, 'share')).toEqual({ copies: 40, tested: 10, locks: 50 });
  expect(byId(grid.questions.items, 'original')).toEqual({
    copies: { scored_by: 'points', weight: 2, points: { yes: 10, no: 0 } },
  });
  expect(grid.sections.map(({ weight, original_weight }) => [weight, original_weight])).toEqual([
    [3, undefined],
    [3, 1],
  ]);
});

it('keeps section weights in step with what is scored', () => {
  const unscored = apply(BASE, question('locks', { scored_by: 'none' }));
  expect(unscored['scoring.rules']).not.toMatch(/section two|score locks/);
  expect(rulesAfter(unscored, question('locks', { scored_by: 'points' }))).toMatch(
    /section two weight 3\n.*score locks: yes = 0, no = 0/s,
  );
  const unweighed = { ...BASE, 'scoring.rules': BASE['scoring.rules'].replace(/^section.*\n/gm, '') };
  expect(rulesAfter(unweighed, { of: 'section', path: 'two', weight: 7 })).toContain(
    'section one weight 3\nsection two weight 7\n',
  );
});

it('shows and mends a row of a draft that has errors', () => {
  const files = {
    ...BASE,
    'scoring.rules': BASE['scoring.rules'].replace('locks: yes = 10, no = 0', 'locks: yes = 10'),
  };
  expect(gridOf(files).questions.items[2]).toMatchObject({ points: { yes: 10, no: null }, share: null });
  expect(rulesAfter(files, question('locks', { points: { yes: 10, no: 0 } }))).toBe(BASE['scoring.rules']);
});

it('confirms that a question is not scored, or scores it after all', () => {
  const files = {
    ...BASE,
    'scoring.rules': BASE['scoring.rules'].replace(/score copies.*/, 'proposed score copies: not scored'),
  };
  expect(rulesAfter(files, question('copies', { confirm: true }))).toBe(
    files['scoring.rules'].replace('proposed ', ''),
  );
  expect(rulesAfter(files, question('copies', { scored_by: 'points', weight: 2, points: { yes: 10 } }))).toBe(
    BASE['scoring.rules'],
  );
});

it('keeps ids when rules are reworded, and keeps in step what names a rule, a clause or a rating', () => {
  const added = editDraftRules(
    BASE,
    {},
    { of: 'rule', change: { kind: 'knockout', title: 'Taken', when: 'locks is no' } },
    ['taken'],
  );
  expect(added.made).toBe('taken_2');
  expect(rulesAfter(added.files, { of: 'rule', id: 'taken_2', change: { title: 'Other' } })).toContain(
    'taken_2 "Other"',
  );
  expect(apply(BASE, { of: 'rule', id: 'grave' })['tests.yaml']).not.toContain('grave');
  expect(rulesAfter(BASE, { of: 'clause', id: 'doors' })).toBe(BASE['scoring.rules'].replace(' clause doors', ''));
  const swapped = rulesAfter(BASE, bands(['good', 'Poor', 70], ['poor', 'Good', 0]));
  expect(swapped).toBe(BASE['scoring.rules'].replace(/good|poor/g, (id) => (id === 'good' ? 'poor' : 'good')));
});

it.each([
  [question('copies', { scored_by: 'none' }), 'decides whether it is scored'],
  [question('copies', { points: { maybe: 1 } }), 'has no option `maybe`'],
  [question('copies', { points: { no: null } }), 'Enter the points for “No”'],
  [question('tested', { add_range: { amount: 12, unit: 'months', points: 1 } }), 'never applies'],
  [bands(['good', 'Good', 70], ['poor', 'Weak', 0]), 'limits the rating to Poor, so that rating must stay'],
  [bands(['good', 'Good', 70], ['poor', 'Poor', 5]), 'Start the lowest rating from 0'],
  [{ of: 'rule', id: 'open_door', change: { title: 'Other' } }, 'Only the severity of a finding can be changed here'],
  [{ of: 'rule', change: { kind: 'knockout', title: 'Out', when: 'lock is no' } }, 'Did you mean `locks`?'],
  [{ of: 'clause', change: { title: 'Odd', text: '{{secret}}' } }, 'A clause cannot use `secret`'],
])('refuses an edit that would make a sound policy unsound (%#)', async (edit, message) => {
  expect((await refusal(() => apply(POLICY, edit)))[0].message).toContain(message);
});

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildBank } from '../../src/bank/build-bank.js';
import { shippedBankIds } from '../../src/bank/folder.js';
import { loadBank } from '../../src/bank/load-bank.js';
import { storedFolder, toStoredBank } from '../../src/bank/stored-bank.js';
import { formOf } from '../../src/forms/form.js';
import { readContext, readResponse, readReview } from '../../src/index.js';
import { annexOf } from '../../src/report/annex/clauses.js';
import { questionsThatEarnNothing } from '../../src/scoring/earns-nothing.js';
import { evaluateFiles, score } from '../../src/scoring/score.js';
import { AS_OF, bankWith, build, byId, filesFor, policyFor, RATINGS, scored, sound } from '../support/banks.js';
import { ROOT } from '../support/files.js';
import { byTier, SCALED } from '../support/tiers.js';

const policyYaml = ({ id, version, title }, more = {}, ...sections) => ({
  format: 1,
  id: `our-${id}`,
  version: '7',
  title,
  sections: [{ id: 'base', include: id, version, as_base: true, ...more }, ...sections],
});

async function examplesOf(id) {
  const folder = join(ROOT, 'questionnaires', id, 'examples');
  const read = (reader, ...path) => (existsSync(join(folder, ...path)) ? reader(join(folder, ...path)) : undefined);
  return Promise.all(
    readdirSync(folder).map(async (name) => ({
      response: await readResponse(join(folder, name, 'response.yaml')),
      context: await read(readContext, name, 'context.yaml'),
      review: await read(readReview, name, 'review.yaml'),
    })),
  );
}

const say = (key, view) => `${key} ${JSON.stringify(view)}`;

/** All that a bank makes of an example, without the bank's own name. */
function outcomeOf(bank, { response, context, review }) {
  const options = { context, review, asOf: AS_OF };
  const { bank: named, answered_version, ...result } = score(bank, response, options);
  const { bank: heading, ...form } = formOf(bank, { context, prefill: response }).form;
  const questions = new Map(result.questions.map((question) => [question.id, question]));
  return {
    result,
    form,
    annex: annexOf(evaluateFiles(bank, response, options).evaluation, { result, questions, bank, say }),
    isOwnVersion: answered_version === named.version,
    heading: [heading.title, heading.description, heading.respondent, bank.purpose, bank.roles],
  };
}

it('a policy that adjusts nothing makes the same of every example of a shipped bank', SCALED, async () => {
  for (const id of byTier(['responsible-ai'], shippedBankIds())) {
    const shipped = await loadBank(id);
    const inner = shipped.sections.flatMap(({ included }) => included?.id ?? []);
    const policies = await Promise.all(inner.map(async (each) => policyFor(await loadBank(each))));
    const policy = policyFor(shipped, '', { policies });
    const examples = await examplesOf(id);
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples) expect(outcomeOf(policy, example), id).toEqual(outcomeOf(shipped, example));
  }
});

const beside = (id, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`../${id}/${path}`, text]));
const INNER = filesFor(
  [{ id: 'copies' }, { id: 'kept', type: 'number', show_if: 'copies is yes' }],
  `section main weight 1
section more weight 1
score copies: yes = 10, no = 0
score kept: up to 5 = 10, more = 0, not asked = 4
score locks: yes = 10, no = 0
finding open_door low "The door is open" when locks is no
cap grave at poor "A grave finding" when any finding is at least high`,
  {
    id: 'inner',
    sections: [{ id: 'more', title: 'More', questions: [{ id: 'locks', type: 'yes_no', text: 'Locks?' }] }],
  },
);
const outerFiles = (rules = '') =>
  filesFor(
    [{ id: 'insured' }],
    `section main weight 1\nsection part weight 1\nscore insured: yes = 10, no = 0\n${rules}`,
    {
      id: 'outer',
      sections: [{ id: 'part', include: 'inner', version: '1' }],
    },
  );
const policyFiles = (rules, more, ...sections) => ({
  ...beside('inner', INNER),
  ...beside('outer', outerFiles()),
  'bank.yaml': policyYaml({ id: 'outer', version: '1', title: 'Outer' }, more, ...sections),
  'scoring.rules': rules,
});
const ANSWERS = { insured: 'no', copies: 'yes', kept: 9, locks: 'no' };

it.each([
  ['', 12.5, 'poor'],
  ['adjust score copies weight 3', 18.7, 'poor'],
  ['adjust section part weight 4', 20, 'poor'],
  ['adjust section part.main weight 4', 20, 'poor'],
  ['adjust score insured: no = 8', 52.5, 'fair'],
  ['adjust score kept weight 3: up to 9 = 10, more = 0', 25, 'poor'],
  ['adjust score insured: no = 8\nadjust finding open_door to high', 52.5, 'poor'],
  ['adjust score insured: no = 8\nknockout out "Out" when locks is no', 52.5, 'poor'],
  [RATINGS.replace('40', '10'), 12.5, 'fair'],
])('scores by `%s`', (rules, total, rating) => {
  expect(scored(sound(policyFiles(rules)), ANSWERS)).toMatchObject({ score: total, rating });
});

it('weighs a section of an included bank that weighs only its questions, and leaves its other sections as they are', () => {
  const unweighed = { '../inner/scoring.rules': INNER['scoring.rules'].replace(/^section .*\n/gm, '') };
  const resultBy = (rules) => scored(sound({ ...policyFiles(rules), ...unweighed }), ANSWERS);
  // The inner bank is half of the total. Its first section has two questions and 50%, and its second has one and 0%.
  expect(resultBy('').score).toBe(16.6);
  expect(resultBy('adjust section part.more weight 3')).toMatchObject({
    score: 10,
    adjustments: [{ text: 'The section "More" has the weight 3, not 1.' }],
  });
  expect(resultBy('adjust section part.more weight 4\nadjust score copies weight 3').score).toBe(18.7);
  // An excused question still takes its weight out of the first section.
  const bank = sound({ ...policyFiles('adjust section part.more weight 3'), ...unweighed });
  const answers = { ...ANSWERS, kept: { status: 'not_applicable', comment: 'None.' } };
  expect(scored(bank, answers, { decisions: [{ action: 'accept_not_applicable', question: 'kept' }] }).score).toBe(
    12.5,
  );
});

it('lists ratings of its own among its adjustments', () => {
  expect(scored(sound(policyFiles(RATINGS)), ANSWERS).adjustments).toEqual([]);
  expect(scored(sound(policyFiles(RATINGS.replace('40', '10 passes'))), ANSWERS).adjustments).toMatchObject([
    {
      kind: 'ratings',
      by: 'our-outer',
      text: 'The ratings are Good from 70 (passes), Fair from 10 (passes) and Poor from 0, not Good from 70 (passes), Fair from 40 and Poor from 0.',
    },
  ]);
});

it('keeps the points that an adjustment does not name, and lists each change in the result', () => {
  const bank = sound(
    policyFiles('adjust score kept: not asked = 9\nadjust score locks: no = 2\nadjust section part.more weight 2'),
  );
  expect(byId(scored(bank, { copies: 'no', locks: 'yes' }).questions, 'points')).toMatchObject({ kept: 9, locks: 10 });
  expect(scored(bank, ANSWERS).adjustments.map(({ text }) => text)).toEqual([
    'kept (About kept?) has other points. Not asked: 9.',
    'locks (Locks?) has other points. No: 2.',
    'The section "More" has the weight 2, not 1.',
  ]);
});

const INNER_POLICY = beside('our-inner', {
  'bank.yaml': policyYaml({ id: 'inner', version: '1', title: 'Inner' }),
  'scoring.rules':
    'adjust score copies weight 3\nadjust score kept weight 2\nfinding ours high "Ours" when locks is no',
});
const WITH_INNER = { policies: [{ include: 'our-inner', version: '7' }] };

it('takes a policy in the place of an included bank, under the bank that includes it, and is stored whole', () => {
  const outer = beside('outer', outerFiles('adjust score kept weight 5'));
  const bank = sound({ ...policyFiles('', WITH_INNER), ...INNER_POLICY, ...outer });
  const result = scored(bank, ANSWERS);
  expect(byId(result.questions, 'weight')).toMatchObject({ copies: 3, kept: 5 });
  expect(byId(result.rules, 'outcome')).toMatchObject({ ours: 'confirmed', grave: 'confirmed' });
  expect(result.adjustments.map(({ by }) => by).toSorted()).toEqual(['our-inner', 'our-inner', 'outer']);
  expect(result.adjustments.at(-1).by).toBe('outer');
  expect(scored(buildBank(storedFolder(toStoredBank(bank).banks)).bank, ANSWERS)).toEqual(result);
});

it('weighs a section of its own beside those of its base', () => {
  const own = { id: 'own', title: 'Own', questions: [{ id: 'local', type: 'yes_no', text: 'Local?' }] };
  const files = (weight) => policyFiles(`score local: yes = 10, no = 0\n${weight}`, {}, own);
  expect(build(files('')).diagnostics).toMatchObject([{ code: 'missing-section-weight' }]);
  expect(scored(sound(files('section own weight 2')), { ...ANSWERS, local: 'yes' }).score).toBe(56.2);
});

it("is told only of those of its base's questions that its own points make earn nothing", () => {
  const base = bankWith([{ id: 'idle' }, { id: 'locks' }], 'score locks: yes = 10, no = 0');
  const found = (bank) => questionsThatEarnNothing(bank).map(({ question }) => question.id);
  const banks = [base, policyFor(base), policyFor(base, 'adjust score locks: yes = 0')];
  expect(banks.map(found)).toEqual([['idle'], [], ['locks']]);
});

function withHeading(heading) {
  const files = policyFiles('');
  return { ...files, 'bank.yaml': { ...files['bank.yaml'], ...heading } };
}

it.each([
  [policyFiles('section part weight 2'), 'is weighed by the bank that it comes from. Use `adjust section`.'],
  [withHeading({ respondent: 'buyer' }), 'A policy has the respondent of its base, which is `vendor`.'],
  [withHeading({ purpose: 'follow_up' }), 'A policy has the purpose of its base, which is `service`.'],
  [policyFiles('adjust section part.mian weight 2'), 'Did you mean `part.main`?'],
  [policyFiles('adjust score locks: maybe = 2'), '`locks` has no option `maybe`.'],
  [policyFiles('', { ask_when: 'buyer.big is yes' }), 'A base is always in scope.'],
  [
    policyFiles('', { policies: [{ include: 'inner', version: '1' }] }),
    'is no policy on a bank that `outer` includes.',
  ],
])('says what is wrong with a policy (%#)', (files, message) => {
  expect(build(files).diagnostics[0].message).toContain(message);
});

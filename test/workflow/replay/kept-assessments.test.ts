import { expect, it } from 'vitest';
import { InputError } from '../../../src/base/diagnostic.js';
import { changeBetween } from '../../../src/scoring/quick-outcome.js';
import { createKeeper } from '../../../src/workflow/replay/kept-assessments.js';
import { recipeOf } from '../../../src/workflow/replay/recipes.js';
import { AS_OF, bankWith, responseTo, scored, sound } from '../../support/banks.js';
import { forRandom } from '../../support/dice.js';
import { randomBank, SEVERITIES } from '../../support/generated-banks.js';
import { filesOf } from '../../support/generated-files.js';
import { randomHistory } from '../../support/generated-inputs.js';
import { byTier, SCALED } from '../../support/tiers.js';

const stored = (bank, { answers, context = {}, decisions = [], received = [], asOf = AS_OF }) => ({
  response: JSON.stringify(responseTo(bank, answers)),
  context: JSON.stringify(context),
  decisions: decisions.map((decision) => JSON.stringify(decision)),
  received,
  asOf,
});

function fullOutcome(bank, inputs) {
  try {
    const { rating, verdict, headline, blockers, if_signed } = scored(bank, inputs.answers, inputs);
    const signed = if_signed ?? { headline, verdict, needed: [] };
    const outlook = [signed.headline, signed.verdict, ...signed.needed.toSorted()].join();
    return { rating, verdict, headline, outlook, isBlocked: blockers.length > 0 };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: expect.any(String) };
  }
}

/** The blockers of a draft count only through the changes that they make. */
const withChanges = ({ own, published, draft }) => ({
  own,
  published,
  draft: { ...draft, isBlocked: undefined },
  changes: [changeBetween(own, draft), changeBetween(published, draft)],
});

const QUESTION_EDITS = [
  () => ({ askWhen: undefined }),
  ({ score }) => ({ showIf: undefined, score: score && { ...score, notAsked: undefined } }),
  ({ alwaysApplies }) => ({ alwaysApplies: !alwaysApplies }),
  () => ({ score: undefined }),
  ({ score }) => ({ score: score && { ...score, table: 'review' } }),
];

/** The same bank with a few changes, or else other questions under the same ids. */
function edited(d, spec) {
  if (d.chance(25)) return randomBank(d);
  const sections = spec.sections.map((section) => ({
    ...section,
    weight: d.pick([100, 250, 3300]),
    askWhen: d.chance(70) ? section.askWhen : undefined,
    leaveOut: d.chance(70) ? section.leaveOut : [],
    questions: section.questions.map((each) => ({ ...each, ...(d.chance(25) && d.pick(QUESTION_EDITS)(each)) })),
  }));
  const some = (list) => list.filter(() => d.chance(80));
  const rules = some(spec.rules).map((rule) => (d.chance(15) ? { ...rule, severity: d.pick(SEVERITIES) } : rule));
  return { ...spec, sections, rules, verify: some(spec.verify) };
}

it('rates kept answers as a full scoring does, through any run of edits', SCALED, () => {
  const rate = createKeeper(Infinity);
  let workspaces = 0;
  forRandom(byTier(8, 150), (d) => {
    workspaces += 1;
    const spec = randomBank(d);
    const [own, published] = [spec, edited(d, spec)].map((each) => sound(filesOf(each)));
    const all = d.some(5, 5, () => ({ ...randomHistory(d, spec, own), asOf: d.pick([AS_OF, AS_OF, '2026-12-15']) }));
    // The inputs are given only once, so each later edit is tried on what was kept.
    for (const isFirst of [true, false, false]) {
      const draft = sound(filesOf(edited(d, spec)));
      const recipes = { own: recipeOf(own), published: recipeOf(published), draft: recipeOf(draft) };
      const wanted = all.map((each, id) => ({ id, change: 1, inputs: isFirst ? stored(own, each) : undefined }));
      const full = all.map((each) => ({
        own: fullOutcome(own, each),
        published: fullOutcome(published, each),
        draft: fullOutcome(draft, each),
      }));
      expect(rate(String(workspaces), recipes, wanted).map(withChanges)).toEqual(full.map(withChanges));
    }
  });
});

it('keeps no more than fits, and nothing for another workspace or an earlier change', () => {
  const bank = bankWith([{ id: 'mfa' }], 'score mfa: yes = 10, no = 0');
  const recipes = { own: recipeOf(bank), published: recipeOf(bank), draft: recipeOf(bank) };
  const rate = createKeeper(3500);
  const ratings = (workspace, change, inputs) =>
    rate(
      workspace,
      recipes,
      ['a', 'b', 'c'].map((id) => ({ id, change, inputs })),
    ).map((each) => each?.draft.rating);
  expect(ratings('ours', 1, stored(bank, { answers: { mfa: 'yes' } }))).toEqual(['good', 'good', 'good']);
  expect(ratings('ours', 1)).toEqual(['good', 'good', undefined]);
  expect(ratings('theirs', 1)).toEqual([undefined, undefined, undefined]);
  expect(ratings('ours', 2)).toEqual([undefined, undefined, undefined]);
  expect(ratings('ours', 2, stored(bank, { answers: { mfa: 'no' } }))).toEqual(['poor', 'poor', 'poor']);
  expect(ratings('ours', 2)).toEqual(['poor', 'poor', undefined]);
});

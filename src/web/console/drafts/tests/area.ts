import { capitalise } from '../../../../base/words.js';
import { BANK_AUTHORS } from '../../../../workflow/drafts/draft.js';
import { refuseUnscorable } from '../../../../workflow/drafts/tests/list-work.js';
import {
  acceptDraftTest,
  addDraftTest,
  getDraftBank,
  listDraftTests,
  removeDraftTest,
  startDraftTrial,
  tryDraft,
} from '../../../../workflow/drafts/tests/tests.js';
import { invalid } from '../../../../workflow/kernel/refusal.js';
import { endpoint } from '../../../api/endpoint.js';
import type { Area } from '../../../area.js';
import { json, page, post, type Visit, withInput } from '../../../route.js';
import { scriptJson } from '../../../views/helper.js';
import { DRAFT, draftForm, draftPage } from '../frame.js';
import { queryOf } from '../questions/selection.js';
import { textAt } from '../text/links.js';
import { formPage } from './form-pages.js';
import { shownResult } from './result-view.js';

const list = draftPage('tests', 'console/drafts/tests/list', async (visit, { href }) => {
  const { tests, examples, problems } = await visit.ask(listDraftTests);
  const rows = tests.map((test) => ({
    ...test,
    key: `${test.position} ${test.name}`,
    tryHref: `${href}/tests/try${queryOf({ from_test: test.name, position: test.position })}`,
    textHref: href + textAt({ file: 'tests.yaml', line: test.line }),
    // A message begins with the name of its test, which stands above it here.
    reasons: test.problems.map(({ message }) => capitalise(message.replace(`${test.name}: `, ''))),
  }));
  return {
    total: rows.length,
    failing: rows.filter(({ passes }) => passes === false),
    others: rows.filter(({ passes }) => passes !== false),
    examples: examples.map((example) => ({
      example,
      href: `${href}/tests/try${queryOf({ example })}`,
    })),
    problems: problems.map((problem) => ({ ...problem, href: href + textAt(problem) })),
  };
});

/** The part of an address that says what the imaginary vendor started from. */
function startIn({ query }: Visit) {
  const [example, from_test, position] = ['example', 'from_test', 'position'].map((name) => query[name]?.toString());
  return { example, from_test, position };
}

const vendor = draftPage(
  'tests',
  'console/drafts/tests/vendor',
  async (visit, { href }) => {
    const start = await visit.ask(startDraftTrial);
    const from = startIn(visit);
    const action = `${href}/tests/add${queryOf(from)}`;
    return { ...from, start: start && scriptJson(start), action, kept: visit.query.kept };
  },
  '/tests/try',
);

/** The page's script sends the imaginary vendor as JSON in one field. */
function trialIn({ fields }: Visit) {
  try {
    return { trial: JSON.parse(String(fields.trial)) };
  } catch {
    return invalid(undefined, 'The answers did not arrive. This page needs scripts.');
  }
}

export const draftTests: Area = {
  name: 'Banks',
  routes: [
    list,
    vendor,
    page(`${DRAFT}/tests/form`, getDraftBank, async (bank, visit) =>
      json(await formPage(visit, bank ?? refuseUnscorable(), Number(visit.query.page))),
    ),
    withInput(
      trialIn,
      post(`${DRAFT}/tests/try`, BANK_AUTHORS, async (visit) => json(shownResult(visit, await visit.ask(tryDraft)))),
    ),
    withInput(
      trialIn,
      draftForm('/tests/add', addDraftTest, vendor, (_, visit) => {
        return `/tests/try${queryOf({ ...startIn(visit), kept: String(visit.fields.name) })}`;
      }),
    ),
    draftForm('/tests/accept', acceptDraftTest, list),
    draftForm('/tests/remove', removeDraftTest, list),
  ],
  endpoints: [
    endpoint('GET', `${DRAFT}/tests`, listDraftTests),
    endpoint('POST', `${DRAFT}/tests/try`, tryDraft),
    endpoint('POST', `${DRAFT}/tests`, addDraftTest),
    endpoint('POST', `${DRAFT}/tests/accept`, acceptDraftTest),
    endpoint('POST', `${DRAFT}/tests/remove`, removeDraftTest),
  ],
};

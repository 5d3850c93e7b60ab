import { expect, it } from 'vitest';
import { BankText } from '../../src/bank/edit/questions/bank-text.js';
import { setConditions } from '../../src/bank/edit/questions/conditions.js';
import { leaveOut } from '../../src/bank/edit/questions/includes.js';
import { outlineOf } from '../../src/bank/edit/questions/outline.js';
import { retype } from '../../src/bank/edit/questions/retype.js';
import { reword } from '../../src/bank/edit/questions/reword.js';
import { shippedBankIds } from '../../src/bank/folder.js';
import { loadBank } from '../../src/bank/load-bank.js';
import { filesWithIncluded, toStoredBank } from '../../src/bank/stored-bank.js';
import { inputFrom } from '../../src/web/input-from.js';
import { asPosted } from '../../src/web/views/contents.js';
import * as change from '../../src/workflow/drafts/questions/change.js';
import { folderOf } from '../support/banks.js';
import { forRandom } from '../support/dice.js';
import { styledBank } from '../support/styled-banks.js';
import { byTier, SCALED } from '../support/tiers.js';

/** Values as an action gets them from a form that shows them, with the line ends that a browser posts. */
function throughForm({ input }, values) {
  const fields = Object.entries(values).map(([name, value]) => [name, asPosted(value).replaceAll('\n', '\r\n')]);
  const posted = inputFrom(input, { ...Object.fromEntries(fields), draft_id: 'a', revision: '0' });
  const { draft_id: _draft, revision: _revision, ...parsed } = input.parse(posted);
  return parsed;
}

function saveEveryForm(files) {
  const { sections, facts } = outlineOf(files, folderOf).outline;
  const bank = new BankText(files, folderOf);
  function save(at, { options = [], columns = [], questions = [], refs: _refs, leave_out = [], ...part }) {
    reword(bank, at, throughForm(change.rewordDraftPart, part));
    if (part.type) retype(bank, undefined, at, throughForm(change.retypeDraftField, part));
    if ('ask_when' in part) setConditions(bank, at, throughForm(change.setDraftConditions, part));
    for (const option of options) save({ ...at, option: option.id }, option);
    for (const column of columns) save({ ...at, column: column.id }, column);
    for (const question of questions) save({ question: question.id }, question);
    for (const { question, unless } of leave_out) leaveOut(bank, part.id, question, true, unless);
  }
  for (const section of sections) save({ section: section.id }, section);
  for (const fact of facts) save({ fact: fact.id }, fact);
  expect(sections.length).toBeGreaterThan(0);
  expect([bank.files, [...bank.consequences]]).toEqual([files, []]);
}

it('saving every form of a shipped bank unchanged changes no byte', SCALED, async () => {
  for (const id of byTier(['security-baseline'], shippedBankIds())) {
    saveEveryForm(filesWithIncluded(toStoredBank(await loadBank(id)).banks, []));
  }
});

it('saving every form of any bank unchanged changes no byte', SCALED, () =>
  forRandom(byTier(10, 120), (d) => saveEveryForm(styledBank(d))),
);

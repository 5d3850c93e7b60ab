import { expect, it } from 'vitest';
import { filesFor } from '../../support/banks.js';
import { LONG } from '../../support/tiers.js';
import { openWorkspace } from '../../support/workspace.js';

async function publish(admin, version, questions) {
  const files = Object.entries(filesFor(questions, `score ${questions[0].id}: yes = 10, no = 0`, { version })).map(
    ([name, data]) => ({ name, content: btoa(typeof data === 'string' ? data : JSON.stringify(data)) }),
  );
  const { id } = (await admin.api('POST', '/banks/uploads', { files })).json;
  expect((await admin.api('POST', `/banks/uploads/${id}/publish`, {})).status).toBe(200);
}

it('edits questions through the API and without scripts, and reuses no id of an earlier version', LONG, async () => {
  const w = await openWorkspace('sqlite', { mail: false });
  const admin = await w.user('admin');
  await publish(admin, '1', [{ id: 'copied' }, { id: 'tested' }]);
  await publish(admin, '2', [{ id: 'copied' }]);
  const draft = `/banks/drafts/${(await admin.api('POST', '/banks/drafts', { from: 'next_version', bank_id: 'small' })).json.id}`;
  const outline = async () => (await admin.api('GET', `${draft}/questions`)).json;
  const edit = async (name, input) =>
    admin.api('POST', `${draft}/questions/${name}`, { revision: (await outline()).revision, ...input });

  const question = { section_id: 'main', text: 'Is it tested?', type: 'table', labels: ['Day', 'By whom'] };
  const { made } = (await edit('add-question', question)).json;
  expect(made).toBe('tested_2');
  await edit('conditions', { question_id: made, show_if: 'copied is yes' });
  await edit('retype', { question_id: made, column_id: 'day', type: 'date' });
  expect((await outline()).sections[0].questions[1]).toMatchObject({
    show_if: 'copied is yes',
    columns: [{ id: 'day', type: 'date' }, { id: 'by_whom' }],
  });
  const unreadable = await edit('conditions', { question_id: made, show_if: 'copied is maybe' });
  expect(unreadable.json.message).toContain('has no option `maybe`');

  const before = await outline();
  const refused = await edit('remove', { question_id: 'copied' });
  expect(refused.json.problems).toEqual([
    { field: 'confirm', message: expect.stringContaining('no longer a follow-up') },
  ]);
  const remove = (fields) =>
    admin.post(`${draft}/questions/remove?question_id=copied`, { revision: before.revision, ...fields });
  expect((await remove()).text).toMatch(/no longer a follow-up.*Make the other changes too/);
  expect(await outline()).toEqual(before);
  expect((await remove({ confirm: 'yes' })).status).toBe(303);
  expect((await outline()).sections[0].questions.map(({ id, show_if }) => [id, show_if])).toEqual([[made, undefined]]);

  const path = 'bank.yaml';
  await admin.api('PUT', `${draft}/files`, { revision: (await outline()).revision, path, text: 'sections: [' });
  expect((await admin.get(`${draft}/questions`)).text).toContain('The questions cannot be read');
});

import { expect, it } from 'vitest';
import { after, DAY } from '../../../src/store/values.js';
import { deleteAssessment, deleteVendor } from '../../../src/workflow/privacy/delete-records.js';
import { erasePerson } from '../../../src/workflow/privacy/erase-person.js';
import { findPeople } from '../../../src/workflow/privacy/find-people.js';
import { csv } from '../../spreadsheet/build.js';
import { heading, paragraph, table, wordFile } from '../../spreadsheet/build-documents.mjs';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';

const FILES = '/vendors/import/files';
const fileOf = (content, name = 'list.csv') => ({ name, content: Buffer.from(content).toString('base64') });
const register = (vendor, title = '') => `${title}Tok,Zib,Wug\nChat,${vendor},7\nMail,Quay,8\n`;
const MAPPING = { sheets: [{ tables: [{ columns: { A: 'service', B: 'vendor' } }] }] };

const unescaped = (html) =>
  html
    .replace(/&quot;/g, '"')
    .replace(/&#x3D;/g, '=')
    .replace(/&amp;/g, '&');

/** Posts the grid's form as a browser with no script does: every list, whether or not it was changed. */
async function choose(user, path, choices) {
  const { html } = await user.get(path);
  const about = unescaped([...html.matchAll(/name="about" value="([^"]*)"/g)].at(-1)[1]);
  const { location } = await user.post(path, { about, ...JSON.parse(about).shown, ...choices });
  return (await user.get(location)).text;
}

onEachDatabase('the mapping step', (open) => {
  it('holds a register until it is mapped, and offers the mapping for the same headings again', async () => {
    const w = await open();
    const pat = await w.user('procurement');
    const add = async (content) => (await pat.api('POST', FILES, { file: fileOf(content) })).json.file_id;
    const outline = async (id) => (await pat.api('GET', `${FILES}/${id}`)).json;
    const file_id = await add(register('Harbour'));
    expect(await outline(file_id)).toMatchObject({ total_doubts: 1, recalled: false, grid: { header_row: 1 } });
    expect((await pat.api('POST', '/vendors/import', { file_id })).status).toBe(422);
    expect((await pat.api('PUT', `${FILES}/${file_id}/mapping`, { mapping: { sheet: 1 } })).status).toBe(422);

    await pat.api('PUT', `${FILES}/${file_id}/mapping`, { mapping: { sheets: [{ name: 'Other' }] } });
    expect((await outline(file_id)).problem).toContain('`Other`, which this file lacks');
    await pat.api('PUT', `${FILES}/${file_id}/mapping`, { mapping: MAPPING });
    expect(await w.db.selectFrom('audit').select('number').where('event', '=', 'file.mapped').execute()).toHaveLength(
      1,
    );
    const { doubts, unread, outcome } = await outline(file_id);
    expect([doubts, unread.map(({ columns }) => columns)]).toEqual([[], [[3]]]);
    expect(outcome.items[0]).toEqual(['Row 2', 'Harbour', 'Chat']);
    expect((await pat.api('POST', '/vendors/import', { file_id })).json).toMatchObject({ vendors: 2, services: 2 });
    expect((await pat.api('GET', `${FILES}/${file_id}`)).status).toBe(404);
    expect(await w.db.selectFrom('files').select('id').execute()).toEqual([]);

    const next = await outline(await add(register('Pier', 'Our list,,\n')));
    expect([next.recalled, next.doubts, next.outcome.items[0]]).toEqual([true, [], ['Row 3', 'Pier', 'Chat']]);
    expect((await outline(await add('Zib,Tok,Wug\nPier,Chat,7\n'))).recalled).toBe(false);
  });

  it(
    'maps the tables of a Word file at once, with no script, and keeps the file until it is accepted',
    LONG,
    async () => {
      const w = await open();
      const pat = await w.user('procurement');
      const [own, other] = [await w.seed({ stage: 'sent' }), await w.seed({ stage: 'sent' })];
      const part = (title, ...things) =>
        heading(title) + table(['Tok', 'Zib', 'Wug'], ...things.map((thing) => [`Do you keep ${thing}?`, 'Yes', 'No']));
      const content = Buffer.from(
        wordFile(part('Logs', 'logs', 'alerts') + paragraph('Any breach? Yes') + part('Keys', 'keys', 'spares')),
      );
      const { location: path } = await pat.post(`/assessments/${own.id}/uploads`, {
        file: { name: 'theirs.docx', content },
      });
      expect((await pat.get(path)).text).toContain('Text above table 2 is not read');
      expect((await pat.post(`${path}/next`)).status).toBe(422);
      expect((await pat.get(path.replace(own.id, other.id))).status).toBe(404);
      expect((await pat.get(`${FILES}/${path.split('/').at(-1)}`)).status).toBe(404);

      expect(await choose(pat, path, { 'column.C': 'answer' })).toContain('4 questions and 4 answers');
      const mapped = (name) => ({ name, tables: [{ header_row: 1, columns: { C: 'answer' } }] });
      expect((await pat.api('GET', `${path}/mapping`)).json.mapping).toEqual({ sheets: ['Logs', 'Keys'].map(mapped) });
      const { location: preview } = await pat.post(`${path}/next`);
      expect((await pat.get(preview)).html).toContain(`<a href="${path}">Read it differently`);
      const { digest, result } = (await pat.api('GET', preview)).json;
      expect(result).toMatchObject({ score: 0, answered: 4 });
      const { id } = (await pat.api('POST', `${preview}/accept`, { use: 'score_beside', digest })).json;
      expect((await pat.get(`${preview.replace(own.id, id)}/file`)).bytes).toEqual(content);
      expect((await pat.get(path)).status).toBe(404);

      const mapping = { sheets: ['Logs', 'Keys'].map(mapped) };
      const direct = await pat.api('POST', `/assessments/${other.id}/uploads`, {
        file: fileOf(content, 'scan'),
        mapping,
      });
      expect(direct.status).toBe(200);
    },
  );

  it('moves the headings, starts a further table and takes that back', LONG, async () => {
    const pat = await (await open()).user('procurement');
    const content = Buffer.from('Made,today\nTok,Zib\nChat,Harbour\nZib,Tok\nQuay,Storage\n');
    const { location: path } = await pat.post(FILES, { file: { name: 'two.csv', content } });
    await choose(pat, path, { 'row.2': 'header', 'column.B': 'vendor' });
    await choose(pat, path, { 'row.4': 'table' });
    await choose(pat, `${path}?table=2`, { 'column.A': 'vendor' });
    const vendors = async () => (await pat.api('GET', path)).json.outcome.items.map(([, vendor]) => vendor);
    expect(await vendors()).toEqual(['Harbour', 'Quay']);
    await choose(pat, `${path}?table=2`, { 'row.4': 'ignore' });
    expect(await vendors()).toEqual(['Harbour', 'Storage']);
    expect(await choose(pat, path, { reset: 'yes' })).toContain('1 doubt to settle');
  });

  it('shows a long and wide file a part at a time', LONG, async () => {
    const pat = await (await open()).user('procurement');
    const headings = ['Vendor', ...Array.from({ length: 199 }, (_, at) => `Extra ${at}`)];
    const content = csv([headings, ...Array.from({ length: 10_000 }, (_, at) => [`Vendor number ${at}`])]);
    const { file_id } = (await pat.api('POST', FILES, { file: fileOf(content) })).json;
    const { grid, outcome } = (await pat.api('GET', `${FILES}/${file_id}?row=9001&column=200&page=400`)).json;
    expect(grid).toMatchObject({ total_rows: 10_001, total_columns: 200, next_row: 9026, next_column: null });
    expect([grid.rows.length, grid.columns.length, grid.columns[19].heading]).toEqual([25, 20, 'Extra 198']);
    expect(outcome.items.at(-1)).toEqual(['Row 10001', 'Vendor number 9999']);
  });

  it('erases an imported contact who has no address, and not their namesake', LONG, async () => {
    const w = await open();
    const user = await w.user('procurement', 'admin');
    await user.api('POST', '/vendors/import', {
      file: fileOf('Vendor,Contact name\nHarbour,Ana Example\nQuay,Ana Example\n'),
    });
    const find = async () => (await user.do(findPeople, { q: 'Ana Example' })).items;
    const [one, other] = await find();
    expect(await user.do(erasePerson, { person_id: one.id, confirm: 'Ana Example' })).toEqual({ records: 1 });
    expect(await find()).toEqual([other]);
    expect((await user.get(`/vendors/${one.records[0].parts[0].vendor_id}`)).text).not.toContain('Ana Example');
  });

  it('deletes waiting files after a day, on an erasure, and with what they are about', LONG, async () => {
    const w = await open();
    const user = await w.user('procurement', 'admin');
    const leaver = await w.user('analyst');
    const { id, vendorId } = await w.seed({ stage: 'sent', vendor: 'Harbour' });
    const deletions = [
      [`/assessments/${id}/uploads/files`, () => user.do(deleteAssessment, { assessment_id: id, confirm: 'Harbour' })],
      [FILES, () => user.do(deleteVendor, { vendor_id: vendorId, confirm: 'Harbour' })],
      [FILES, () => user.do(erasePerson, { person_id: leaver.actor.personId, confirm: leaver.name })],
      [
        FILES,
        () => {
          w.setTime(after(w.workspace.now(), DAY + 1000));
          return w.tick();
        },
      ],
    ];
    const stored = async () => (await w.db.selectFrom('file_parts').select('file_id').execute()).length;
    for (const [path, remove] of deletions) {
      await user.api('POST', path, { file: fileOf(register('Harbour')) });
      await w.tick();
      expect(await stored()).toBe(1);
      await remove();
      expect(await stored()).toBe(0);
    }
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { countryNames, readCountry } from '../../src/base/countries.js';
import { formOf } from '../../src/forms/form.js';
import { parseResponse, readResponse } from '../../src/forms/read-response.js';
import { workbookChanges } from '../../src/forms/sheet/workbook-changes.js';
import { typedText } from '../../src/forms/typed-entry.js';
import { renderForm, score } from '../../src/index.js';
import { AS_OF, byId, filesFor, policyFor, responseTo } from '../support/banks.js';
import { button, download, follow, goTo, useBrowser, violations } from '../support/browser.js';
import { folderWith, vendorvet } from '../support/files.js';
import { describeWith } from '../support/programs.js';
import { first, second, secondFiles } from './editions.js';
import { gridsOf, saved, type } from './sheet/fill.js';

const resultOf = (response) => score(second, response, { context: { home: 'Ireland' }, asOf: AS_OF });
const ROWS = [
  { name: 'Example Cloud', place: 'germany', roles: 'Hosts it; runs models' },
  { name: 'Example Mail', place: 'Frankfurt', roles: 'Hosts it' },
];

async function filledFirstEdition(format) {
  const grids = await gridsOf(await renderForm(first, { format, vendor: 'Example Ltd' }));
  const ticks = format === 'csv' ? { guards: 'We salt, We wipe' } : { 'guards.salt': 'Yes', 'guards.wipe': 'Yes' };
  for (const [id, Answer] of Object.entries({ hosted: 'Yes', dropped: 'Kept text', notice: 'in a day', ...ticks })) {
    type(grids, id, { Answer });
  }
  for (const [index, row] of ROWS.entries()) {
    if (format === 'xlsx') grids.suppliers[2 + index] = Object.values(row);
    else for (const [id, Answer] of Object.entries(row)) type(grids, `suppliers[${index + 1}].${id}`, { Answer });
  }
  return parseResponse(saved(grids), `returned.${format}`);
}

describe.each(['xlsx', 'csv'])('a form as %s', (format) => {
  const values = {
    hosted: 'yes',
    notice: 'soon',
    guards: ['salt', 'wipe'],
    suppliers: [
      { name: 'Example Cloud', place: 'DE', roles: ['ai', 'host'] },
      { name: 'Example Mail', place: 'Frankfurt', roles: ['host'] },
    ],
  };

  it('is scored by the version that replaces it, whatever was reworded or moved', async () => {
    const result = resultOf(await filledFirstEdition(format));
    expect(byId(result.questions, 'value')).toMatchObject(values);
    expect(result.unplaced_answers).toMatchObject([{ id: 'dropped', answer: 'Kept text' }]);
    expect(result.warnings).toMatchObject([
      { code: 'other-version', message: expect.stringContaining('no longer has `dropped`') },
      { code: 'invalid-answer', message: expect.stringContaining('Row 2, Country: `Frankfurt`') },
    ]);
  });

  it('prefills the new form, with countries by name and a cell that no longer fits as it was typed', async () => {
    const grids = await gridsOf(await renderForm(second, { format, prefill: await filledFirstEdition(format) }));
    expect(Object.values(grids).flat(2)).toEqual(expect.arrayContaining(['Germany', 'Frankfurt']));
    for (const id of Object.keys(values)) type(grids, id, { Confirm: 'Yes' });
    expect(byId(resultOf(await parseResponse(saved(grids), 'returned')).questions, 'value')).toMatchObject(values);
  });

  it('says what is special about a question, and takes a country and a date ahead', async () => {
    const grids = await gridsOf(await renderForm(second, { format }));
    const text = Object.values(grids).flat(2).join('\n');
    expect(text).toContain('About hosted?\nAlways applies');
    expect(text).toContain('About seat?\nAbout the company as a whole.\nOne country');
    expect(text).toContain('Only if Q-2 is not “Germany” or “France”.');
    expect(text).toContain('About expiry?\nA date, as YYYY-MM-DD. It may be in the future.');
    type(type(grids, 'seat', { Answer: 'Namibia' }), 'expiry', { Answer: '03.04.2030' });
    const { questions } = resultOf(await parseResponse(saved(grids), 'returned'));
    expect(byId(questions, 'value')).toMatchObject({ seat: 'NA', expiry: '2030-04-03' });
  });
});

it('a workbook offers the countries, and "Not applicable" only where it can be given', async () => {
  const bytes = await renderForm(second, { format: 'xlsx' });
  const { Questions: rows, Key: key } = await gridsOf(bytes);
  const xml = strFromU8(unzipSync(bytes)['xl/worksheets/sheet2.xml']);
  const offered = (column, id) => {
    const cell = column + (rows.findIndex((row) => row.at(-1) === id) + 1);
    const [, from, to] = new RegExp(`sqref="[^"]*\\b${cell}\\b[^"]*"><formula1>[^<]*\\$B\\$(\\d+):\\$B\\$(\\d+)`).exec(
      xml,
    );
    return key.slice(from - 1, to).map(([, shown]) => shown);
  };
  expect(offered('C', 'seat')).toEqual(countryNames());
  expect(offered('D', 'hosted')).toEqual(["Don't know", 'Declined']);
  expect(offered('D', 'seat')).toContain('Not applicable');
});

it('every country that a form offers is read, and shown again under that name', () => {
  const shownAgain = (name) => typedText(readCountry(name).value, { type: 'country' });
  expect(countryNames().map(shownAgain)).toEqual(countryNames());
});

it('an uploaded workbook of the earlier version is taken, less a "Not applicable" that cannot be given', async () => {
  const grids = await gridsOf(await renderForm(first, { format: 'xlsx', vendor: 'Example Ltd' }));
  type(grids, 'hosted', { 'No answer because': 'Not applicable', Comment: 'We resell.' });
  const draft = { draftId: 'one', uploaded: [], entries: new Map([['hosted', { value: 'no' }]]) };
  const { changes, warnings } = await workbookChanges(saved(grids), 'up.xlsx', formOf(second, {}).form, draft);
  expect(changes.map(({ after }) => after)).toEqual([{ value: 'no', comment: 'We resell.' }]);
  expect(warnings).toMatchObject([{ message: expect.stringContaining('Q-1 keeps its answer') }]);
});

describe('a bank that includes the earlier version, and leaves questions out', () => {
  const include = { id: 'all', include: 'small', version: '1', leave_out: ['seat', 'suppliers', 'guards', 'notice'] };
  const files = {
    ...Object.fromEntries(Object.entries(secondFiles).map(([path, content]) => [`small/${path}`, content])),
    'terms.yaml': 'definitions:\n  - { term: Customer, meaning: the buyer }\n',
    'policy/bank.yaml': {
      format: 1,
      id: 'policy',
      version: '5',
      replaces: ['4'],
      title: 'Policy',
      definitions: '../terms.yaml',
      sections: [include],
    },
    'policy/scoring.rules': `section all weight 1\nadjust score hosted weight 3${filesFor([])['scoring.rules']}`,
    'old.json': { bank: 'copy', version: '4', vendor: 'Example Ltd', answers: { hosted: 'yes', seat: 'FR', gone: 7 } },
  };

  it('is copied by init, and the copy asks and says the same', async () => {
    const cwd = folderWith(files);
    const run = (...args) => vendorvet(args, { cwd });
    expect(run('init', 'copy', '--from', 'policy').status).toBe(0);
    expect(readFileSync(join(cwd, 'copy/common/terms.yaml'), 'utf8')).toContain('term: Customer');
    expect(run('form', 'copy', '--out', 'form.csv').stdout).toContain('2 questions and 0 follow-ups');
    expect(readFileSync(join(cwd, 'form.csv'), 'utf8')).not.toContain('Supply');

    const { stdout, stderr } = run('score', 'copy', 'old.json');
    expect(stderr).toContain('`copy` includes version 1 of `small`. Version 2 replaces it');
    expect(stderr).not.toContain('unknown-answer');
    expect(stdout).toContain('The response was made for version 4.');
    expect(stdout).toContain('which do not count\n  seat: About seat?\n    France\n  gone\n    7\n');
    expect(stdout).toContain('By copy: Q-1 (About hosted?) has the weight 3, not 1.');
  });
});

describeWith(['chromium'], 'the new form in a browser', () => {
  const open = useBrowser();

  it("opens a draft of a policy's base, and calls it earlier only if the base does", async () => {
    const html = await renderForm(policyFor(second, '', { version: first.version }), { format: 'html' });
    for (const bank of [first, second]) {
      const page = await open(join(folderWith({ 'form.html': html }), 'form.html'));
      const buffer = Buffer.from(JSON.stringify(responseTo(bank, { hosted: 'yes' })));
      await page.getByLabel('Open a draft').setInputFiles({ name: 'draft.json', mimeType: 'application/json', buffer });
      const note = await page.getByText('Opened draft.json').first().innerText();
      expect(note.includes('It was saved from version')).toBe(bank === first);
    }
  });

  it('keeps an earlier draft, says what has no place or needs mending, and follows a country', async () => {
    const answers = {
      hosted: { status: 'not_applicable', comment: 'We resell.' },
      dropped: 'Kept text',
      suppliers: [{ name: 'Example Cloud', place: 'DE' }, { place: 'Frankfurt' }],
    };
    const folder = folderWith({
      'form.html': await renderForm(second),
      'draft.json': { ...responseTo(first, answers), draft: { complete: ['main'] } },
    });
    const page = await open(join(folder, 'form.html'));
    const card = (id) => page.locator(`#q-${id}`);
    await page.getByLabel('Open a draft').setInputFiles(join(folder, 'draft.json'));
    await page
      .locator('#notice')
      .getByText(/version 1 .* mending: Q-1, Q-6\. .* do not count: Dropped\./)
      .waitFor();

    await goTo(page, 'Main');
    expect(await card('hosted').getByLabel('Not applicable').count()).toBe(0);
    await card('seat').getByRole('combobox').fill('deu');
    expect([await card('transfers').isVisible(), await card('authority').isVisible()]).toEqual([false, true]);
    await card('expiry').getByRole('textbox').first().fill('03.04.2049');
    await button(page, 'Continue').click();
    expect(await page.locator('#problems li').allTextContents()).toEqual([
      expect.stringContaining('applies to everyone'),
    ]);
    expect(await violations(page)).toEqual([]);
    await card('hosted').getByRole('button', { name: 'Clear answer' }).click();
    await follow(page, button(page, 'Continue'));

    await button(page, 'Continue').click();
    expect(await card('suppliers').getByRole('combobox').first().inputValue()).toBe('Germany');
    expect(await page.locator('[aria-invalid]').inputValue()).toBe('Frankfurt');
    expect(await violations(page)).toEqual([]);
    const draft = await readResponse(await download(page, () => button(page, 'Save a draft').click()));
    expect(draft).toMatchObject({ version: '2', draft: {} });
    expect(draft.answers).toEqual({
      hosted: { comment: 'We resell.' },
      dropped: { value: 'Kept text' },
      seat: { value: 'DE' },
      expiry: { value: '2049-04-03' },
      suppliers: { value: answers.suppliers },
    });
  });
});

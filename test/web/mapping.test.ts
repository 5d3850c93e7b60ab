import { expect, it } from 'vitest';
import { workbook } from '../spreadsheet/build.js';
import { button, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';

async function tabTo(page, target, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error('The keyboard never reached it');
}

const list = (page, name) => page.getByRole('combobox', { name, exact: true });

/** Types the start of an option, and checks that the focus is still there once the outcome has changed. */
async function choose(page, name, option) {
  await tabTo(page, list(page, name));
  await page.keyboard.type(option);
  await page.locator('#mapping:not([aria-busy])').waitFor();
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe(name);
}

const outcome = (page, column) => page.locator(`#outcome td:nth-child(${column})`).allTextContents();

describeWith('chromium', 'the mapping step', () => {
  const open = useSite();

  it('maps a sheet with unknown headings and words, by keyboard', async () => {
    const w = await openWorkspace();
    const { id } = await w.seed({ stage: 'sent' });
    const page = await open(w, `/assessments/${id}/uploads`, await w.user('procurement'));
    const rows = [
      ['Ceistneoir 2026'],
      ['Uimh.', 'Ceist', 'Anuraidh', 'I mbliana', 'Tuilleadh'],
      ['1', 'Are backups encrypted?', 'Níl', 'Tá', 'Since <b>May</b>'],
      ['2', 'Are restores rehearsed?', 'Níl', 'Níl'],
      ['3', 'Are new staff screened?', 'Tá', 'Tá'],
      ['4', 'Is this an example?', 'Tá', 'Tá'],
    ];
    const buffer = Buffer.from(workbook({ Freagraí: rows, Eolas: [['Léigh é seo']] }));
    await page
      .getByLabel('File', { exact: true })
      .setInputFiles({ name: 'theirs.xlsx', mimeType: 'application/zip', buffer });
    await button(page, 'Check the file').click();
    await page.getByRole('heading', { name: /Settle .* first/ }).waitFor();
    expect(await button(page, 'Continue').isDisabled()).toBe(true);
    expect(await violations(page)).toEqual([]);

    await choose(page, 'Column D, I mbliana', 'Answer');
    await choose(page, 'Column E, Tuilleadh', 'Comment');
    await choose(page, 'Row 6', 'Not');
    await choose(page, 'Meaning of Tá', 'Yes');
    await choose(page, 'Meaning of Níl', 'No');
    expect(await outcome(page, 4)).toEqual(['Yes', 'No', 'Yes']);
    expect(await outcome(page, 5)).toEqual(['Since <b>May</b>', '', '']);
    expect(await page.locator('#unread').textContent()).toMatch(/Anuraidh.*Eolas/s);
    expect(await violations(page)).toEqual([]);

    await tabTo(page, button(page, 'Continue'), 'Shift+Tab');
    await page.keyboard.press('Enter');
    await page.getByText('3 of 3').waitFor();
    await page.getByRole('link', { name: 'Read it differently' }).click();
    // A choice that is made just before going on still counts.
    await list(page, 'Row 6').selectOption('Question');
    await button(page, 'Continue').click();
    await page.getByText('4 of 4').waitFor();
  });
});

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { readResponse } from '../../src/index.js';
import { button, follow, goTo, signAndSave, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/files.js';
import { describeWith } from '../support/programs.js';
import { blankForm, filled, resultOf, sample, saved, scoreFile } from './sheet/fill.js';

const answers = {
  caching: { value: 'yes', comment: '=1+1\nSecond line' },
  scope: 'own',
  controls: ['canary', 'zeroing'],
  retention: 0,
  uptime: 99.5,
  tested: '2026-03-04',
  design: '- ’ ‑ — ı ș ț 评估',
  salted: { status: 'not_applicable', comment: '@nobody asked' },
  hosts: [{ name: '007', audited: 'no' }, { name: 'Example Cloud' }],
  report: { status: 'declined' },
};

async function typeAnswers(page) {
  const card = (id) => page.locator(`#q-${id}`);
  const tick = (id, label) => card(id).getByLabel(label).first().check();
  await tick('caching', 'Yes');
  await card('caching').getByText('Add a comment').click();
  await card('caching').getByLabel('Comment').fill(answers.caching.comment);
  await tick('scope', 'Only our account');
  await tick('controls', 'Zeroing');
  await tick('controls', 'Canaries');
  for (const id of ['retention', 'uptime', 'tested', 'design'])
    await card(id).getByRole('textbox').first().fill(String(answers[id]));
  await tick('salted', 'Not applicable');
  await card('salted').getByLabel('Why does this not apply?').fill(answers.salted.comment);
  await card('hosts').getByRole('textbox').first().fill('007');
  await page.getByRole('group', { name: 'Row 1' }).getByLabel('No', { exact: true }).check();
  await button(page, 'Add a row').click();
  await page.keyboard.type('Example Cloud');
  await tick('report', /decline|prefer not|rather not/i);
}

describeWith(['chromium'], 'the same answers', () => {
  const open = useBrowser();

  it('give the same result from the browser, the workbook, the CSV form and YAML', async () => {
    const { vendor, service } = sample;
    const form = await blankForm('html', { vendor, service });
    const page = await open(join(folderWith({ 'form.html': form }), 'form.html'));
    await goTo(page, 'The service');
    await typeAnswers(page);
    await follow(page, button(page, 'Continue'));
    const fromBrowser = await readResponse(await signAndSave(page));

    // The browser dates the statement itself.
    const response = { ...sample, attestation: fromBrowser.attestation, answers };
    const expected = await scoreFile(Buffer.from(stringify(response)));
    expect([expected.progress.answered > 0, expected.warnings]).toEqual([true, []]);
    expect(resultOf(fromBrowser)).toEqual(expected);
    for (const format of ['xlsx', 'csv'])
      expect(await scoreFile(saved(await filled(format, response))), format).toEqual(expected);
  });
});

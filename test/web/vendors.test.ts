import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { button, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';

const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

/** Waits for a text, and then checks the page that holds it. */
async function see(page, text) {
  await page.getByText(text).first().waitFor();
  expect(await violations(page)).toEqual([]);
}

describeWith('chromium', 'the pages of vendors and banks', () => {
  const open = useSite();

  it('let procurement keep and import vendors', async () => {
    const w = await openWorkspace();
    const page = await open(w, '/vendors', await w.user('procurement', 'admin'));
    await see(page, 'No vendors yet');
    await link(page, 'Add a vendor').click();
    const name = '<b>Harbour</b> & "Sons"';
    await page.getByLabel("Vendor's name").fill(name);
    await page.getByLabel('Service').fill('Chat API');
    await page.getByLabel("Contact's name").fill('Hal Harbour');
    await page.getByLabel("Contact's email").fill('hal@harbour');
    await button(page, 'Add the vendor').click();
    await see(page, 'in the form name@company.example');
    await page.getByLabel("Contact's email").fill('hal@harbour.example');
    await button(page, 'Add the vendor').dblclick();
    await page.getByText('Add a contact').click();
    await see(page, 'hal@harbour.example');
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(name);

    await link(page, 'Chat API').click();
    await link(page, 'Edit').click();
    await page.getByLabel('Provider, row 2').fill('Example Cloud');
    await page.getByLabel('Model first used, row 2').fill('2026-05-01');
    await page.getByLabel('Model last used, row 2').fill('2026-04-01');
    await button(page, 'Save the service').click();
    await see(page, 'The last day of use is before the first');
    await page.getByLabel('Model last used, row 2').fill('');
    await button(page, 'Save the service').click();
    await see(page, '1 May 2026');

    await w.seed({ vendor: 'Lumen Inference', example: 'shared-gpu-provider' });
    await page.goto('/vendors');
    await link(page, 'Import a spreadsheet').click();
    await button(page, 'Check the file').click();
    await see(page, 'Choose a workbook or a CSV file.');
    const buffer = Buffer.from(
      'Vendor;Service;First used;Spend\nLumen Inference;Embeddings;1.2.2026;5\nOther;Mail;soon;\nThird;;;',
    );
    await page.getByLabel('File', { exact: true }).setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer });
    await button(page, 'Check the file').click();
    await button(page, 'Continue').click();
    await page.getByRole('heading', { name: 'Check the import' }).waitFor();
    await see(page, 'Cell C3');
    await button(page, 'Import').click();
    await see(page, 'Imported, adding 2 vendors, 0 contacts and 2 services.');
    await link(page, 'Lumen Inference').click();
    await see(page, 'Vera Contact');
  });

  it('let an admin publish the next version of a bank', async () => {
    const w = await openWorkspace();
    await w.seed({ vendor: 'Lumen Inference', example: 'dedicated-deployment' });
    const admin = await w.user('admin');
    const page = await open(w, '/banks', admin);
    await see(page, 'security-baseline');
    await page
      .getByRole('row', { name: /ai-inference-isolation/ })
      .getByRole('link')
      .click();
    await page.locator('main summary').first().click();
    await see(page, 'Digest');

    const files = unzipSync((await admin.get(await link(page, 'Its files').getAttribute('href'))).bytes);
    const edit = (name, change) => {
      files[`ai-inference-isolation/${name}`] = strToU8(change(strFromU8(files[`ai-inference-isolation/${name}`])));
    };
    const upload = async () => {
      const file = { name: 'bank.zip', mimeType: 'application/zip', buffer: Buffer.from(zipSync(files)) };
      await page.goto('/banks/new');
      await page.getByLabel("The bank's files").setInputFiles(file);
      await button(page, 'Upload').click();
    };
    edit('bank.yaml', (text) => text.replace(/^version: .*/m, 'version: "2027/1"'));
    edit(
      'scoring.rules',
      (text) => `${text}\nknockout no_personal "No personal data"\n  when buyer.personal_dta is yes\n`,
    );
    await upload();
    await see(page, 'Did you mean');
    edit('scoring.rules', (text) => text.replace('personal_dta', 'personal_data'));
    await upload();
    await see(page, 'Added the knock-out “No personal data”');
    await button(page, 'Publish').click();
    await see(page, 'Version 2027/1, published');
  });
});

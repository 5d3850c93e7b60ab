import { expect, it } from 'vitest';
import { workbook } from '../spreadsheet/build.js';
import { button, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { CONTEXT } from '../support/seed.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { nextVersionOf, QUESTIONNAIRE, smallBank, uploaded } from '../workflow/drafts/editing.js';
import { buying } from '../workflow/sending/buying.js';

const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

/** Waits for a text, and then checks the page that holds it. */
async function see(page, text) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  expect(await violations(page)).toEqual([]);
}

describeWith('chromium', 'starting and publishing a bank', () => {
  const open = useSite();

  it('takes a spreadsheet of 40 questions, with weights and two knock-outs, to a scored vendor', async () => {
    const { w, vendor } = await buying((options) => openWorkspace('sqlite', options));
    await vendor('Harbour Hosting');
    const page = await open(w, '/banks', await w.user('admin', 'procurement', 'analyst'));
    await link(page, 'New bank').click();
    await see(page, 'From a spreadsheet');
    const buffer = Buffer.from(workbook({ Checks: QUESTIONNAIRE }));
    await page
      .getByLabel('Your questionnaire')
      .setInputFiles({ name: 'checks.xlsx', mimeType: 'application/zip', buffer });
    await button(page, 'Read it').click();
    await see(page, '40 questions.');
    await button(page, 'Continue').click();
    await see(page, 'The file states the scoring of all 40 questions');
    await page.getByLabel('Title of the new bank').fill('Supplier checks');
    await page.getByLabel('Weight of Q-1', { exact: true }).fill('2');
    await button(page, 'Start the draft').click();
    await link(page, 'Publish').click();
    await see(page, 'This is a new bank');
    await button(page, 'Publish').click();
    await see(page, 'Version 1.0.0, published');

    await link(page, 'Board').click();
    await link(page, 'Start an assessment').click();
    await page.getByLabel('Chat API').check();
    await button(page, 'Continue').click();
    for (const [id, value] of Object.entries(CONTEXT))
      await page.locator(`[name="context.${id}"][value="${value}"]`).check();
    await button(page, 'Continue').click();
    await page.getByText('Choose another bank').click();
    await link(page, 'Supplier checks').click();
    await page.getByText('Up to 40 questions').waitFor();
    await button(page, 'Send').click();
    await page.getByText('Who answers').waitFor();

    const portal = await open(w, (await w.mails())[0].link);
    await button(portal, 'Open the questionnaire').click();
    await portal.getByRole('link', { name: 'Start' }).click();
    for (const [index, [code, , text]] of QUESTIONNAIRE.slice(1).entries()) {
      const answer = ['Q-2', 'Q-31'].includes(code) ? 'No' : 'Yes';
      await portal.getByRole('group', { name: text }).first().getByLabel(answer, { exact: true }).check();
      if (index % 20 === 19) await portal.getByRole('button', { name: /continue/i }).click();
    }
    await portal.getByLabel('Your job title').fill('CISO');
    await portal.getByLabel('To the best of my knowledge').check();
    await Promise.all([portal.waitForEvent('load'), button(portal, 'Submit the answers').click()]);

    // The weights add up to 80 with the one that was raised, and the two answers of No lose 3.
    await page.reload();
    expect(await page.locator('.page-result').innerText()).toMatch(/96\.2\s+Unacceptable/);
    await link(page, 'Review').click();
    await page.getByText('Q-31 is non-negotiable, and is not met').first().waitFor();
  });

  it("leads from an error to its place, and from an analyst's draft to the version that the admin saw", async () => {
    const w = await openWorkspace('sqlite', { mail: false });
    const admin = await w.user('admin');
    const analyst = await w.user('analyst');
    await (await uploaded(admin, smallBank())).publish();
    const [first, draft] = [await nextVersionOf(admin, 'own'), await nextVersionOf(analyst, 'own')];
    await first.replace('scoring.rules', 'weight 2', 'weight 3');
    await first.publish();
    await draft.replace('scoring.rules', 'weight 2', 'weight 5');
    await draft.replace('bank.yaml', 'require MFA', 'enforce MFA');
    await draft.replace('scoring.rules', '\n\n', '\n\nknockout no_logs "No logs"\n  when logs is nevr\n');

    const page = await open(w, '/banks/own/versions/1.1.0', analyst);
    await see(page, 'Start another draft');
    await link(page, 'Our own').click();
    await see(page, '1 error to mend');
    await link(page, 'The knock-out “No logs”').click();
    expect(await page.getByRole('textbox').first().inputValue()).toBe('No logs');
    await draft.replace('scoring.rules', 'nevr', 'never');
    await link(page, 'Publish').click();
    await see(page, 'What this draft would change there');
    await page.getByLabel('What this draft has').check();
    await button(page, 'Take its changes in').click();
    await button(page, 'Mark as ready').click();
    await see(page, 'has marked it as ready');

    const admins = await open(w, '/vendors', admin);
    await link(admins, 'See what changed').click();
    await see(admins, 'Added the knock-out “No logs”');
    await admins.getByLabel('Yes, so open assessments').check();
    await draft.replace('scoring.rules', 'from 50', 'from 60');
    await admins.getByText('Changed the lowest score').waitFor();
    await button(admins, 'Publish').click();
    await see(admins, 'changed after you looked');
    await button(admins, 'Publish').click();
    await see(admins, 'Version 1.2.0, published');
  });
});

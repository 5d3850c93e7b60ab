import { expect, it } from 'vitest';
import { button, download, follow, signAndSave, useBrowser, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { bank, PROOF, seedSmall } from '../workflow/answering/sitting.js';
import { buying, HARMLESS, HECVAT, opened } from '../workflow/sending/buying.js';

const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const unfold = (page, text) => page.locator('summary:visible', { hasText: text }).first().click();

/** Waits for a text, and then checks the page that holds it. */
async function see(page, text) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  expect(await violations(page)).toEqual([]);
}

async function state(page, context) {
  for (const [id, values] of Object.entries(context)) {
    for (const value of [values].flat()) await page.locator(`[name="context.${id}"][value="${value}"]`).check();
  }
  await button(page, 'Continue').click();
}

const inSqlite = (options) => openWorkspace('sqlite', options);

describeWith('chromium', 'the pages of procurement', () => {
  const open = useSite();
  const openOffline = useBrowser();

  it('send an assessment, chase it and cancel it', async () => {
    const { w, pat, vendor } = await buying(inSqlite);
    await vendor('<b>Harbour</b> & "Sons"');
    const page = await open(w, '/board', pat);
    await see(page, 'Nothing is under way');
    await link(page, 'Start an assessment').click();
    await button(page, 'Continue').click();
    await see(page, 'Tick at least one service.');
    await page.getByLabel('Chat API').check();
    await button(page, 'Continue').click();
    await state(page, { personal_data: 'yes' });
    await see(page, 'Criticality: Choose an answer');
    const { personal_data: _kept, ...others } = HARMLESS;
    await state(page, others);
    await see(page, 'Significant');
    await page.getByLabel('Deadline').fill('2026-12-01');
    await page.getByLabel('Message').fill('Thank you for <i>helping</i>.');
    await button(page, 'Send').click();
    await see(page, 'has passed');
    await page.getByLabel('Deadline').fill('2027-01-20');
    await button(page, 'Send').dblclick();
    await page.getByText('Who answers').waitFor();
    const [invitation, ...more] = await w.mails();
    expect([invitation.recipients, more]).toEqual([['c1@vendor.example'], []]);
    expect(invitation.text).toContain('Thank you for <i>helping</i>.');

    await unfold(page, 'Move the deadline');
    await page.getByLabel('New deadline').fill('2027-02-01');
    await button(page, 'Save the deadline').click();
    await see(page, 'Next reminder: 25 Jan 2027');
    await unfold(page, 'Replace');
    await unfold(page, 'Somebody else');
    await page.getByRole('textbox', { name: 'Name' }).fill('Nia Newcomer');
    await button(page, 'Replace the contact').click();
    await see(page, 'Enter the email address of Nia Newcomer.');
    await page.getByRole('textbox', { name: 'Email address' }).fill('nia@vendor.example');
    await button(page, 'Replace the contact').click();
    await page.getByText('The old link no longer works.').waitFor();
    expect((await opened(w, invitation.link)).status).toBe(404);
    await unfold(page, 'Change the context');
    await page.locator('[name="context.sensitive_data"][value="yes"]').check();
    await button(page, 'Save the context').click();
    await page.getByText('Critical', { exact: true }).waitFor();
    await unfold(page, 'Cancel');
    await page.getByLabel('Reason').fill('We chose another.');
    await button(page, 'Cancel the assessment').click();
    await see(page, 'Cancelled on 21 Dec 2026');
  });

  it('show the links to copy when there is no mail server, without a script', async () => {
    const { w, pat, vendor } = await buying(inSqlite, { mail: false });
    const one = await vendor('Harbour');
    const two = await vendor('Lumen', false);
    const path = `/assessments/new?service_id=${one.service_id}&service_id=${two.service_id}`;
    const page = await open(w, path, pat, { javaScriptEnabled: false });
    await state(page, { ...HARMLESS, uses_ai: 'dont_know' });
    await button(page, 'Send').click();
    await page.getByText('Enter the name and address of a contact at Lumen.').first().waitFor();
    await page.getByLabel("Contact's name").fill('Lu Lumen');
    await page.getByLabel("Contact's email address").fill('lu@lumen.example');
    await button(page, 'Send').click();
    await page.getByText('No mail went out').waitFor();
    expect((await opened(w, await page.getByLabel('Link for Lu Lumen').inputValue())).status).toBe(303);

    const scripted = await open(w, '/board', pat);
    await see(scripted, 'No mail went out');
    await scripted.getByRole('link', { name: 'Harbour' }).click();
    await see(scripted, 'because no mail server was set up');
    await button(scripted, 'Get the link for Contact 1').click();
    await see(scripted, 'Link for Contact 1');
  });

  it('show the board and a score, and reassess or close on context', async () => {
    const { w, pat, vendor } = await buying(inSqlite);
    const scored = await w.seed({ vendor: 'Lumen Inference', example: 'stateless-but-leaky', by: pat });
    await w.seed({ vendor: 'Harbour Analytics', stage: 'sent', deadline: '2026-12-11' });
    await w.seed({ vendor: 'Quillon', stage: 'sent', basis: 'desk', by: pat });
    const page = await open(w, '/board', pat);
    await see(page, '10 days late');
    await page.getByRole('link', { name: 'Overdue' }).click();
    await see(page, 'Waiting on');
    await page.goto(`/assessments/${scored.id}`);
    await see(page, 'What counts against it');
    const { result } = (await pat.api('GET', `/assessments/${scored.id}`)).json;
    expect(await page.locator('.stat strong').first().textContent()).toBe(result.score.toFixed(1));
    await link(page, 'Reassess').click();
    await see(page, 'These are the facts as stated on 21 Dec 2026');
    await button(page, 'Continue').click();
    await see(page, 'Each counts only once it is confirmed');
    await link(page, 'Desk assessment').click();
    await button(page, 'Start the desk assessment').click();
    await see(page, 'Fill it in');

    await page.goto(`/assessments/new?service_id=${(await vendor('Paper Clips')).service_id}`);
    await state(page, HARMLESS);
    await see(page, 'No stricter tier applies.');
    await button(page, 'Close on context alone').click();
    await see(page, 'Assess again by 21 Dec 2029');
  });

  it('take the file that the offline form saves, and a HECVAT', async () => {
    const { w, pat } = await buying(inSqlite);
    const { id } = await seedSmall(w, { stage: 'draft' });
    const page = await open(w, `/assessments/${id}`, pat);
    await see(page, 'Nobody has a link');
    const form = await openOffline(await download(page, () => link(page, 'offline form').click()));
    await follow(form, form.getByRole('link').filter({ hasText: bank.sections[0].title }).first());
    await form.locator('#q-caching').getByLabel('No', { exact: true }).check();
    const proof = { name: PROOF.name, mimeType: 'application/pdf', buffer: PROOF.content };
    await form.locator('#q-audit input[type=file]').setInputFiles(proof);
    await form.locator('#q-audit').getByText(PROOF.name).first().waitFor();
    await follow(form, () => form.evaluate(() => window.location.assign('#check')));
    const saved = await signAndSave(form);

    await link(page, 'Upload a file').click();
    const upload = async (file) => {
      await page.getByLabel('File', { exact: true }).setInputFiles(file);
      await button(page, 'Check the file').click();
    };
    const buffer = Buffer.from('Alpha;Beta\n1;2\n');
    await upload({ name: 'list.csv', mimeType: 'text/csv', buffer });
    await see(page, 'No list of questions was found');
    await button(page, 'Discard the file').click();
    await upload(saved);
    await unfold(page, 'New: 2 answers');
    await see(page, 'A. Example, CISO');
    await button(page, 'Accept the file').dblclick();
    await see(page, 'Attested by');
    expect(await page.locator('.stat strong').first().textContent()).toBe('100.0');

    const other = await w.seed({ bank: 'vendor-standard', stage: 'sent' });
    await page.goto(`/assessments/${other.id}/uploads`);
    await upload({ name: 'theirs.xlsx', mimeType: 'application/zip', buffer: Buffer.from(HECVAT) });
    await button(page, 'Continue').click();
    await page.getByLabel('Score it in place').check();
    await see(page, 'How it was read');
    await button(page, 'Accept the file').click();
    await see(page, "From the vendor's file");
  });

  it('let an admin change the tiers and reminders', async () => {
    const w = await openWorkspace();
    const admin = await w.user('admin');
    const page = await open(w, '/settings/tiers', admin);
    await unfold(page, 'Add a tier');
    const added = page.getByRole('group', { name: 'New tier' });
    await added.getByLabel('Name').fill('AI');
    await added.getByLabel('Condition').fill('buyer.uses_al is yes');
    await added.getByLabel('Bank').selectOption('ai-inference-isolation');
    await added.getByLabel('Months').fill('6');
    await added.getByLabel('Place').fill('2');
    await page.getByRole('group', { name: 'Tier 3' }).getByLabel('Remove').check();
    await button(page, 'Save the tiers').click();
    await see(page, 'Did you mean');
    expect(await added.getByLabel('Condition').getAttribute('aria-invalid')).toBe('true');
    await added.getByLabel('Condition').fill('buyer.uses_ai is yes');
    await button(page, 'Save the tiers').click();
    await see(page, 'The tiers were saved.');
    const { tiers } = (await admin.api('GET', '/settings/tiers')).json;
    expect(tiers.map(({ name }) => name)).toEqual(['Critical', 'AI', 'Significant', 'Minimal']);

    await page.getByLabel('days before').fill('10, soon');
    await button(page, 'Save the reminders').click();
    await page.getByText('as a whole number').first().waitFor();
    await page.getByLabel('days before').fill('10, 0');
    await page.getByLabel('days after').fill('');
    await button(page, 'Save the reminders').click();
    await page.getByText('The reminders were saved.').waitFor();
    const saved = (await admin.api('GET', '/settings/reminders')).json;
    expect(saved).toEqual({ answer_days: 21, days_before: [10, 0], days_after: [] });
  });
});

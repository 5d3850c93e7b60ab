import { expect, it } from 'vitest';
import { openBankDraft } from '../../src/workflow/drafts/open.js';
import { startAssessments } from '../../src/workflow/sending/start.js';
import { button, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { CONTEXT } from '../support/seed.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { submit } from '../workflow/incidents/support.js';
import { buying } from '../workflow/sending/buying.js';

describeWith('chromium', 'our policy on a shipped bank', () => {
  const open = useSite();

  it('changes a weight, and shows it in the next default assessment, within ten clicks', async () => {
    const { w, pat, vendor } = await buying((options) => openWorkspace('sqlite', options), { mail: false });
    const page = await open(w, '/board', await w.user('admin', 'analyst'));
    let clicks = 0;
    await page.exposeFunction('countClick', () => {
      clicks += 1;
    });
    const counting = () => document.addEventListener('pointerdown', () => window.countClick(), true);
    await page.addInitScript(counting);
    await page.evaluate(counting);
    const link = (name) => page.getByRole('link', { name, exact: true }).first();

    await link('Banks').click();
    await page.locator('a[href^="/banks/ai-inference-isolation/"]').click();
    const question = page.locator('li', { has: page.locator('code', { hasText: /^isolation_guarantee$/ }) });
    await page.locator('details', { has: question }).locator('summary').click();
    expect(await violations(page)).toEqual([]);
    await question.getByRole('button', { name: 'Change this weight' }).click();

    const row = page.locator('#question-isolation_guarantee');
    await row.locator('[name=weight]:focus').waitFor();
    await page.getByText('Saved', { exact: true }).waitFor();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('15');
    await row.getByText('Originally weight 3.').waitFor();
    await row.getByText('6.0%').waitFor();
    expect(await violations(page)).toEqual([]);
    await link('Publish').click();
    await page.getByText('Standard vendor assessment (our policy) includes it').waitFor();
    expect(await violations(page)).toEqual([]);
    await button(page, 'Publish').click();
    await page.getByText('This is our policy on').waitFor();

    // Procurement names no bank, and the vendor answers.
    const { service_id, contact_id } = await vendor('Harbour');
    const { assessments } = await pat.do(startAssessments, {
      services: [{ service_id, contact_id }],
      context: CONTEXT,
    });
    await submit(w, assessments[0].id, { isolation_guarantee: 'express' });
    await link('Board').click();
    await page.locator(`a[href^="/assessments/${assessments[0].id}"]`).first().click();
    await page.getByText('has the weight 15, not 3.').waitFor();
    expect(clicks).toBe(8);
  });

  it('shows the included rows and rules, with a way back from ours', async () => {
    const w = await openWorkspace('sqlite', { mail: false });
    const analyst = await w.user('analyst');
    const { id } = await analyst.do(openBankDraft, { bank_id: 'vendor-standard' });
    const page = await open(w, `/banks/drafts/${id}/scoring`, analyst);
    await page.getByText('Draft of our policy').waitFor();
    const section = page.locator('[id="section-isolation.isolation_contract"]');
    await section.getByLabel('Weight of the section').fill('12');
    await section.getByText('Originally weight 8.').waitFor();
    await section.getByRole('link', { name: 'Show' }).click();
    const row = page.locator('#question-isolation_guarantee');
    await row.locator('[name="points.general_separation"]').fill('2');
    await row.getByText('was 6').waitFor();
    expect(await violations(page)).toEqual([]);
    await row.getByRole('button', { name: 'Go back to the original' }).click();
    await row.getByText('was 6').waitFor({ state: 'detached' });
    expect(await row.locator('[name="points.general_separation"]').inputValue()).toBe('6');

    await page.getByRole('link', { name: 'Rules', exact: true }).click();
    await page.getByLabel('Find a rule').fill('shared cache');
    await page.keyboard.press('Enter');
    const rule = page.locator('#rule-prompt_cache_shared');
    await rule.getByLabel('Severity of').selectOption('Critical');
    await rule.getByText('A finding of critical severity is reported').waitFor();
    expect(await violations(page)).toEqual([]);
    await rule.getByRole('button', { name: 'Go back to high' }).click();
    await rule.getByText('A finding of high severity is reported').waitFor();
  });
});

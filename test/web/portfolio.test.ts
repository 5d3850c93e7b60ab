import { expect, it } from 'vitest';
import { button, download, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';

const link = (page, name) => page.getByRole('link', { name }).first();

async function see(page, text) {
  await page.getByText(text).first().waitFor();
  expect(await violations(page)).toEqual([]);
}

const using = (...names) => ({
  subprocessors_used: 'yes',
  subprocessors: names.map((provider) => ({ provider, purpose: 'hosting' })),
});

async function seedVendors(w) {
  await w.seed({ vendor: 'Lumen Inference', example: 'shared-gpu-provider' });
  await w.seed({ vendor: 'Keel Compute', service: 'Private endpoint', example: 'dedicated-deployment' });
  await w.seed({ vendor: 'Parrot & Quill', service: 'Writing assistant', example: 'small-reseller' });
  await w.seed({ vendor: 'Swift Tokens', example: 'stateless-but-leaky' });
  await w.seed({ vendor: 'Marlin Models', service: 'Model API', example: 'disclosed-incident' });
  await w.seed({ vendor: 'Waypoint Router', service: 'Gateway', example: 'desk-model-router', basis: 'desk' });
  const processor = (vendor, service, example, answers) =>
    w.seed({ bank: 'data-protection', vendor, service, example, answers });
  await processor(
    'Harbour Payroll',
    'Payroll',
    'regulated-processor',
    using('Nimbus Hosting', 'Pigeon Mail', 'Stratus CDN'),
  );
  await processor('Tidy Desk', 'Help desk', 'small-saas', using('Nimbus Hosting, Inc.', 'Pigeon Mail'));
  await processor('Orchard Forms', 'Surveys', 'policy-only', using('Nimbus Hosting', 'Stratus CDN'));
  await w.seed({
    vendor: 'Atlas Support',
    service: 'Support agent',
    bank: 'vendor-standard',
    example: 'critical-ai-service',
  });
}

describeWith('chromium', "the portfolio's pages", () => {
  const open = useSite();

  it('lead from each figure to the vendors behind it', async () => {
    const w = await openWorkspace();
    const page = await open(w, '/portfolio', await w.user('analyst'), { viewport: { width: 1360, height: 800 } });
    await see(page, 'No results yet');
    await seedVendors(w);
    await page.reload();
    await see(page, '10 services of 10 vendors');
    const listed = () => page.locator('form.card tbody td:nth-child(2) > a').allTextContents();
    await link(page, 'Nimbus Hosting').click();
    await page.getByText('Subprocessor: Nimbus Hosting').waitFor();
    expect(await listed()).toEqual(['Harbour Payroll', 'Orchard Forms', 'Tidy Desk']);
    await page.getByLabel('Vendor, service or subprocessor').fill('pigeon');
    await button(page, 'Filter').click();
    await see(page, 'Uses Pigeon Mail');
    expect(await listed()).toEqual(['Harbour Payroll', 'Tidy Desk']);
    expect(await download(page, () => link(page, 'Export to Excel').click())).toMatch(/\.xlsx$/);
    await link(page, 'Clear the filters').click();

    await link(page, 'Heat map').click();
    await see(page, 'A heading sorts by its column');
    await link(page, /^Result$/).click();
    await page.locator('[aria-sort=ascending]').waitFor();
    const scores = (await page.locator('td.total strong').allTextContents()).map(Number);
    expect(scores).toHaveLength(6);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    await page.locator('a.button[href$="bank=vendor-standard"]').click();
    await link(page, 'Its sections').click();
    await page.locator('h2 a').waitFor();
    await see(page, 'Atlas Support');
    await link(page, 'Clear the filters').click();

    await link(page, /^Subprocessors$/).click();
    await see(page, 'Of high criticality');
    await link(page, 'Commonest findings').click();
    await see(page, 'Of those, waived');
    const figure = link(page, /confirmed: /);
    const number = Number.parseInt(await figure.textContent(), 10);
    await figure.click();
    await page.getByText('Remove the filter').waitFor();
    expect(await listed()).toHaveLength(number);
  });

  it('answer a question, and put finalists side by side', async () => {
    const w = await openWorkspace();
    await seedVendors(w);
    const page = await open(w, '/portfolio/ask', await w.user('procurement'), {
      viewport: { width: 1360, height: 800 },
    });
    await page.getByLabel('Question', { exact: true }).selectOption('ai-inference-isolation.cache_scope');
    await button(page, 'Show its answers').click();
    await see(page, 'Answers to look for');
    await page.locator('[name=option][value=all_tenants]').check();
    await button(page, 'Find these vendors').click();
    await see(page, 'The answers say so');
    const condition = page.getByLabel("Condition, as in a bank's rules");
    expect(await condition.inputValue()).toBe('cache_scope is all_tenants');
    await condition.fill('cache_scope is <b>');
    await button(page, 'Ask').click();
    await see(page, 'Expected an option');
    expect(await condition.inputValue()).toBe('cache_scope is <b>');

    await link(page, 'Overview').click();
    await page.getByLabel('from Lumen Inference').check();
    await page.getByLabel('from Keel Compute').check();
    await button(page, 'Compare the selected').click();
    await page.getByRole('searchbox', { name: 'Add a finalist' }).fill('marlin');
    await button(page, 'Search').click();
    await link(page, /Add.*Marlin Models/).click();
    await link(page, 'Show only differences').click();
    await see(page, 'Show every question');
    expect(await page.locator('.side-by-side thead a').allTextContents()).toEqual([
      'Keel Compute',
      'Lumen Inference',
      'Marlin Models',
    ]);

    await page.setViewportSize({ width: 390, height: 800 });
    for (const path of ['', '/heat-map', '/ask?condition=cache_scope+is+all_tenants', '/compare']) {
      await page.goto(`/portfolio${path}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      expect(await violations(page)).toEqual([]);
    }
  });
});

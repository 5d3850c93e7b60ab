import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { acceptUpload } from '../../src/workflow/uploads/accept.js';
import { getUpload } from '../../src/workflow/uploads/preview.js';
import { uploadFile } from '../../src/workflow/uploads/upload.js';
import { button, download, violations } from '../support/browser.js';
import { ROOT } from '../support/files.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { MARKUP, sitting } from '../workflow/answering/sitting.js';
import { reviewer, underReview } from '../workflow/review/desk.js';

const EXAMPLE = 'questionnaires/ai-inference-isolation/examples/shared-gpu-provider';
const DOUBTFUL = {
  training: { status: 'not_applicable', comment: 'We train no models.' },
  safeguards: { status: 'dont_know' },
  notice_hours: 96,
};

const told = (page, text) => page.getByRole('status').getByText(text).waitFor();
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const tab = (page, name) => page.getByRole('navigation', { name: 'Assessment' }).getByRole('link', { name }).click();

/** Waits for a text, and then checks the page that holds it. */
async function see(page, text) {
  await page.getByText(text).locator('visible=true').first().waitFor();
  await page.waitForLoadState();
  expect(await violations(page)).toEqual([]);
}

/** Opens a panel, and returns it. */
async function unfold(within, name) {
  const summary = within.locator('summary', { hasText: name }).first();
  await summary.click();
  return summary.locator('..');
}

describeWith('chromium', 'the pages of a review', () => {
  const open = useSite();

  it('let an analyst take an assessment, and decide in place', async () => {
    const w = await openWorkspace();
    const r = await underReview(w, { ...DOUBTFUL, controls: MARKUP }, { vendor: 'Lumen Inference' });
    await underReview(w, {}, { vendor: 'Harbour Models', service: 'Private cluster', deadline: '2026-12-18' });
    const page = await open(w, '/queue', r.analyst);
    await button(page, 'Take Chat API from Lumen Inference').click();
    await see(page, 'is yours to review');
    await link(page, 'Chat API').click();
    const accept = await unfold(page.locator('#not_applicable'), 'Accept');
    await accept.getByText('Accepting switches off 1 rule').waitFor();
    await accept.getByRole('button').click();
    await see(page, 'Enter a reason.');
    await accept.getByLabel('Reason').fill('They train no models.');
    await accept.getByRole('button').dblclick();
    await told(page, /Accepted as not applicable\. Score .* is now clear/);
    expect(await page.locator('#to_grade .said-words').textContent()).toBe(MARKUP);
    const waive = await unfold(page.locator('#confirmed'), 'Waive');
    await waive.getByLabel('Last day').fill('2027-03-31');
    await waive.getByLabel('Reason').fill('A fix is promised for March.');
    await waive.getByRole('button').click();
    await told(page, 'is now waived');
    const correct = await unfold(page.locator('#open'), 'Correct');
    await correct.getByLabel('Cross-tenant canary tests').check();
    await correct.getByLabel('Reason').fill('Their audit report says so.');
    await correct.getByRole('button').click();
    await told(page, 'Corrected.');
    expect((await r.get('/decisions')).items.map(({ value }) => value)).toEqual([['canary'], null, null]);
  });

  it('let an analyst confirm an answer that an import only proposed', async () => {
    const w = await openWorkspace();
    const { id: assessment_id } = await w.seed({ stage: 'sent' });
    const buyer = await w.user('procurement');
    const content = Buffer.from('Question,Answer\nAre logs kept?,"Yes, for a year"\nAre backups encrypted?,Yes\n');
    const upload = {
      assessment_id,
      ...(await buyer.do(uploadFile, { assessment_id, file: { name: 'theirs.csv', content } })),
    };
    const { digest } = await buyer.do(getUpload, upload);
    const scored = await buyer.do(acceptUpload, { ...upload, digest, use: 'score_beside' });
    expect(scored.result.score).toBe(50);

    const r = reviewer(w, await w.user('analyst'), scored.id);
    const page = await open(w, `${r.path}/review`, r.analyst);
    const confirm = await unfold(page.locator('#open'), 'Confirm “Yes”');
    await see(page, 'Yes, for a year');
    await confirm.getByRole('button').click();
    await told(page, 'Reading confirmed.');
    expect((await r.get()).result.score).toBe(100);
    expect((await r.get('/result')).questions[0].assurance).toBe('claimed');
  });

  it('let an analyst return a question, see what came back and hand over, without a script', async () => {
    const w = await openWorkspace();
    const r = await underReview(w, DOUBTFUL);
    for (const question of ['tenancy', 'cache_scope']) await r.decide({ action: 'verify', question });
    const page = await open(w, `${r.path}/review`, r.analyst, { javaScriptEnabled: false });
    const mark = await unfold(page.locator('#open'), 'Mark to return');
    await mark.getByLabel('What to ask').fill('Who would know?');
    await mark.getByRole('button').click();
    await told(page, 'Nothing is sent yet');
    await page.getByRole('link', { name: 'Return questions' }).click();
    expect(await page.getByLabel('What to ask about').inputValue()).toBe('Who would know?');
    await page.getByLabel('Is customer content used for training?').check();
    await see(await open(w, `${r.path}/return`, r.analyst), 'One message');
    await button(page, 'Return the questions').click();
    await told(page, 'Returned 2 questions. A mail is on its way to 1 person.');

    const vendor = sitting(await w.respondent(r.id), r.id);
    await vendor.save({ safeguards: { value: ['zeroing'] } });
    await vendor.submit();
    await see(await open(w, `${r.path}/changes`, r.analyst), 'Returned, and not changed');
    await page.reload();
    await unfold(page, 'Finish the review');
    await button(page, 'Hand over to compliance').click();
    await told(page, 'The review is finished, and compliance can decide.');
  });

  it('show answers with their evidence, what would pass, and findings to track', async () => {
    const w = await openWorkspace();
    const analyst = await w.user('analyst');
    const { id } = await w.seed({
      vendor: 'Lumen Inference',
      example: 'shared-gpu-provider',
      answers: { cache_scope: 'all_tenants' },
    });
    const page = await open(w, `/assessments/${id}/answers`, analyst);
    await see(page, 'Confirmed by');
    const file = await download(page, () => link(page, 'architecture.txt').click());
    expect(readFileSync(file)).toEqual(readFileSync(join(ROOT, EXAMPLE, 'evidence/architecture.txt')));
    await page.goto(`/assessments/${id}/advice`);
    await see(page, 'For our eyes only.');
    await tab(page, 'Findings');
    const plan = await unfold(page, 'Set owner and due date');
    await plan.getByLabel('Owner').selectOption(analyst.name);
    await plan.getByLabel('Due date').fill('2027-02-01');
    await plan.getByRole('button').click();
    await see(page, 'by 1 Feb 2027');
    await page.goto('/findings');
    await see(page, '1 Feb 2027');
  });

  it("correct a reseller's table, and show its providers, on a phone", async () => {
    const w = await openWorkspace();
    const rows = [{ provider: 'Lumen Inference, Inc.', model: 'Lumen 3' }, { provider: 'Norrland AI' }];
    await w.seed({ vendor: 'Lumen Inference', example: 'shared-gpu-provider' });
    const { id } = await w.seed({
      vendor: 'Relay Labs',
      example: 'small-reseller',
      answers: { upstream_provider_list: rows },
    });
    const page = await open(w, `/assessments/${id}/review`, await w.user('analyst'), {
      viewport: { width: 390, height: 800 },
    });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
    await see(page, 'We have no vendor of this name.');
    expect(await overflow()).toBe(0);
    await link(page, 'Correct INF-34').click();
    const correct = await unfold(page, 'Correct');
    await correct.getByLabel('Provider, row 3').fill('Third Host');
    await correct.getByLabel('Fallback only, row 3').selectOption('Yes');
    await correct.getByLabel('Reason').fill('Their status page names a third.');
    await correct.getByRole('button').click();
    await see(page, 'Provider: Third Host; Fallback only: Yes');
    const withdraw = await unfold(page, 'Withdraw');
    await withdraw.getByLabel('Why it is withdrawn').fill('That was another product.');
    await withdraw.getByRole('button').click();
    await page.getByText('That was another product.').waitFor();
    for (const path of [
      '/queue',
      '/findings',
      ...['answers', 'findings', 'return'].map((name) => `/assessments/${id}/${name}`),
    ]) {
      await page.goto(path);
      expect(await overflow(), path).toBe(0);
    }
  });
});

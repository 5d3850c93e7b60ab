import { expect, it } from 'vitest';
import { writeDraftFile } from '../../src/workflow/drafts/files.js';
import { startBankDraft } from '../../src/workflow/drafts/start.js';
import { filesFor, RATINGS, sound } from '../support/banks.js';
import { violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';

const POINTS = 'score mfa: yes = 10, no = 0\nscore logs weight 0.25: yes = 10, no = 0\n';
const RULES =
  'knockout no_logs "Keeps no logs"\n  when logs is no\nknockout odd "Odd"\n  when mfa is yes and mfa is no';

describeWith('chromium', "the panel of a draft's effects", () => {
  const open = useSite();

  it('follows edits and new assessments, says so once, and leads to the reasons', async () => {
    const w = await openWorkspace('sqlite', { mail: false });
    const bank = sound(filesFor([{ id: 'mfa' }, { id: 'logs' }, { id: 'story', type: 'text' }], POINTS));
    const seed = (vendor, logs) => w.seed({ bank, vendor, context: {}, answers: { mfa: 'yes', logs } });
    await seed('Harbour Analytics', 'no');
    await seed('Larch Systems', 'yes');
    const admin = await w.user('admin');
    const { id: draft_id } = await admin.do(startBankDraft, { from: 'next_version', bank_id: bank.id });
    await admin.do(writeDraftFile, { draft_id, revision: 0, path: 'scoring.rules', text: POINTS + RULES + RATINGS });

    const page = await open(w, `/banks/drafts/${draft_id}/overview`, admin);
    const announced = (text) => page.locator('#effects-panel').getByRole('status').getByText(text).waitFor();
    await announced('1 of 2 assessments would change rating. 1 rule can never fire. 1 question earns nothing.');
    expect(await violations(page)).toEqual([]);

    await page.getByRole('link', { name: 'Which, and why' }).press('Enter');
    const row = page.getByRole('row', { name: 'Harbour Analytics' });
    expect(await row.innerText()).toMatch(/Good 80.*Poor 80.*Keeps no logs/s);
    await seed('Moss Data', 'no');
    await announced('2 of 3 assessments would change rating.');
    await page.getByRole('row', { name: 'Moss Data' }).waitFor();
    expect(await violations(page)).toEqual([]);

    await page.getByRole('link', { name: 'Publish', exact: true }).click();
    await page.getByText('2 assessments from Good to Poor').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Undo' }).press('Enter');
    await announced('No rating would change, in 3 assessments.');
    await page.getByText('2 assessments from Good to Poor').waitFor({ state: 'detached' });
  });
});

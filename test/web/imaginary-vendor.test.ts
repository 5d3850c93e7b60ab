import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { smallBank, uploaded } from '../workflow/drafts/editing.js';

const BANK = {
  'bank.yaml': smallBank()
    ['bank.yaml'].replace('sections:', 'context:\n  - { id: personal, type: yes_no, text: Personal data? }\nsections:')
    .replace('        type: choice', '        ask_when: buyer.personal is yes\n        type: choice'),
  'scoring.rules': `${smallBank()['scoring.rules']}knockout no_mfa "Anyone can sign in"\n  when mfa is no\n`,
};

describeWith('chromium', 'the imaginary vendor', () => {
  const open = useSite();

  it('shows the result of each answer, and becomes a test that can fail, be accepted and be removed', async () => {
    const w = await openWorkspace('sqlite', { mail: false });
    const analyst = await w.user('analyst');
    const draft = await uploaded(analyst, BANK);
    const page = await open(w, `/banks/drafts/${draft.draft_id}/tests`, analyst);
    const result = page.getByRole('region', { name: 'Result' });
    const answer = (id, name) => page.locator(`#q-${id}`).getByRole('radio', { name, exact: true });
    const tests = async () => parse((await draft.read()).files['tests.yaml']).tests;

    await page.getByRole('link', { name: 'Start from a blank form' }).click();
    await answer('personal', 'No').press('Space');
    await result.getByText('0 of 1 question answered').waitFor();
    await answer('personal', 'Yes').press('Space');
    await page.getByRole('button', { name: 'Next part' }).press('Enter');
    await answer('logs', 'A year').press('Space');
    await result.getByText('Score 33.3; could reach at most 100.0.').waitFor();
    await page.locator('#q-logs [type=file]').setInputFiles({ name: 'a.pdf', mimeType: '', buffer: Buffer.from('a') });
    await answer('mfa', 'No').press('Space');
    await result.getByRole('heading', { name: 'Confirmed' }).waitFor();
    expect(await result.innerText()).toMatch(/Poor\s+Does not pass.*Anyone can sign in.*Do you require MFA/s);
    expect(await page.locator('#q-mfa .earning').innerText()).toMatch(/^Earns 0 of 10 points/);
    expect(await violations(page)).toEqual([]);

    await page.reload();
    await result.getByRole('heading', { name: 'Confirmed' }).waitFor();
    await page.getByLabel('What does this show?').fill('No MFA fails');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'the tests' }).click();
    await page.getByText('1 of 1 test passed.').waitFor();
    expect(await tests()).toMatchObject([
      {
        name: 'No MFA fails',
        context: { personal: 'yes' },
        answers: { mfa: 'no', logs: { value: 'year', evidence: [{ name: 'a.pdf' }] } },
        expect: { verdict: 'fail', score: 33.3, rules: { no_mfa: 'confirmed' } },
      },
    ]);

    await draft.replace('scoring.rules', 'weight 2', 'weight 3');
    await page.reload();
    await page.getByText('The score is 25, not 33.3.').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Accept the new result' }).press('Enter');
    await page.getByText('1 of 1 test passed.').waitFor();
    await page.getByRole('link', { name: 'No MFA fails' }).click();
    await result.getByText('Score 25.0.').waitFor();
    expect(await answer('personal', 'Yes').isChecked()).toBe(true);
    await page.getByRole('link', { name: 'All tests' }).click();
    await page.getByRole('button', { name: 'Remove' }).press('Enter');
    await page.getByText('This bank has no tests yet.').waitFor();
    expect(await tests()).toEqual([]);
  });
});

import { expect, it } from 'vitest';
import { questionsOf } from '../../src/bank/bank.js';
import { getDraftFiles, writeDraftFile } from '../../src/workflow/drafts/files.js';
import { startBankDraft } from '../../src/workflow/drafts/start.js';
import { sound } from '../support/banks.js';
import { button, violations } from '../support/browser.js';
import { forRandom } from '../support/dice.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { styledBank } from '../support/styled-banks.js';
import { openWorkspace } from '../support/workspace.js';

/** Runs in the page. Posts, as it stands, each form that changes something, on every page that the outline leads to. */
async function saveEveryForm(start) {
  const addresses = new Set([start]);
  const refusals = [];
  let saved = 0;
  for (const address of addresses) {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), 'text/html');
    for (const link of page.querySelectorAll('#outline li a, #columns a')) addresses.add(link.getAttribute('href'));
    for (const form of page.querySelectorAll('#editing form')) {
      const action = form.getAttribute('action');
      const body = new URLSearchParams(new FormData(form));
      if (!/\/(reword|retype|conditions)\?/.test(action) && !body.get('unless')) continue;
      const response = await fetch(action, { method: 'POST', body, headers: { accept: 'application/json' } });
      if (response.ok) saved += 1;
      else refusals.push(`${action}: ${await response.text()}`);
    }
  }
  return { saved, refusals };
}

describeWith('chromium', 'the Questions tab', () => {
  const open = useSite();

  async function editing() {
    const w = await openWorkspace('sqlite', { mail: false });
    const analyst = await w.user('analyst');
    const { id: draft_id } = await analyst.do(startBankDraft, { from: 'nothing', title: 'Backups' });
    const path = `/banks/drafts/${draft_id}/questions`;
    const page = await open(w, path, analyst, { viewport: { width: 1440, height: 900 } });
    return { analyst, draft_id, path, page, stored: () => analyst.do(getDraftFiles, { draft_id }) };
  }

  it('writes a question with a follow-up, tries it out, reorders by keyboard and explains a removal', async () => {
    const { page, stored } = await editing();
    const editor = page.locator('#editing');
    const preview = page.locator('#form-preview');
    const saved = () => page.locator('#save-state').getByText('Saved', { exact: true }).waitFor();
    const unfold = (name) => editor.locator('summary', { hasText: name }).press('Enter');

    await editor.getByLabel('Question', { exact: true }).fill('Are there <b>backups</b>: daily?');
    await preview.getByRole('heading', { name: 'Are there <b>backups</b>: daily?' }).waitFor();

    await unfold('Add a question after this one');
    const adding = editor.locator('form[action*=add-question]');
    await adding.getByLabel('New question').fill('Where are they kept?');
    await adding.getByLabel('Kind of answer').selectOption('One of some options');
    await adding.getByLabel('Options or columns').fill('On site\nElsewhere');
    await button(page, 'Add the question').press('Enter');
    await editor.getByRole('heading', { name: 'Question 2 of 2' }).waitFor();
    await editor.getByLabel('New option').fill('Both');
    await page.keyboard.press('Enter');
    await preview.getByLabel('Both').waitFor();
    await button(page, 'Move option 3 up').press('Enter');
    await button(page, 'Move option 2 up').and(page.locator(':focus')).waitFor();
    await page.keyboard.press('Enter');
    await button(page, 'Move option 1 up').and(page.locator(':focus')).waitFor();
    expect(await preview.locator('.is-edited .option label').allInnerTexts()).toEqual(['Both', 'On site', 'Elsewhere']);
    await button(page, 'Remove option 1').press('Enter');
    await editor.getByRole('heading', { name: 'Answer' }).and(page.locator(':focus')).waitFor();
    await page.getByRole('button', { name: 'Undo' }).press('Enter');
    await preview.getByLabel('Both').waitFor();

    await unfold('Only after certain answers');
    await editor.locator('#follow-up').getByRole('button', { name: 'Add a condition' }).press('Enter');
    await editor.getByLabel('Question 1', { exact: true }).selectOption({ index: 1 });
    await editor.getByLabel('Answer 1').selectOption('Yes');
    await button(page, 'Save the follow-up').press('Enter');
    await editor.getByText('shown when “Are there <b>backups</b>: daily?” is “Yes”.').waitFor();
    await preview.getByLabel('Elsewhere').waitFor();
    expect(await violations(page)).toEqual([]);
    await preview.getByLabel('No', { exact: true }).check();
    await preview.getByLabel('Elsewhere').waitFor({ state: 'hidden' });

    await button(page, 'Move this question up').press('Enter');
    await page.getByRole('alert').getByText('so it must come after it').waitFor();
    await button(page, 'Close').click();

    await page.getByRole('navigation', { name: 'Outline' }).getByRole('link', { name: 'Are there' }).press('Enter');
    await editor.getByRole('heading', { name: 'Question 1 of 2' }).waitFor();
    await button(page, 'Remove this question').press('Enter');
    await page.getByRole('dialog').getByText('“Where are they kept?” is no longer a follow-up').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await saved();
    expect(questionsOf(sound((await stored()).files))).toMatchObject([
      { code: 'B-01', text: 'Are there <b>backups</b>: daily?' },
      { id: 'where_they_kept', options: [{ id: 'both' }, { id: 'on_site' }, { id: 'elsewhere' }], showIf: {} },
    ]);
    await page.keyboard.press('Enter');
    await button(page, 'Make these changes').press('Enter');
    await editor.getByRole('heading', { name: 'Question 1 of 1' }).waitFor();

    await page.getByRole('link', { name: 'Add a section' }).click();
    await editor.getByLabel('Bank', { exact: true }).selectOption('security-baseline');
    expect(await violations(page)).toEqual([]);
    await button(page, 'Include it').click();
    await button(page, 'Make these changes').click();
    await page
      .locator('#outline')
      .getByRole('link', { name: /training/i })
      .click();
    await button(page, 'Leave it out').click();
    await page.getByRole('dialog').getByText('can no longer go by this answer').waitFor();
    await button(page, 'Make these changes').click();
    await page.locator('#outline .is-left-out').waitFor();
    expect(await violations(page)).toEqual([]);
    expect((await stored()).files['bank.yaml']).toContain('    leave_out: [security_training]\n');
  });

  it('changes no byte when every form of a bank with awkward texts is saved as it stands', async () => {
    const { analyst, draft_id, path, page, stored } = await editing();
    const banks = [];
    forRandom(2, (d) => banks.push(styledBank(d)));
    for (const files of banks) {
      for (const [path, text] of Object.entries(files)) {
        await analyst.do(writeDraftFile, { draft_id, revision: (await stored()).revision, path, text });
      }
      const before = await stored();
      const { saved, refusals } = await page.evaluate(saveEveryForm, path);
      expect([refusals, await stored()]).toEqual([[], before]);
      expect(saved).toBeGreaterThan(15);
    }
  });
});

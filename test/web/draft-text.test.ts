import { expect, it } from 'vitest';
import { violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { smallBank, uploaded } from '../workflow/drafts/editing.js';

const PATH = 'scoring.rules';
const RULES = `\uFEFF# Ours.\n${smallBank()[PATH]}`.replaceAll('\n', '\r\n');
const textOf = (page) => page.getByRole('textbox', { name: `The text of ${PATH}` });
const stateIs = (page, text) => page.locator('#save-state').getByText(text, { exact: true }).waitFor();

describeWith('chromium', 'the Text tab', () => {
  const open = useSite();

  async function editing(options) {
    const w = await openWorkspace('sqlite', { mail: false });
    const analyst = await w.user('analyst');
    const draft = await uploaded(analyst, { ...smallBank(), [PATH]: RULES });
    const page = await open(w, `/banks/drafts/${draft.draft_id}/text`, analyst, options);
    return { draft, page, saved: async () => (await draft.read()).files[PATH] };
  }

  it('highlights, completes, marks an error where it is, and saves only what was typed', async () => {
    const { page, saved } = await editing();
    expect(await page.locator('.rules-statement').allInnerTexts()).toEqual(['score', 'score', 'rating', 'rating']);
    await textOf(page).press('Control+End');
    await page.keyboard.type('knockout unlogged "No logs"\n  when logs is ');
    await page.getByRole('option', { name: 'Not at all' }).waitFor();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.type('nevre');
    await page.locator('.cm-lintRange-error').getByText('nevre', { exact: true }).waitFor();
    await page.locator('#text-problems').getByText('Did you mean').waitFor();
    await page.keyboard.press('F8');
    await page.locator('.cm-diagnostic').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('scoring.rules, line 8');

    await page.getByRole('link', { name: 'Details' }).click();
    await page.getByRole('link', { name: 'line 8 of its text' }).click();
    await page.locator('.cm-focused').waitFor();
    await page.keyboard.press('Shift+End');
    await page.keyboard.type('nev');
    await page.getByRole('option', { name: 'never', selected: true }).click();
    await page.getByText('No problems in this file.').waitFor();
    await stateIs(page, 'Saved');
    expect(await saved()).toBe(`${RULES}knockout unlogged "No logs"\r\n  when logs is never`);

    await page.keyboard.press('Control+f');
    await page.keyboard.type('# ours');
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(' ');
    await stateIs(page, 'Saved');
    expect(await saved()).toMatch(/^\uFEFF # Ours\.\r\n/);
  });

  it("takes in a colleague's lines, and asks only about one that both changed", async () => {
    const { page, draft, saved } = await editing();
    await page.route('**/state', (route) => route.abort());
    await draft.replace(PATH, 'from 50', 'from 60');
    await textOf(page).press('End');
    await page.keyboard.type(' Mine.');
    await textOf(page).getByText('60').waitFor();
    await stateIs(page, 'Saved');

    await draft.replace(PATH, 'Mine.', 'Theirs.');
    await page.route('**/text?*', (route) => (route.request().method() === 'POST' ? route.abort() : route.continue()));
    await page.keyboard.type(' More.');
    await page.keyboard.press('Control+End');
    await page.keyboard.type('# Last.');
    await page.unroute('**/text?*');
    await stateIs(page, 'Not saved');
    expect((await page.locator('.change-note blockquote').innerText()).trim()).toBe('# Ours. Theirs.');
    expect(await violations(page)).toEqual([]);
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await page.getByRole('button', { name: 'Use theirs' }).click();
    await textOf(page).getByText('Theirs.').waitFor();
    await stateIs(page, 'Saved');
    expect(await saved()).toBe(`${RULES.replace('from 50', 'from 60').replace('Ours.', 'Ours. Theirs.')}# Last.`);
  });

  it('is a plain box of text without scripts', async () => {
    const { page, draft, saved } = await editing({ javaScriptEnabled: false });
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByText('Saved.').waitFor();
    expect((await draft.read()).revision).toBe(0);
    await textOf(page).fill((await textOf(page).inputValue()).replace('year', 'yaer'));
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByRole('link', { name: 'scoring.rules, line 3' }).first().waitFor();
    expect(await saved()).toBe(RULES.replace('year', 'yaer'));
  });
});

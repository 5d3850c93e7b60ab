import { expect, it } from 'vitest';
import { getBankDraft } from '../../src/workflow/drafts/list.js';
import { startBankDraft } from '../../src/workflow/drafts/start.js';
import { violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';

const title = (page) => page.getByLabel('Title');
const introduction = (page) => page.getByLabel('Introduction');
const stateIs = (page, text) => page.locator('#save-state').getByText(text, { exact: true }).waitFor();

describeWith('chromium', "the bank editor's frame", () => {
  const open = useSite();

  async function editing() {
    const w = await openWorkspace('sqlite', { mail: false });
    const analyst = await w.user('analyst');
    const { id: draft_id } = await analyst.do(startBankDraft, { from: 'nothing', title: 'Backups' });
    const path = `/banks/drafts/${draft_id}/overview`;
    const saved = () => w.system.do(getBankDraft, { draft_id });
    return { w, analyst, path, saved, page: await open(w, path, analyst) };
  }

  it('saves as one types, keeps the caret, says why a value is refused, and undoes', async () => {
    const { page, saved } = await editing();
    await title(page).press('End');
    await page.keyboard.type(' and ');
    await page.getByRole('heading', { name: 'Backups and' }).waitFor();
    await page.keyboard.type('restores');
    await page.getByRole('heading', { name: 'Backups and restores' }).waitFor();
    await stateIs(page, 'Saved');
    expect(await violations(page)).toEqual([]);

    await page.getByRole('button', { name: 'Undo' }).press('Enter');
    await page.getByRole('heading', { name: 'Backups and', exact: true }).waitFor();
    expect(await title(page).inputValue()).toBe('Backups and');
    expect(await page.locator('#save-problems p').innerText()).toMatch(/^Undid: \w+/);

    await title(page).fill('');
    await stateIs(page, 'Not saved');
    expect(await page.locator('.field .problem').innerText()).toBe('Enter a title.');
    expect(await violations(page)).toEqual([]);
    await title(page).fill('Restores');
    await page.getByRole('link', { name: 'History' }).click();
    await page.getByRole('cell', { name: 'Undid' }).waitFor();
    expect((await saved()).title).toBe('Restores');
    expect(await violations(page)).toEqual([]);
  });

  it('moves nothing under a pointer that is pressed, when an error clears', async () => {
    const { page } = await editing();
    await title(page).fill('');
    await stateIs(page, 'Not saved');
    const colleague = page.getByLabel('A colleague');
    await colleague.hover();
    await title(page).fill('Backups');
    await page.mouse.down();
    await page.mouse.up();
    expect(await colleague.isChecked()).toBe(true);
  });

  it("joins two people's edits, and asks when both changed one field", async () => {
    const { w, page, path, saved, analyst } = await editing();
    const other = await open(w, path, await w.user('admin'));
    await other.getByText(`${analyst.name} is here too`).waitFor();
    // Neither page hears of the other's edits before it saves.
    for (const each of [page, other]) await each.route('**/state', (route) => route.abort());

    await title(page).fill('Copies');
    await stateIs(page, 'Saved');
    await introduction(other).fill('About our data.');
    await stateIs(other, 'Saved');
    expect(await saved()).toMatchObject({ title: 'Copies', description: 'About our data.' });
    expect(await title(other).inputValue()).toBe('Copies');

    await introduction(page).fill('About your backups.');
    await stateIs(page, 'Not saved');
    expect(await page.locator('.change-note blockquote').innerText()).toBe('About our data.');
    expect(await violations(page)).toEqual([]);
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await stateIs(page, 'Not saved');
    expect((await saved()).description).toBe('About our data.');
    await page.getByRole('button', { name: 'Keep mine' }).click();
    await stateIs(page, 'Saved');
    expect((await saved()).description).toBe('About your backups.');

    await introduction(other).fill('Mine again.');
    await other.getByRole('button', { name: 'Use theirs' }).click();
    await stateIs(other, 'Saved');
    expect(await introduction(other).inputValue()).toBe('About your backups.');
  });

  it('loses no typing to a lost answer, a lost connection or an ended session', async () => {
    const { w, page, saved, analyst } = await editing();
    await page.route('**/details', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await title(page).fill('Arrived');
    await stateIs(page, 'Not saved yet');
    await title(page).fill('Arrived twice');
    await stateIs(page, 'Saved');
    expect(await saved()).toMatchObject({ title: 'Arrived twice', revision: 2 });

    await page.context().clearCookies({ name: 'vendorvet-staff' });
    await title(page).fill('Signed out');
    await page.getByRole('link', { name: 'Sign in in a new tab' }).waitFor();
    await page
      .context()
      .addCookies([{ name: 'vendorvet-staff', value: analyst.cookies.get('vendorvet-staff'), url: w.url }]);
    await stateIs(page, 'Saved');
    expect((await saved()).title).toBe('Signed out');

    await page.route('**/details', (route) => route.abort());
    await title(page).fill('Offline');
    await stateIs(page, 'Not saved yet');
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await page.unroute('**/details');
    await page.getByRole('heading', { name: 'Offline' }).waitFor();
  });
});

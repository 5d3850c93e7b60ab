import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { updateAssessment } from '../../src/workflow/assessments/assessment.js';
import { loadResult } from '../../src/workflow/assessments/stored-result.js';
import { gridsOf, saved, type as typeInSheet } from '../forms/sheet/fill.js';
import { byId } from '../support/banks.js';
import { button, download, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { invited, MARKUP, PROOF, returnQuestions, savedIn, seedSmall } from '../workflow/answering/sitting.js';

const FILE = { name: PROOF.name, mimeType: 'application/pdf', buffer: PROOF.content };
const card = (page, id) => page.locator(`#q-${id}`);
const box = (page, id) => card(page, id).getByRole('textbox').first();
const tick = (page, id, label) => card(page, id).getByLabel(label, { exact: true }).check();
const state = (page, words) => page.locator('#save-state').getByText(words, { exact: true }).waitFor();

/** Clicks something that loads a page. */
const load = (page, target) => Promise.all([page.waitForEvent('load'), target.click()]);
const press = (page, name) => load(page, button(page, name));
const goTo = (page, name) => load(page, page.getByRole('link', { name }));

async function submit(page) {
  await page.getByLabel('Your job title').fill('CISO');
  await page.locator('#statement').getByRole('checkbox').check();
  await press(page, 'Submit the answers');
  expect(await page.locator('h1').innerText()).toBe('Your answers have been submitted');
}

/** Also at the width of a small phone, where nothing may run off the side. */
async function expectAccessible(page) {
  await page.evaluate(() => window.scrollTo(0, 0));
  expect(await violations(page)).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.setViewportSize(size);
}

describeWith(['chromium'], 'the portal in a browser', () => {
  const open = useSite();

  it.each([
    ['with', true],
    ['without', false],
  ])('takes every type of answer %s JavaScript, over two sittings', async (_, javaScriptEnabled) => {
    const w = await openWorkspace();
    const { id } = await seedSmall(w);
    const [{ link }] = await w.mails();
    const arrive = async () => {
      const page = await open(w, link, undefined, { javaScriptEnabled });
      await look(page);
      await press(page, 'Open the questionnaire');
      return page;
    };
    // axe is itself a script.
    const look = (page) => javaScriptEnabled && expectAccessible(page);
    const act = (page, target) => (javaScriptEnabled ? target.click() : load(page, target));

    const first = await arrive();
    await look(first);
    await goTo(first, 'Start');
    expect(await card(first, 'scope').isVisible()).toBe(false);
    await tick(first, 'caching', 'Yes');
    if (!javaScriptEnabled) await press(first, 'Save and continue');
    await tick(first, 'scope', 'Label ours');
    await card(first, 'caching').getByText('Add a comment').click();
    await card(first, 'caching').getByLabel('Comment').fill(`\nLine one\n${MARKUP}`);
    await tick(first, 'guards', 'Label none');
    await act(first, card(first, 'guards').getByRole('button', { name: 'Clear answer' }));
    await tick(first, 'guards', 'Label zeroing');
    await tick(first, 'guards', 'Label canary');
    await box(first, 'controls').fill(MARKUP);
    await box(first, 'suppliers').fill('Example Cloud');
    const row = (number) => first.getByRole('group', { name: `Row ${number}` });
    for (const [index, name] of ['Removed', 'Example Models'].entries()) {
      await act(first, button(first, 'Add a row'));
      await row(index + 2)
        .getByRole('textbox')
        .fill(name);
    }
    await row(3).getByLabel('Yes').check();
    await act(first, button(first, 'Remove row 2'));
    await box(first, 'retention').fill('0');
    await Promise.all([first.waitForEvent('load'), box(first, 'retention').press('Enter')]);
    await tick(first, 'audit', 'Decline to answer');
    await press(first, 'Save and come back later');
    await goTo(first, 'Main');
    await box(first, 'tested').fill('03/04/2024');
    await card(first, 'audit')
      .getByLabel('Attach files')
      .setInputFiles([FILE, { ...FILE, name: 'fake.png' }]);
    if (!javaScriptEnabled) await act(first, card(first, 'audit').getByRole('button', { name: 'Attach', exact: true }));
    await card(first, 'audit').getByText('fake.png was not attached').waitFor();
    await press(first, 'Save and come back later');
    await press(first, 'Sign out');
    await look(first);

    const page = await arrive();
    await goTo(page, 'Main');
    expect(await card(page, 'caching').getByLabel('Comment').inputValue()).toBe(`\nLine one\n${MARKUP}`);
    const path = await download(page, () => card(page, 'audit').getByRole('link').click());
    expect(readFileSync(path)).toEqual(PROOF.content);
    await press(page, 'Save and continue');
    expect(await page.title()).toMatch(/^Error: Main/);
    expect(await page.locator(':focus').innerText()).toContain('could mean 2024-04-03 or 2024-03-04');
    await look(page);
    await box(page, 'tested').fill('1 Nov 2024');
    await page.getByLabel('Mark this section complete').check();
    await press(page, 'Save and continue');
    await box(page, 'lifetime').fill('An hour');
    await tick(page, 'staff', 'Yes');
    await press(page, 'Save and continue');

    await goTo(page, 'Change Do staff');
    await tick(page, 'staff', "Don't know");
    await press(page, 'Save and continue');
    await press(page, 'Submit the answers');
    await look(page);
    await submit(page);
    await look(page);
    const { questions } = await loadResult(w.db, id, 1);
    expect(byId(questions, 'value')).toMatchObject({
      caching: 'yes',
      scope: 'ours',
      guards: ['canary', 'zeroing'],
      retention: 0,
      tested: '2024-11-01',
      controls: MARKUP,
      suppliers: [{ name: 'Example Cloud' }, { name: 'Example Models', ai: 'yes' }],
      audit: [PROOF.name],
      lifetime: 'An hour',
    });
    expect(byId(questions, 'state').staff).toBe('dont_know');
  });

  it.each([
    ['with', true],
    ['without', false],
  ])("sets a colleague's answer beside one's own %s JavaScript", async (_, javaScriptEnabled) => {
    const w = await openWorkspace();
    const vera = await invited(w, { answers: { retention: 1.125, controls: 'One\nTwo' } });
    const page = await open(w, `${vera.home}/sections/main`, vera.visitor, { javaScriptEnabled });
    await vera.save({ controls: { value: 'Theirs' }, retention: { value: '30' }, tested: { value: '2024-01-01' } });
    await box(page, 'controls').fill('Mine');
    await box(page, 'tested').fill('2024-02-02');
    await tick(page, 'caching', 'No');
    if (javaScriptEnabled)
      await card(page, 'tested')
        .locator('.conflict')
        .waitFor()
        .then(() => expectAccessible(page));
    await press(page, 'Save and continue');
    expect(await card(page, 'controls').locator('.sides .words').allInnerTexts()).toEqual(['Theirs', 'Mine']);
    expect((await savedIn(w, vera.id)).controls).toEqual({ value: 'Theirs' });

    await load(page, card(page, 'tested').getByRole('button', { name: 'Keep theirs' }));
    await box(page, 'controls').fill('Theirs and mine');
    await press(page, 'Keep mine');
    expect(
      byId(
        Object.entries(await savedIn(w, vera.id)).map(([id, { value }]) => ({ id, value })),
        'value',
      ),
    ).toEqual({
      caching: 'no',
      controls: 'Theirs and mine',
      retention: '30',
      tested: '2024-01-01',
    });
  });

  it('keeps what is typed through a reload, a lost connection and the end of a session', async () => {
    const w = await openWorkspace();
    const vera = await invited(w);
    const page = await open(w, `${vera.home}/sections/main`, vera.visitor);
    page.on('dialog', (dialog) => dialog.accept());
    const expectSaved = async (value) => {
      await state(page, 'Saved');
      expect([await box(page, 'controls').inputValue(), (await savedIn(w, vera.id)).controls]).toEqual([
        value,
        { value },
      ]);
    };
    await box(page, 'controls').pressSequentially('Typed');
    await page.reload();
    expect(await box(page, 'controls').inputValue()).toBe('Typed');
    await box(page, 'controls').fill('One');
    await expectSaved('One');

    // The save arrives, and its acknowledgement does not.
    await page.route('**/save', (route) => route.fetch().then(() => route.abort()));
    await box(page, 'controls').fill('Two');
    await state(page, 'Not saved');
    await expectAccessible(page);
    await page.route('**/save', (route) => route.abort());
    await box(page, 'controls').fill('Three');
    await page.reload();
    await state(page, 'Not saved');
    await page.unrouteAll();
    await page.evaluate(() => document.querySelector('#save-again').click());
    await expectSaved('Three');

    w.setTime('2026-12-21T11:00:00Z');
    await box(page, 'controls').fill('Four');
    await page.getByText('Your session has ended').waitFor();
    const tab = await page.context().newPage();
    await tab.goto(vera.visitor.link);
    await press(tab, 'Open the questionnaire');
    await expectSaved('Four');
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

    await box(page, 'controls').fill('Five');
    await goTo(page, 'All sections');
    expect((await savedIn(w, vera.id)).controls).toEqual({ value: 'Five' });
  });

  it('sends a page again without JavaScript once a new session has begun', async () => {
    const w = await openWorkspace();
    const vera = await invited(w);
    const page = await open(w, `${vera.home}/sections/main`, vera.visitor, { javaScriptEnabled: false });
    await box(page, 'controls').fill('One\nTwo');
    w.setTime('2026-12-21T11:00:00Z');
    await press(page, 'Save');
    const tab = await page.context().newPage();
    await tab.goto(vera.visitor.link);
    await press(tab, 'Open the questionnaire');
    await press(page, 'Send it again');
    expect(await savedIn(w, vera.id)).toEqual({ controls: { value: 'One\nTwo' } });
  });

  it('leads through a colleague, the workbook, a return and a withdrawal', async () => {
    const w = await openWorkspace();
    const vera = await invited(w, { answers: { caching: 'no', staff: { proposed: 'no', source: 'Last year' } } });
    const page = await open(w, vera.home, vera.visitor);
    await goTo(page, 'Bring in a colleague');
    await page.getByLabel('Their name').fill('Carl Colleague');
    await press(page, 'Give them a link');
    await expectAccessible(page);
    await page.getByLabel('Their email address').fill('carl@vendor.example');
    await press(page, 'Give them a link');
    await expectAccessible(page);
    await goTo(page, 'Privacy notice');
    await expectAccessible(page);

    await goTo(page, 'All sections');
    await goTo(page, 'Answer in a workbook');
    const path = await download(page, () => page.getByRole('link', { name: 'Download the workbook' }).click());
    await press(page, 'Upload and compare');
    await expectAccessible(page);
    const buffer = Buffer.from(saved(typeInSheet(await gridsOf(readFileSync(path)), 'controls', { Answer: MARKUP })));
    await page.getByLabel('The filled workbook').setInputFiles({ ...FILE, name: 'filled.xlsx', buffer });
    await press(page, 'Upload and compare');
    await expectAccessible(page);
    await press(page, 'Save the ticked changes');
    await goTo(page, 'Later');
    await button(page, 'Confirm this answer').click();
    await press(page, 'Save and continue');
    await submit(page);
    expect(await savedIn(w, vera.id)).toMatchObject({ controls: { value: MARKUP }, staff: { value: 'no' } });

    await returnQuestions(w, vera.id, ['caching'], 'Your documentation says otherwise.');
    await page.reload();
    await expectAccessible(page);
    await page.goto(`${vera.home}/check`);
    await goTo(page, 'Change Q-1');
    await tick(page, 'caching', 'Yes');
    await tick(page, 'scope', 'Label ours');
    await press(page, 'Save and continue');
    await box(page, 'lifetime').fill('An hour');
    await press(page, 'Save and continue');
    expect(await page.locator('h1').innerText()).toBe('Check your answers');

    await w.change((work) => updateAssessment(work, vera, { status: 'cancelled' }));
    await page.reload();
    await expectAccessible(page);
  });

  it('lets staff fill in a desk assessment, using one saved copy for two answers', async () => {
    const w = await openWorkspace();
    const { id } = await seedSmall(w, { basis: 'desk' });
    const page = await open(w, `/assessments/${id}/desk`, await w.user('procurement'));
    await expectAccessible(page);
    await goTo(page, 'Start');
    await tick(page, 'caching', 'No');
    await box(page, 'retention').fill('30');
    await press(page, 'Save and continue');
    expect(await page.locator('.error-summary li').count()).toBe(2);
    for (const key of ['caching', 'retention']) await card(page, key).getByLabel('Source').fill('Trust page');
    await card(page, 'caching').getByLabel('Attach files').setInputFiles(FILE);
    await card(page, 'retention').getByRole('combobox').selectOption({ label: PROOF.name });
    await card(page, 'retention').getByRole('button', { name: 'Attach', exact: true }).click();
    await card(page, 'retention').getByRole('link').waitFor();
    await expectAccessible(page);
    await press(page, 'Save and continue');
    await press(page, 'Save and continue');
    await submit(page);
    expect(await loadResult(w.db, id, 1)).toMatchObject({ basis: 'desk', score: 100 });
  });
});

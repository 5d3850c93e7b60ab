import { expect, it } from 'vitest';
import { button, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';
import { importing, QUESTIONS } from '../workflow/scoring/importing.js';

const ROWS = [
  'Question,Options,Answer',
  ...QUESTIONS.map((question) => `${question},,Yes`),
  'Is access reviewed?,Yes / Partly / No,Partly',
  'Describe your <b>network</b>.,,It is flat.',
  ...Array.from({ length: 96 }, (_, index) => `Is log ${index} kept?,,Yes`),
];

describeWith('chromium', 'the scoring table', () => {
  const open = useSite();

  it('is reached from the blocker, keeps what is typed on each page, and is confirmed in one step', async () => {
    const { w, analyst, scored } = await importing((options) => openWorkspace('sqlite', options));
    const desk = await scored(ROWS.join('\n'));
    const page = await open(w, `${desk.path}/review`, analyst);
    expect(await violations(page)).toEqual([]);
    await page.getByRole('link', { name: 'Confirm the scoring' }).first().click();
    await page.getByLabel('Weight of Q2', { exact: true }).fill('heavy');
    await page.getByLabel('Q2 is a knock-out', { exact: true }).check();
    await page.getByRole('group', { name: 'Good answer to Q3', exact: true }).getByLabel('No').check();
    await page.getByRole('group', { name: 'Points for Q5' }).getByLabel('Partly').fill('7');
    await button(page, 'Save and go to page 2').click();
    await page.getByRole('link', { name: 'Enter the weight as a number' }).waitFor();
    expect(await violations(page)).toEqual([]);

    await page.getByLabel('Weight of Q2', { exact: true }).fill('2.5');
    await button(page, 'Save and go to page 2').click();
    await page.getByLabel('Weight of Q102', { exact: true }).fill('0');
    await button(page, 'Confirm all 102 questions').click();
    await page.getByRole('status').getByText('The scoring is confirmed').waitFor();
    const { headline, blockers, questions } = await desk.get('/result');
    expect([headline, blockers]).toEqual(['Unacceptable', []]);
    expect([1, 2, 4, 101].map((at) => [questions[at].weight, questions[at].points])).toEqual([
      [2.5, 0],
      [1, 0],
      [1, 7],
      [null, null],
    ]);
  });
});

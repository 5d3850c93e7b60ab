import { expect, it } from 'vitest';
import { getDraftFiles, writeDraftFile } from '../../src/workflow/drafts/files.js';
import { startBankDraft } from '../../src/workflow/drafts/start.js';
import { button, violations } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { useSite } from '../support/site.js';
import { openWorkspace } from '../support/workspace.js';

const BANK = `format: 1
id: backups
version: "1.0.0"
title: Backups
context:
  - { id: personal_data, type: yes_no, text: Will personal data be sent? }
sections:
  - id: copies
    title: Copies
    questions:
      - { id: made, code: B-1, type: yes_no, text: Do you make backups? }
      - { id: kept, code: B-2, type: number, unit: days, text: How long are they kept?, show_if: made is yes }
      - id: place
        code: B-3
        type: choice
        text: Where are they kept?
        options: [{ id: apart, label: At another site }, { id: beside, label: Beside the data }]
      - { id: sites, code: B-4, type: table, text: List the sites, columns: [{ id: country, label: Country, type: country }] }
`;
const RULES = `proposed score made: yes = 10, no = 0 # From the import
score kept weight 2: up to 7 days = 2, more = 10, not asked = 0
proposed score place: apart = 10, beside = 0

finding far_away medium "A copy is far away"
  when any row of sites has (country is not DE) # Ask counsel

verify sites
rating good from 70 passes
rating poor from 0
`;

describeWith('chromium', 'the Scoring and Rules tabs', () => {
  const open = useSite();

  async function editing(tab) {
    const w = await openWorkspace('sqlite', { mail: false });
    const analyst = await w.user('analyst');
    const { id: draft_id } = await analyst.do(startBankDraft, { from: 'nothing', title: 'Backups' });
    await analyst.do(writeDraftFile, { draft_id, revision: 0, path: 'bank.yaml', text: BANK });
    await analyst.do(writeDraftFile, { draft_id, revision: 1, path: 'scoring.rules', text: RULES });
    const files = async () => (await analyst.do(getDraftFiles, { draft_id })).files;
    const rules = () => expect.poll(async () => (await files())['scoring.rules'], { timeout: 30_000 });
    return { files, rules, page: await open(w, `/banks/drafts/${draft_id}/${tab}`, analyst) };
  }

  it('saves weights, points, ranges and ratings, confirms proposals, and keeps the shares up to date', async () => {
    const { page, rules } = await editing('scoring');
    const row = (id) => page.locator(`#question-${id}`);
    await row('made').getByText('25.0%').waitFor();
    expect(await violations(page)).toEqual([]);

    await page.getByLabel('Weight of B-1').fill('5');
    await page.keyboard.press('Enter');
    await row('made').getByText('62.5%').waitFor();
    await button(page, 'Confirm the scoring of B-3').click();
    await page.locator('#proposed-note').waitFor({ state: 'detached' });
    await row('place').getByLabel('Beside the data').fill('11');
    await row('place').getByText('Enter the points as a whole number from 0 to 10.').waitFor();
    expect(await violations(page)).toEqual([]);
    await row('place').getByLabel('Beside the data').fill('3');
    await page.locator('#save-state').getByText('Saved', { exact: true }).waitFor();

    await row('kept').getByText('Add a range').click();
    await row('kept').getByLabel('Up to', { exact: true }).fill('0.125');
    await row('kept').getByLabel('Points', { exact: true }).fill('0');
    await button(page, 'Add it').click();
    await page.getByLabel('Points for Up to 0.125').waitFor();
    await page.getByLabel('How B-4 is scored').selectOption('Graded by the analyst');
    await page.getByLabel('Weight of B-4').waitFor();
    await page.getByLabel('Name of rating 3').fill('Just fair');
    await page.getByLabel('Lowest score of rating 3').fill('45.5');
    await page.getByText('Your change is not saved until you choose “Save the ratings”.').waitFor();
    expect(await page.locator('#save-state').innerText()).toBe('Not saved');
    await button(page, 'Save the ratings').click();
    await page.getByText('Your change is not saved').waitFor({ state: 'detached' });
    await rules().toBe(
      RULES.replaceAll('proposed ', '')
        .replace('made:', 'made weight 5:')
        .replace('beside = 0', 'beside = 3\nscore sites: by review')
        .replace('up to 7', 'up to 0.125 days = 0, up to 7')
        .replace('passes\n', 'passes\nrating just_fair from 45.5\n'),
    );
    await page.getByLabel('Name of rating 4').waitFor();
    expect(await page.getByLabel('Name of rating 2').inputValue()).toBe('Just fair');
    expect(await page.getByLabel('Name of rating 3').inputValue()).toBe('Poor');
    expect(await violations(page)).toEqual([]);
  });

  it('builds a rule by picking, reads it as a sentence, and keeps a condition that cannot be picked', async () => {
    const { page, rules, files } = await editing('rules');
    await page.getByText('when “List the sites” has a row in which “Country” is not Germany.').waitFor();
    await page.getByRole('link', { name: 'Edit A copy is far away' }).click();
    await page.getByText('This condition cannot be built by picking').waitFor();
    await page.getByLabel('Title').fill('A "copy" is # far');
    await rules().toBe(RULES.replace('A copy is far away', 'A \\"copy\\" is # far'));
    expect(await violations(page)).toEqual([]);

    await page.getByRole('link', { name: 'Done' }).click();
    await page.getByRole('link', { name: 'Knock-outs' }).click();
    await page.getByRole('link', { name: 'Add a knock-out' }).click();
    await page.getByLabel('Title').fill('One fire takes everything');
    await page.getByLabel('Question 1').selectOption('B-3 Where are they kept?');
    await page.getByLabel('Beside the data').check();
    await button(page, 'Add another condition').click();
    await page.getByLabel('Question 2').selectOption('B-2 How long are they kept?');
    await button(page, 'Add it').click();
    await page.getByText('Pick a question and an answer for condition 2, or remove it.').waitFor();
    await page.getByLabel('Comparison 2', { exact: true }).selectOption('is less than');
    await page.getByLabel('Answer 2').fill('2');
    await page.getByLabel('How the conditions are joined').selectOption('Any of these holds');
    await page.getByLabel('What the vendor should do').fill('Keep them apart.\nrating best from 1');
    expect(await violations(page)).toEqual([]);
    await button(page, 'Add it').click();
    await page.getByText('The vendor gets the lowest rating when any of these holds:').waitFor();
    await page.getByText('“How long are they kept?” is less than 2 days').waitFor();
    await rules().toContain(`
knockout one_fire_takes_everything "One fire takes everything"
  when place is beside or kept is less than 2
  fix "Keep them apart. rating best from 1"
`);
    expect(await violations(page)).toEqual([]);

    await page.getByRole('link', { name: 'Edit One fire' }).click();
    await button(page, 'Remove condition 1').click();
    await page
      .getByText('The vendor gets the lowest rating when “How long are they kept?” is less than 2 days.')
      .waitFor();

    await page.getByRole('link', { name: 'Done' }).click();
    await page.getByRole('link', { name: 'Key answers' }).click();
    await page.getByRole('link', { name: 'Edit B-4' }).click();
    await page.getByLabel('B-1 Do you make backups?').check();
    await rules().toContain('verify sites, made\n');
    await button(page, 'Add a condition').click();
    await page.getByLabel('Question 1').selectOption('Will personal data be sent?');
    await page.getByLabel('Answer 1').selectOption('Yes');
    await rules().toContain('verify sites, made when buyer.personal_data is yes\n');
    expect(await violations(page)).toEqual([]);

    await page.getByRole('link', { name: 'Done' }).click();
    await page.getByRole('link', { name: 'Clauses 0' }).click();
    await page.getByRole('link', { name: 'Add a clause' }).click();
    await page.getByLabel('Title').fill('Second site');
    await page.getByLabel('Wording').fill('{{vendor}} shall keep a copy: # apart.');
    await button(page, 'Add it').click();
    await page.getByText('No rule brings it and it has no condition, so it never applies.').waitFor();
    expect((await files())['clauses.yaml']).toContain('id: second_site');
    expect(await violations(page)).toEqual([]);
  });
});

import { expect } from 'vitest';
import { button, violations } from '../support/browser.js';

const load = (page, target) => Promise.all([page.waitForEvent('load'), target.click()]);

/** Checks the page that is being left, and then presses a button or follows a link that loads another. */
export async function press(page, name, within = page) {
  // Scrolled down, the sticky bar covers part of whatever lies under it.
  await page.evaluate(() => window.scrollTo(0, 0));
  expect(await violations(page)).toEqual([]);
  await load(page, button(within, name));
}
export const goTo = (page, name) => load(page, page.getByRole('link', { name }).first());

/** Opens the first folded panel with this summary, and gives it. */
export async function unfold(page, summary) {
  const panel = page.locator('details', { has: page.locator('> summary', { hasText: summary }) }).first();
  await panel.locator('> summary').click();
  return panel;
}

export const tick = (page, id, label) => page.locator(`#q-${id}`).getByLabel(label, { exact: true }).check();
export const saved = (page) => page.locator('#save-state').getByText('Saved', { exact: true }).waitFor();

/** From the portal's task list. */
export async function submitAnswers(page) {
  await goTo(page, 'Check your answers and submit');
  await page.getByLabel('Your job title').fill('CISO');
  await page.locator('#statement').getByRole('checkbox').check();
  await press(page, 'Submit the answers');
  expect(await page.locator('h1').innerText()).toBe('Your answers have been submitted');
}

export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');

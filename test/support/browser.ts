import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { folderWith } from './files.js';
import { findProgram } from './programs.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Starts Chromium for a suite. Each page is offline, and a script error or a request fails its test. */
export function useBrowser() {
  let browser = null;
  let faults = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findProgram('chromium'), args: ['--disable-quic'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(file, options) {
    const page = await (await browser.newContext({ offline: true, ...options })).newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => !/^(file|blob|data):/.test(request.url()) && faults.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Activates something that leads to another page of the form, and waits until that page is shown. */
export async function follow(page, act) {
  await page.evaluate(() => {
    window.moved = new Promise((resolve) => window.addEventListener('hashchange', resolve, { once: true }));
  });
  await (typeof act === 'function' ? act() : act.click());
  await page.evaluate(() => window.moved.then(() => true));
}

export const goTo = (page, name) => follow(page, page.getByRole('link', { name }));

/** Returns the path of the file that `act` downloads. */
export async function download(page, act) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = join(folderWith(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** From the check page: signs the statement and saves the response. */
export async function signAndSave(page) {
  await page.getByLabel('Your name').fill('A. Example');
  await page.getByLabel('Your job title').fill('CISO');
  await page.getByLabel('To the best of my knowledge').check();
  const path = await download(page, () => button(page, 'Save the response').click());
  await page.getByRole('heading', { name: 'Now return the file' }).waitFor();
  return path;
}

/** What axe finds on a page. With VENDORVET_PICTURES set to a folder, it also leaves a picture of the page there. */
export async function violations(page) {
  if (process.env.VENDORVET_PICTURES) {
    const name = `${Date.now()}-${(await page.title()).replace(/\W+/g, '-').slice(0, 60)}.png`;
    await page.screenshot({ path: join(process.env.VENDORVET_PICTURES, name), fullPage: true });
  }
  await page.evaluate(AXE);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // To preload a shadow root's style sheet, axe would copy it into an inline style, which the content policy forbids.
  const options = { runOnly: { type: 'tag', values: tags }, preload: false };
  const results = await page.evaluate((given) => window.axe.run(given), options);
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

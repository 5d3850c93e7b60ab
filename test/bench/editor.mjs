// How soon a mistake in the rules of a copy of `vendor-standard` is marked in Chromium, from the last key that was pressed.
// The editor saves, refreshes its page and replays 50 assessments meanwhile, as it does for a user.
import { strictEqual } from 'node:assert';
import { chromium } from 'playwright-core';
import { median, neededProgram, printHardware, printTarget, scratchFolder } from './support/measure.mjs';
import { fillVariedWorkspace } from './support/varied-workspace.mjs';
import { startWatchedServer } from './support/watched-server.mjs';

const ROUNDS = 15;
const TARGET_MS = 300;
const BETWEEN_KEYS = 60;

printHardware();
const data = scratchFolder();
const access = await fillVariedWorkspace({ data }, 50, 'vendor-standard');
const server = await startWatchedServer({ data }, access);
const copy = { from: 'copy', bank_id: 'vendor-standard', title: 'Copy' };
const started = await server.api('analyst', 'POST', '/api/banks/drafts', copy);
strictEqual(started.status, 200, started.text);

const browser = await chromium.launch({ executablePath: neededProgram('chromium') });
const context = await browser.newContext();
const [name, value] = access.cookie.split('=');
await context.addCookies([{ name, value, url: server.url }]);
const page = await context.newPage();
page.setDefaultTimeout(120_000);
await page.goto(`${server.url}/banks/drafts/${JSON.parse(started.text).id}/text`);
const devTools = await context.newCDPSession(page);
await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

async function pageCpu() {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return metrics.find((metric) => metric.name === 'TaskDuration').value * 1000;
}

/** Runs in the page. `window.marked` gives the time from the last key to the frame that shows the mark. */
function watchFor(word) {
  const root = document.getElementById('text-editor').shadowRoot;
  let pressedAt = 0;
  document.onkeydown = ({ timeStamp }) => {
    pressedAt = timeStamp;
  };
  window.marked = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (![...root.querySelectorAll('.cm-lintRange-error')].some(({ textContent }) => textContent === word)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - pressedAt));
    });
    observer.observe(root, { subtree: true, childList: true, attributes: true });
  });
}

async function settle() {
  await page.locator('#save-state').getByText('Saved', { exact: true }).waitFor();
  await page.locator('#effects-time').getByText('As of').waitFor();
}

/** Types all but the last key of a word, and measures from that one. */
async function timeMistake(word) {
  await page.keyboard.type(word.slice(0, -1), { delay: BETWEEN_KEYS });
  await page.evaluate(watchFor, word);
  const before = await pageCpu();
  const run = await server.watch(async () => {
    await page.keyboard.press(word.at(-1));
    return { ms: await page.evaluate(() => window.marked) };
  });
  return { ...run, pageCpu: (await pageCpu()) - before };
}

await page.getByText('No problems in this file.').waitFor();
await page.getByRole('textbox', { name: 'The text of' }).press('Control+End');
await page.keyboard.insertText('\nknockout added "Added"\n  when cyber_insurance is unknown');
const rows = { 'After the last edit was saved': [], 'While the last edit is being saved': [] };
for (let round = 0; round < ROUNDS; round += 1) {
  for (const [index, runs] of Object.values(rows).entries()) {
    // The editor saves after a pause of 400 ms.
    await (index === 0 ? settle() : page.waitForTimeout(250));
    const word = `x${index}${round}`;
    await page.keyboard.press('Control+Backspace');
    runs.push(await timeMistake(word));
  }
}
await browser.close();
await server.stop();

console.log(
  "\n| From the last key to the mark | Median, ms | Slowest, ms | Server's CPU time, ms | Page's CPU time, ms |",
);
console.log('|---|---|---|---|---|');
for (const [title, runs] of Object.entries(rows)) {
  const of = (key) => runs.map((run) => run[key]);
  const figures = [median(of('ms')), Math.max(...of('ms')), median(of('cpu')), median(of('pageCpu'))];
  console.log(`| ${[title, ...figures.map(Math.round)].join(' | ')} |`);
}
console.log();
const medians = Object.values(rows).map((runs) => median(runs.map(({ ms }) => ms)));
printTarget('From the last key to the mark, with the pause, ms', Math.max(...medians), { atMost: TARGET_MS });

// How soon the effect of an edit on 10,000 assessments of `vendor-standard` arrives, over HTTP to a server with a heap of
// 512 MB. It needs about 3 GB of disk. `--size` makes a quicker run, to which the targets do not apply, and `--keep DIR`
// keeps the workspace there for the next run.
import { ok, strictEqual } from 'node:assert';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LONGEST_HOLD } from './support/holds.mjs';
import { median, printHardware, printTarget, scratchFolder } from './support/measure.mjs';
import { fillVariedWorkspace } from './support/varied-workspace.mjs';
import { startWatchedServer } from './support/watched-server.mjs';

const { values: flags } = parseArgs({ options: { size: { type: 'string' }, keep: { type: 'string' } }, strict: false });
const SIZE = Number(flags.size ?? 10_000);
ok(SIZE > 0 && SIZE % 50 === 0, '--size takes a multiple of 50.');
const ROUNDS = 3;
const TARGET_MS = 2000;

/** For each bank that is edited: the file, what is replaced in it, and by what in each round. */
const EDITS = {
  'vendor-standard': {
    'A weight': ['scoring.rules', /^section security weight \d+/m, (round) => `section security weight ${60 + round}`],
    'The edge of a rating': [
      'scoring.rules',
      /^rating strong from \d+/m,
      (round) => `rating strong from ${97 + round}`,
    ],
    'A new knock-out': [
      'scoring.rules',
      /$/,
      (round) => `\nknockout added_${round} "No insurance"\n  when cyber_insurance is not reserves\n`,
    ],
    'The scope of a third of the questions': [
      'bank.yaml',
      /(?<=include: ai-inference-isolation\n.*\n +ask_when: ).*/,
      (round) => `buyer.criticality is ${['low', 'medium', 'high'][round]}`,
    ],
  },
  'ai-inference-isolation': {
    'A weight in an included bank': [
      'scoring.rules',
      /^score cache_scope weight [\d.]+/m,
      (round) => `score cache_scope weight ${50 + round}`,
    ],
  },
};

async function workspaceAt(data) {
  const note = join(data, 'bench.json');
  mkdirSync(data, { recursive: true });
  if (!existsSync(note))
    writeFileSync(note, JSON.stringify(await fillVariedWorkspace({ data }, SIZE, 'vendor-standard')));
  return JSON.parse(readFileSync(note, 'utf8'));
}

printHardware();
const data = flags.keep ? join(flags.keep, String(SIZE)) : scratchFolder();
const server = await startWatchedServer({ data }, await workspaceAt(data));

async function call(method, path, body) {
  const { status, text } = await server.api('analyst', method, `/api${path}`, body);
  strictEqual(status, 200, `${path} answered ${status}: ${text.slice(0, 500)}`);
  return JSON.parse(text);
}

/** Asks as the editor does, and counts the reports of progress. */
async function awaitEffects(draft, isEnough) {
  for (let updates = 0; ; updates += 1) {
    const effects = await call('GET', `${draft}/effects`);
    ok(!effects.has_errors, 'The draft has errors');
    if (isEnough(effects)) return { effects, updates };
  }
}

async function awaitFigures(draft) {
  const { effects, updates } = await awaitEffects(draft, ({ figures }) => figures);
  strictEqual(effects.replay.total, SIZE);
  strictEqual(effects.figures.unscorable, 0, effects.figures.problems.join());
  return { updates, changed: effects.figures.rating };
}

const all = [];
function printRow(name, runs) {
  all.push(...runs);
  const middle = (key) => Math.round(median(runs.map((run) => run[key] ?? 0)));
  const hold = Math.round(Math.max(...runs.map((run) => run.hold)));
  console.log(
    `| ${[name, middle('elapsed'), middle('cpu'), hold, middle('updates'), middle('changed')].join(' | ')} |`,
  );
  return middle('elapsed');
}

console.log(`\n| At ${SIZE} | Time, ms | CPU time, ms | Longest hold, ms | Reports of progress | Ratings changed |`);
console.log('|---|---|---|---|---|---|');
const editTimes = [];
for (const [bankId, edits] of Object.entries(EDITS)) {
  // A copy with the id of the original is a draft of its next version.
  const { id: copyId } = await call('POST', '/banks/drafts', { from: 'copy', bank_id: bankId, title: 'Copy' });
  const { files } = await call('GET', `/banks/drafts/${copyId}/files`);
  files['bank.yaml'] = files['bank.yaml'].replace(/^id: .*/m, `id: ${bankId}`);
  const draft = `/banks/drafts/${copyId}`;
  let revision = 0;
  async function save(path, text) {
    ({ revision } = await call('PUT', `${draft}/files`, { revision, path, text }));
  }
  await save('bank.yaml', files['bank.yaml']);
  const awaitRest = () => awaitEffects(draft, ({ finished }) => finished);

  const opening = editTimes.length === 0 ? 'Opening the first draft after a start' : 'Opening another draft';
  printRow(opening, [await server.watch(() => awaitFigures(draft))]);
  await awaitRest();
  for (const [name, [path, pattern, replacement]] of Object.entries(edits)) {
    ok(pattern.test(files[path]), `${path} has nothing to edit for: ${name}`);
    const runs = [];
    const rests = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const edited = files[path].replace(pattern, replacement(round));
      runs.push(await server.watch(() => save(path, edited).then(() => awaitFigures(draft))));
      rests.push(await server.watch(awaitRest));
    }
    editTimes.push(printRow(name, runs));
    if (name === 'A new knock-out') {
      printRow('Then the search and the tiers', rests);
      const explain = async () => strictEqual((await server.page(`${draft}/effects`)).status, 200);
      printRow('The tab, with 20 moves explained', [await server.watch(explain)]);
    }
    await save(path, files[path]);
  }
  await call('DELETE', draft);
}
await server.stop();

console.log();
printTarget('The slowest kind of edit, from its save to its figures, ms', Math.max(...editTimes), {
  atMost: TARGET_MS,
});
printTarget('The longest hold of the main thread, ms', Math.max(...all.map(({ hold }) => hold)), {
  atMost: LONGEST_HOLD,
});
console.log(`The server's peak memory, with all its threads: ${Math.round(all.at(-1).peak)} MB.`);

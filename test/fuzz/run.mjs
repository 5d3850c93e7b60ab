// npm run fuzz -- [--inputs N] [--seed N] [rules|workbook|response|report ...]
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';

const HANG = 60_000;
const { values, positionals } = parseArgs({
  options: { inputs: { type: 'string', default: '100000' }, seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const inputs = Number(values.inputs);
const seed = Number(values.seed);
const folder = mkdtempSync(join(tmpdir(), 'vendorvet-fuzz-'));

const start = (work) =>
  new Worker(new URL('worker.mjs', import.meta.url), {
    workerData: { seed, folder, ...work },
    resourceLimits: { maxOldGenerationSizeMb: 512, stackSizeMb: 1 },
  });

/** Runs from `first` until the end or a hang or crash, and gives the number of the next input. */
async function runFrom(name, first, tally) {
  const worker = start({ name, first, end: inputs });
  let [number, fatal, timer] = [];
  const fault = (text) => {
    tally.faults += 1;
    console.log(`${name}, input ${number}: ${text}`);
  };
  worker.on('message', (message) => {
    clearTimeout(timer);
    if (message.begun !== undefined) {
      number = message.begun;
      timer = setTimeout(() => {
        fatal = 'It hangs.';
        worker.terminate();
      }, HANG);
    } else if (message.fault) fault(message.fault);
    else tally[message.isTaken ? 'taken' : 'refused'] += 1;
  });
  worker.on('error', (error) => {
    fatal = error.stack;
  });
  await new Promise((resolve) => worker.on('exit', resolve));
  clearTimeout(timer);
  if (!fatal) return inputs;
  if (number === undefined) throw new Error(fatal);
  fault(fatal);
  await once(start({ name, first: number, end: number + 1, onlyKeep: true }), 'exit');
  return number + 1;
}

for (const name of positionals.length > 0 ? positionals : ['rules', 'workbook', 'response', 'report']) {
  const tally = { taken: 0, refused: 0, faults: 0 };
  for (let next = 0; next < inputs; ) next = await runFrom(name, next, tally);
  console.log(`${name}: ${tally.taken} taken, ${tally.refused} refused, ${tally.faults} faults`);
  if (tally.faults > 0) process.exitCode = 1;
}
if (readdirSync(folder).length === 0) rmdirSync(folder);
else console.log(`The inputs that failed are in ${folder}`);

// Reads a run of inputs, on a thread that can be stopped if one of them hangs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../dist/index.js';
import { randomFor } from './mutate.mjs';
import { TARGETS } from './targets.mjs';

const { name, seed, first, end, folder, onlyKeep } = workerData;
const target = await TARGETS[name]();
const printed = [];
for (const method of ['log', 'warn', 'error']) console[method] = (...words) => printed.push(words.join(' '));

async function outcomeOf(input) {
  try {
    return { isTaken: await target.read(input) };
  } catch (error) {
    const isClear = error instanceof InputError && error.diagnostics.every(({ message }) => message);
    return isClear ? { isTaken: false } : { fault: error.stack };
  }
}

for (let number = first; number < end; number += 1) {
  const input = target.make(randomFor(seed, number));
  parentPort.postMessage({ begun: number });
  const outcome = onlyKeep ? {} : await outcomeOf(input);
  if (printed.length > 0) outcome.fault ??= `It printed: ${printed[0]}`;
  printed.length = 0;
  if (outcome.fault || onlyKeep) writeFileSync(join(folder, `${name}-${number}-${input.name}`), input.bytes);
  parentPort.postMessage(outcome);
}

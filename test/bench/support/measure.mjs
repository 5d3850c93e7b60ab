import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../support/find-program.mjs';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const COMMAND = join(ROOT, 'dist/cli/main.js');

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const rounded = (number) => Number(number.toPrecision(3));

export function neededProgram(name) {
  const path = findProgram(name);
  if (path) return path;
  console.error(`This benchmark needs ${name}, which is not on PATH.`);
  process.exit(2);
}

/** A folder that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'vendorvet-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The median milliseconds that each task takes, by the clock and in this process's CPU time.
 * Tasks take turns, so that a busy spell of the machine slows all alike. Each is given the number of the round.
 */
export async function timeInTurns(tasks, { rounds, warmUps = 0 }) {
  const samples = Object.entries(tasks).map(([name, task]) => ({ name, task, clock: [], cpu: [] }));
  for (let round = 0; round < warmUps + rounds; round += 1) {
    for (const { task, clock, cpu } of samples) {
      const used = process.cpuUsage();
      const start = performance.now();
      await task(round);
      const elapsed = performance.now() - start;
      const { user, system } = process.cpuUsage(used);
      if (round < warmUps) continue;
      clock.push(elapsed);
      cpu.push((user + system) / 1000);
    }
  }
  return Object.fromEntries(samples.map(({ name, clock, cpu }) => [name, { ms: median(clock), cpuMs: median(cpu) }]));
}

export function printHardware() {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`Node ${process.version} on ${process.platform}, ${machine}. Load average ${loadavg()[0].toFixed(1)}.`);
}

/** Prints a figure beside its target: `{ atLeast }` or `{ atMost }`. */
export function printTarget(what, figure, { atLeast, atMost }) {
  const [bound, isMet] =
    atLeast === undefined ? [`at most ${atMost}`, figure <= atMost] : [`at least ${atLeast}`, figure >= atLeast];
  console.log(`${what}: ${rounded(figure)}. Target: ${bound}. ${isMet ? 'Met' : 'MISSED'}.`);
}

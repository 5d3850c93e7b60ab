// Check, form, score and report of a bank of 3,000 questions, against one of 300.
import { deepStrictEqual } from 'node:assert';
import { buildBank } from '../../dist/bank/build-bank.js';
import { diskFolder } from '../../dist/bank/folder.js';
import { loadBank, renderForm, renderReport, score } from '../../dist/index.js';
import { analyse } from '../../dist/scoring/analyse.js';
import { AS_OF, bankSpec, responseTo, writeBank } from './support/made-bank.mjs';
import { printHardware, printTarget, rounded, scratchFolder, timeInTurns } from './support/measure.mjs';

const SIZES = [300, 3000];
const scratch = scratchFolder();

// These run warm, in one process: the fixed cost of starting a command would flatter the ratio.
async function stepsFor(size) {
  const spec = bankSpec(size);
  const folder = writeBank(spec, scratch);
  const bank = await loadBank(folder);
  const response = responseTo(spec, 1, { commented: 0.3 });
  return {
    check() {
      const built = buildBank(diskFolder(folder));
      // A search that gave up would be quick, and would say so here.
      deepStrictEqual([...built.diagnostics, ...analyse(built.bank, built.places)], []);
    },
    form: () => renderForm(bank),
    score: () => JSON.stringify(score(bank, response, { asOf: AS_OF })),
    report: () => renderReport(bank, response, { asOf: AS_OF }),
  };
}

const [small, large] = await Promise.all(SIZES.map(stepsFor));
const figures = [];
for (const step of Object.keys(small)) {
  // Ten of the small to one of the large, so that both make as much garbage in a turn, and pay for collecting it.
  const tenSmall = async () => {
    for (let count = 0; count < 10; count += 1) await small[step]();
  };
  const times = await timeInTurns({ tenSmall, large: large[step] }, { warmUps: 1, rounds: 15 });
  const cpuRatio = (10 * times.large.cpuMs) / times.tenSmall.cpuMs;
  figures.push({ step, small: times.tenSmall.ms / 10, large: times.large.ms, cpuRatio });
}

printHardware();
console.table(
  figures.map(({ step, small, large, cpuRatio }) => ({
    step,
    'ms for 300': rounded(small),
    'ms for 3,000': rounded(large),
    'ratio in CPU time': rounded(cpuRatio),
  })),
);
for (const { step, small, large } of figures) printTarget(`Times as long to ${step}`, large / small, { atMost: 12 });

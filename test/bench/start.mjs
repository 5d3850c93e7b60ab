// `vendorvet score` of the flagship bank in a new process, against a Node that does nothing.
import { match, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, printHardware, printTarget, ROOT, rounded, scratchFolder, timeInTurns } from './support/measure.mjs';

const BANK = 'ai-inference-isolation';
const cwd = join(ROOT, 'questionnaires', BANK, 'examples/shared-gpu-provider');
// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));
const node = (...args) => execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const inputs = ['response.yaml', '--context', 'context.yaml', '--review', 'review.yaml', '--as-of', '2026-12-20'];

// Under another name it is read and checked on every run, as a buyer's own bank is.
const banks = scratchFolder();
const copy = join(banks, 'own-bank');
cpSync(join(ROOT, 'questionnaires'), banks, { recursive: true });
renameSync(join(banks, BANK), copy);
const printed = new Set();
const scoring = (bank) => () => printed.add(node(COMMAND, 'score', bank, ...inputs));

const tasks = {
  'node -e 0': () => node('-e', '0'),
  'vendorvet score': scoring(BANK),
  'the same with a bank of your own': scoring(copy),
};
const times = await timeInTurns(tasks, { warmUps: 1, rounds: 15 });
strictEqual(printed.size, 1, 'every run prints the same');
match([...printed][0], /Score \d/);

printHardware();
const ratioOf = (name) => times[name].ms / times['node -e 0'].ms;
console.table(
  Object.entries(times).map(([name, { ms }]) => ({ name, ms: rounded(ms), times: rounded(ratioOf(name)) })),
);
printTarget('Times as long as node -e 0', ratioOf('vendorvet score'), { atMost: 8 });

// `vendorvet score` of the flagship bank in a new process, against a Node that does nothing.
import { match } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { COMMAND, printHardware, printTarget, ROOT, rounded, timeInTurns } from './support/measure.mjs';

const BANK = 'ai-inference-isolation';
const cwd = join(ROOT, 'questionnaires', BANK, 'examples/shared-gpu-provider');
// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));
const node = (...args) => execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const inputs = ['response.yaml', '--context', 'context.yaml', '--review', 'review.yaml', '--as-of', '2026-12-20'];

const tasks = {
  'node -e 0': () => node('-e', '0'),
  'vendorvet score': () => match(node(COMMAND, 'score', BANK, ...inputs), /Score \d/),
};
const times = await timeInTurns(tasks, { warmUps: 1, rounds: 15 });

printHardware();
console.table(Object.entries(times).map(([name, { ms }]) => ({ name, ms: rounded(ms) })));
printTarget('Times as long as node -e 0', times['vendorvet score'].ms / times['node -e 0'].ms, { atMost: 8 });

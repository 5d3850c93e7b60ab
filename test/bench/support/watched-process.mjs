// A server that notes the longest hold of its main thread, and runs a job when it is told to. See watched-server.mjs.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { startServer } from '../../../dist/web/start.js';
import { JOBS } from '../../../dist/workflow/jobs.js';

/** Linux counts each thread's time on a CPU, which other programs do not lengthen. Elsewhere the clock has to do. */
const SCHEDULER = '/proc/thread-self/schedstat';
const threadMs = existsSync(SCHEDULER)
  ? () => Number.parseInt(readFileSync(SCHEDULER, 'latin1'), 10) / 1e6
  : () => performance.now();

let lastTurn = threadMs();
let longest = 0;
setInterval(() => {
  const now = threadMs();
  longest = Math.max(longest, now - lastTurn);
  lastTurn = now;
}, 2);

let daysAhead = 0;
const { url, workspace } = await startServer({
  ...JSON.parse(process.argv[2]),
  host: '127.0.0.1',
  port: 0,
  env: {},
  log: pino({ level: 'error' }),
  now: () => new Date(Date.now() + daysAhead * 86_400_000).toISOString(),
  // Mail is queued only where there is a mail server. None is sent, since the timers are never started.
  mailServer: { url: 'smtp://mail.invalid', from: 'bench@buyer.example' },
});
workspace.onMail = undefined;

process.on('disconnect', () => process.exit());
process.on('message', async ({ job, days = 0 }) => {
  daysAhead += days;
  await JOBS.find(({ name }) => name === job)?.run(workspace);
  await setTimeout(5);
  const { user, system } = process.cpuUsage();
  process.send({ longest, cpu: (user + system) / 1000, peak: process.resourceUsage().maxRSS / 1024 });
  longest = 0;
});
process.send({ url });

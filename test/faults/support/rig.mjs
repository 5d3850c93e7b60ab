// Real parts for a trial: a database, a mail server and `vendorvet serve`, all on loopback and in a folder of their own.
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { openStore } from '../../../dist/store/open-store.js';
import { freePort, startPostgres } from '../../support/postgres.js';
import { startSmtp } from '../../support/smtp.js';

const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const SENDER = 'risk@buyer.example';

const undoings = [];
/** `undo` runs when the trial ends, the latest first. */
export const atEnd = (undo) => undoings.unshift(undo);
export async function tidyUp() {
  while (undoings.length > 0) await undoings.shift()();
}
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => tidyUp().finally(() => process.exit(1)));

/** Polls until `test` gives something. The limit only stops a hang. */
export async function until(what, test, seconds = 240) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await setTimeout(25)) {
    const found = await test();
    if (found) return found;
  }
  throw new Error(`Waited ${seconds} seconds in vain until ${what}`);
}

export function newFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'vendorvet-trial-'));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o711);
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function newPlace(database, parent = newFolder()) {
  const postgres = database === 'postgres' ? await startPostgres({ parent, fsync: 'on' }) : undefined;
  if (postgres) atEnd(postgres.remove);
  return { data: join(parent, 'data'), databaseUrl: postgres?.url, postgres };
}

export async function withStore(place, work) {
  const store = await openStore(place);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** A mail server that can go away and come back. */
export async function newPost() {
  const port = await freePort();
  const runs = [await startSmtp(port)];
  const stop = () => runs.at(-1).close();
  atEnd(stop);
  return {
    server: { url: runs[0].url, from: SENDER },
    mails: () => runs.flatMap(({ mails }) => mails),
    stop,
    start: async () => runs.push(await startSmtp(port)),
  };
}

const envFor = (place, post) => ({
  PATH: process.env.PATH,
  DATABASE_URL: place.databaseUrl,
  SMTP_URL: post?.server.url,
  VENDORVET_MAIL_FROM: SENDER,
});

export const admin = (place, ...args) =>
  promisify(execFile)(process.execPath, [MAIN, 'admin', ...args, '--data', place.data], { env: envFor(place) });

const logs = [];
/** The line that a server logged for an error with this reference. */
export const loggedFor = (reference) =>
  logs.flatMap((log) => log().split('\n')).find((line) => line.includes(reference));

/** `vendorvet serve` in a process of its own, once it is ready. */
export async function serve(place, { post, port = 0, execArgv = [] } = {}) {
  const args = ['serve', '--port', String(port), '--data', place.data];
  const child = fork(MAIN, args, { env: envFor(place, post), execArgv, silent: true });
  const ended = once(child, 'exit');
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  atEnd(stop);
  let printed = '';
  let logged = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  child.stderr.on('data', (chunk) => {
    logged += chunk;
  });
  logs.push(() => logged);
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  await until('the server is ready', () => printed.includes('Ctrl-C') || !isRunning());
  if (!isRunning()) throw new Error(`The server did not start: ${logged}`);
  return { child, ended, stop, isRunning, log: () => logged, url: /http:\/\/127\.0\.0\.1:\d+/.exec(printed)[0] };
}

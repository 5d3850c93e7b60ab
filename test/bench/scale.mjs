// Pages, the portfolio query and a replay at 10,000 assessments against 1,000, over HTTP to `vendorvet serve`.
// Then the longest hold of the main thread at 10,000. `--holds PATTERN` measures only that, for the work that matches.
// It needs about 1 GB of disk. `--database sqlite` or `--database postgres` measures only one;
// `--size` and `--rounds` make a quicker run, to which the targets do not apply.
import { ok, strictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { postgresFolder, startPostgres } from '../support/postgres.js';
import { fillWorkspace, stricterBank } from './support/full-workspace.mjs';
import { LONGEST_HOLD, measureHolds } from './support/holds.mjs';
import { COMMAND, median, printHardware, rounded, scratchFolder } from './support/measure.mjs';

const STRING = { type: 'string' };
const { values: flags } = parseArgs({
  options: { database: STRING, size: STRING, rounds: STRING, holds: STRING },
  strict: false,
});
const SIZE = Number(flags.size ?? 10_000);
const ROUNDS = Number(flags.rounds ?? 100);
ok(SIZE > 0 && SIZE % 500 === 0 && ROUNDS >= 1, '--size takes a multiple of 500, and --rounds a number from 1.');
const SIZES = [SIZE / 10, SIZE];
const WARM_UPS = Math.ceil(ROUNDS / 10);
const MOST_MEGABYTES = 300;
/** A page that comes within this many milliseconds feels immediate. */
const IMMEDIATE = 100;
const PAGES = {
  Board: '/board',
  'Review queue': '/queue',
  Portfolio: '/portfolio',
  'Portfolio, searched and sorted': '/portfolio?q=provider+1&sort=lowest',
  'Heat map': '/portfolio/heat-map',
};

const begun = performance.now();
const note = (doing) => console.error(`${Math.round((performance.now() - begun) / 1000)} s: ${doing}`);

const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill();
});

async function serve(place, filled) {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--data', place.data], {
    env: { PATH: process.env.PATH, DATABASE_URL: place.databaseUrl, VENDORVET_LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  running.add(child);
  const ended = once(child, 'exit');
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec((await Promise.race([once(child.stdout, 'data'), ended])).join())?.[0];
  ok(url, 'The server did not start');

  async function request(path, options) {
    const response = await fetch(url + path, { redirect: 'manual', ...options });
    const text = await response.text();
    strictEqual(response.status, 200, `${path} answered ${response.status}: ${text.slice(-500)}`);
    return { text, isUnfinished: response.headers.has('refresh') };
  }
  return {
    ...filled,
    page: (path) => request(path, { headers: { cookie: filled.cookie } }),
    async api(role, method, path, body) {
      const headers = {
        authorization: `Bearer ${filled.tokens[role]}`,
        ...(body && { 'content-type': 'application/json' }),
      };
      return JSON.parse((await request(`/api${path}`, { method, headers, body: body && JSON.stringify(body) })).text);
    },
    /** The most that it has ever held, with its threads. Only Linux tells. */
    peakMegabytes() {
      const status = `/proc/${child.pid}/status`;
      return existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1] / 1024 : Number.NaN;
    },
    stop: () => child.kill() && ended,
  };
}

async function timed(work) {
  const start = performance.now();
  const output = await work();
  return { ms: performance.now() - start, ...output };
}

/** A vendor is renamed before every request, so that none is served from what the last one left. */
async function timePage(servers, path) {
  note(`timing ${path}`);
  const samples = servers.map(() => []);
  for (let round = 0; round < WARM_UPS + ROUNDS; round += 1) {
    for (const [index, server] of servers.entries()) {
      await server.api('procurement', 'PATCH', `/vendors/${server.vendorId}`, { name: `Renamed ${round}` });
      const { ms, text } = await timed(() => server.page(path));
      ok(text.includes('Chat API'), `${path} lists nothing`);
      if (round >= WARM_UPS) samples[index].push(ms);
    }
  }
  return samples.map((times) => times.sort((a, b) => a - b)[Math.ceil(ROUNDS * 0.95) - 1]);
}

/** Asks as a browser does, following the page of progress, and checks the count against the stored results. */
async function ask(server, { id, value }) {
  const path = `/portfolio/ask?${new URLSearchParams({ condition: `${id} is ${value}` })}`;
  let updates = 0;
  const { ms, text } = await timed(async () => {
    for (; ; updates += 1) {
      const page = await server.page(path);
      if (!page.isUnfinished) return page;
      ok(page.text.includes('<progress'));
    }
  });
  const having = server.results.filter(({ questions }) =>
    questions.some((each) => each.id === id && each.value === value),
  );
  strictEqual(Number(/Confirmed <span class="count">(\d+)/.exec(text)[1]), having.length * server.copies);
  return { ms, updates };
}

/** Each condition is new to the server. The first only warms it. */
async function timeQueries(servers) {
  const choices = servers[0].results[0].questions.filter(
    ({ type, state }) => type === 'choice' && state === 'answered',
  );
  const runs = servers.map(() => []);
  for (const question of choices.slice(0, 8)) {
    for (const [index, server] of servers.entries()) runs[index].push(await ask(server, question));
  }
  return runs.map(([, ...rest]) => ({ ms: median(rest.map(({ ms }) => ms)), updates: rest[0].updates }));
}

async function timeReplay(server) {
  const seen = new Set();
  const { ms, id, total } = await timed(async () => {
    const { id, diagnostics } = await server.api('admin', 'POST', '/banks/uploads', { files: stricterBank() });
    ok(id, JSON.stringify(diagnostics));
    for (; ; await setTimeout(100)) {
      const { replay } = await server.api('admin', 'GET', `/banks/uploads/${id}`);
      if (replay.finished) return { id, total: replay.total };
      seen.add(replay.done);
    }
  });
  const demoted = server.results.filter(({ rating, score }) => rating === 'strong' && score < 92);
  const moves = await server.api('admin', 'GET', `/banks/uploads/${id}/moves`);
  ok(demoted.length > 0);
  strictEqual(total, server.results.length * server.copies);
  strictEqual(moves.total, demoted.length * server.copies);
  return { ms, updates: seen.size };
}

const figure = (number) => (Number.isNaN(number) ? 'not measured' : rounded(number).toLocaleString('en'));
const verdict = (isMet) => (isMet ? 'Met' : 'MISSED');
const HEADINGS = ['Work', ...SIZES.map(figure), 'Ratio', 'Target', 'Outcome'];

const plainRow = (work, figures, target = '', outcome = '') => [work, ...figures.map(figure), '', target, outcome];

function ratioRow(work, [small, large], most) {
  return [work, ...[small, large, large / small].map(figure), `ratio at most ${most}`, verdict(large <= most * small)];
}

const peaksOf = (servers) => servers.map((server) => server.peakMegabytes());
const inTurn = async ([small, large], work) => [await work(small), await work(large)];

async function pageRows(servers) {
  const first = await inTurn(servers, async (server) => (await timed(() => server.page('/portfolio'))).ms);
  const rows = [plainRow('First portfolio page after a start, ms', first)];
  for (const [name, path] of Object.entries(PAGES)) {
    const times = await timePage(servers, path);
    rows.push(plainRow(`${name}, p95 ms`, times, `under ${IMMEDIATE}`, verdict(times[1] < IMMEDIATE)));
  }
  return [...rows, plainRow("Pages, server's peak MB", peaksOf(servers))];
}

const longRows = (name, time) => async (servers) => {
  note(`timing the ${name.toLowerCase()}`);
  const runs = await time(servers);
  const times = runs.map((run) => run.ms);
  const updates = runs.map((run) => run.updates);
  const peaks = peaksOf(servers);
  const fits = Number.isNaN(peaks[1]) ? '' : verdict(peaks[1] < MOST_MEGABYTES);
  return [
    ratioRow(`${name}, ms`, times, 12),
    plainRow(`${name}, reports of progress`, updates, 'some', verdict(updates[1] > 0)),
    plainRow(`${name}, server's peak MB`, peaks, `under ${MOST_MEGABYTES}`, fits),
  ];
};

/** Each has servers of its own, so that the peak of memory is its own. */
const PARTS = [
  pageRows,
  longRows('Portfolio query', timeQueries),
  longRows('Replay', (servers) => inTurn(servers, timeReplay)),
];

async function growthTable(workspaces) {
  const rows = [];
  for (const part of PARTS) {
    const servers = await Promise.all(workspaces.map(({ place, filled }) => serve(place, filled)));
    rows.push(...(await part(servers)));
    await Promise.all(servers.map((server) => server.stop()));
  }
  return [HEADINGS, ...rows];
}

/** The twelve longest holds of each kind, any other that misses, and what could not be tried. */
async function holdsTable({ place, filled }) {
  note('measuring holds of the main thread');
  const holds = await measureHolds(place, filled, flags.holds);
  const rows = [...new Set(holds.map(({ kind }) => kind))].flatMap((kind) => {
    const measured = holds.filter((each) => each.kind === kind && 'hold' in each).sort((a, b) => b.hold - a.hold);
    const isShown = ({ hold }, index) => index < 12 || hold > LONGEST_HOLD;
    return measured
      .filter(isShown)
      .map(({ name, hold, elapsed }) => [
        `${kind} (${measured.length})`,
        name,
        figure(hold),
        figure(elapsed),
        verdict(hold <= LONGEST_HOLD),
      ]);
  });
  const untried = holds.filter((each) => !('hold' in each)).map(({ kind, name }) => [kind, name, '', '', 'No sample']);
  return [
    ['Kind (how many)', 'Work', 'Longest hold, ms', 'Time taken, ms', `At most ${LONGEST_HOLD}`],
    ...rows,
    ...untried,
  ];
}

async function measure(placeFor) {
  async function fill(size) {
    note(`filling a workspace with ${size}`);
    const place = await placeFor(size);
    return { place, filled: await fillWorkspace(place, size) };
  }
  const workspaces = flags.holds === undefined ? await inTurn(SIZES, fill) : [await fill(SIZE)];
  if (flags.holds === undefined) printTable(await growthTable(workspaces));
  printTable(await holdsTable(workspaces.at(-1)));
  for (const { place } of workspaces) rmSync(place.data, { recursive: true, force: true });
}

async function onPostgres() {
  if (!postgresFolder()) return console.log("Not measured: it needs PostgreSQL's initdb and pg_ctl.");
  const postgres = await startPostgres();
  process.on('exit', postgres.remove);
  return measure(async (size) => {
    const client = new pg.Client(postgres.url);
    await client.connect();
    await client.query(`create database scale_${size}`);
    await client.end();
    return { data: scratchFolder(), databaseUrl: postgres.url.replace(/postgres$/, `scale_${size}`) };
  });
}

function printTable(rows) {
  const lines = [...rows];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines) console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log();
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const DATABASES = { sqlite: () => measure(() => ({ data: scratchFolder() })), postgres: onPostgres };
ok(flags.database === undefined || flags.database in DATABASES, '--database takes sqlite or postgres.');
printHardware();
for (const name of flags.database ? [flags.database] : Object.keys(DATABASES)) {
  console.log(`\n${name}`);
  await DATABASES[name]();
}

// What must work once vendorvet is installed. A `shell` runs commands in one folder, with one environment.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const run = (shell, command, ...args) =>
  execFileSync(command, args, { ...shell, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function checkPages(printed) {
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
  assert.equal((await fetch(`${url}/healthz`)).status, 200);
  const page = await fetch(/http\S+\/setup\/\S+/.exec(printed)?.[0] ?? `${url}/sign-in`);
  const html = await page.text();
  assert.match(html, /type="password"/);
  const assets = [...html.matchAll(/"(\/[^"]+\.(?:css|js))[^"]*"/g)];
  assert(assets.length > 0, 'The page has no style sheet');
  for (const [, path] of assets) assert.equal((await fetch(url + path)).status, 200, path);
}

/** Starts a server, uses it and stops it. Returns its exit status and signal. */
export async function tryServer(shell, command, ...args) {
  // In a process group of its own, since npm does not pass a signal on to the server.
  const server = spawn(command, [...args, '--port', '0'], {
    ...shell,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(server, 'close');
  let printed = '';
  server.stderr.on('data', (chunk) => {
    printed += chunk;
  });
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      printed += chunk;
      if (printed.includes('Ctrl-C')) resolve();
    });
    ended.then(() => reject(new Error(`It did not start:\n${printed}`)));
  });
  try {
    await checkPages(printed);
  } finally {
    process.kill(-server.pid, 'SIGTERM');
  }
  return ended;
}

export async function checkServe(shell, vendorvet, ...flags) {
  assert.deepEqual(await tryServer(shell, vendorvet, 'serve', ...flags), [0, null]);
}

export function checkDemoReport(shell, vendorvet) {
  const report = readdirSync(join(shell.cwd, 'demo')).find((file) => file.endsWith('.pdf'));
  run(shell, vendorvet, 'verify', join('demo', report));
}

export function checkDemo(shell, vendorvet) {
  run(shell, vendorvet, 'demo', '--out', 'demo');
  checkDemoReport(shell, vendorvet);
}

/** Where SQLite's native part is missing: does exactly what the refusal says. */
export function followSqliteAdvice(shell, vendorvet) {
  const { status, stderr } = spawnSync(vendorvet, ['serve', '--port', '0'], {
    ...shell,
    encoding: 'utf8',
    timeout: 120_000,
  });
  assert.equal(status, 2, stderr);
  const advice = /native part .* Run `(.+?)`/.exec(stderr);
  assert(advice, stderr);
  run(shell, 'sh', '-c', advice[1]);
}

export function checkTypeScriptProgram(shell) {
  copyFileSync(new URL('program.ts', import.meta.url), join(shell.cwd, 'program.ts'));
  const strict = '--strict --skipLibCheck false --module nodenext --target es2022 --types node'.split(' ');
  run(shell, join(shell.cwd, 'node_modules/.bin/tsc'), ...strict, 'program.ts');
  assert.equal(run(shell, process.execPath, 'program.js'), 'fail consistent true\n');
}

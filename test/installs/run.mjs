// Installs a copy of the checkout, outside it, in each way that users do, and uses it. Needs the npm registry.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'vendorvet-installs-'));
const { DATABASE_URL: _database, SMTP_URL: _mail, ...env } = process.env;

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function checkServe(folder, command, ...flags) {
  const server = spawn(command, ['serve', '--port', '0', ...flags], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(server, 'close');
  let printed = '';
  server.stderr.on('data', (chunk) => {
    printed += chunk;
  });
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on('data', (chunk) => {
        printed += chunk;
        if (printed.includes('Ctrl-C')) resolve(/http:\/\/127\.0\.0\.1:\d+/.exec(printed)[0]);
      });
      ended.then(() => reject(new Error(`It did not start:\n${printed}`)));
    });
    assert.equal((await fetch(`${url}/healthz`)).status, 200);
    const page = await fetch(/http\S+\/setup\/\S+/.exec(printed)?.[0] ?? `${url}/sign-in`);
    const html = await page.text();
    assert.match(html, /type="password"/);
    const assets = [...html.matchAll(/"(\/[^"]+\.(?:css|js))[^"]*"/g)];
    assert(assets.length > 0, 'The page has no style sheet');
    for (const [, path] of assets) assert.equal((await fetch(url + path)).status, 200, path);
  } finally {
    server.kill('SIGTERM');
  }
  assert.deepEqual(await ended, [0, null]);
}

async function checkInstall(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const tools = ['typescript', '@types/node'].map((tool) => `${tool}@${devDependencies[tool]}`);
  run(folder, 'npm', 'install', source, ...tools);
  const program = (file) => join(folder, 'node_modules/.bin', file);

  run(folder, program('vendorvet'), 'demo', '--out', 'demo');
  const report = readdirSync(join(folder, 'demo')).find((file) => file.endsWith('.pdf'));
  run(folder, program('vendorvet'), 'verify', join('demo', report));
  await checkServe(folder, program('vendorvet'));
  await checkServe(folder, program('vendorvet'), '--demo');

  copyFileSync(new URL('program.ts', import.meta.url), join(folder, 'program.ts'));
  const strict = '--strict --skipLibCheck false --module nodenext --target es2022 --types node'.split(' ');
  run(folder, program('tsc'), ...strict, 'program.ts');
  assert.equal(run(folder, process.execPath, 'program.js'), 'fail consistent true\n');
  console.log(`Installed from ${name}: demo, serve and a TypeScript program work.`);
}

try {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'init', '--quiet', clone);
  run(ROOT, 'git', `--git-dir=${join(clone, '.git')}`, '--work-tree=.', 'add', '--all');
  run(clone, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@buyer.example', 'commit', '--quiet', '-m', 'Copy');
  run(clone, 'git', 'reset', '--quiet', '--hard');
  const tarball = join(scratch, run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim());
  await checkInstall('tarball', tarball);
  await checkInstall('git', `git+${pathToFileURL(clone)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

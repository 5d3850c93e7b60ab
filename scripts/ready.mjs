// Installs and builds whatever is missing or out of date. Runs before any dependency exists, so it imports none.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = existsSync('package-lock.json') ? readJson('package-lock.json').packages : {};
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    if (!existsSync(`${folder}/package.json`)) return false;
    return !locked[folder] || locked[folder].version === readJson(`${folder}/package.json`).version;
  });
}

function sourceDigest() {
  const hash = createHash('sha256');
  const files = ['src', 'schemas', 'scripts', 'templates']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => !path.startsWith(join('src', 'generated')) && statSync(path).isFile());
  for (const path of [...files.sort(), 'package.json', 'tsconfig.json']) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

const npm = (...args) => run('npm', [...args, '--global=false'], { shell: process.platform === 'win32' });

// In a process of its own, since a build for another version of Node may crash it.
const hasSqlite = () => spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"]).status === 0;

if (!isInstalled()) {
  // Without --ignore-scripts this would start itself again as `prepare`. A global install from git hands down --global.
  // `npm ci` would throw away a compiled SQLite. This follows the lock file too, and leaves it as it is.
  npm('install', '--no-save', '--include=dev', '--ignore-scripts');
}

// Only the workspace needs SQLite's native part, so only what starts one waits for it.
if (process.argv.includes('--sqlite') && !hasSqlite()) {
  console.error('Setting up SQLite, once. Where it has to be compiled, that takes about two minutes.');
  // From npm 12, this builds only what `allowScripts` in package.json names.
  npm('rebuild', 'better-sqlite3', '--ignore-scripts=false');
}

const stamp = 'dist/.built';
const digest = sourceDigest();
const isBuilt = existsSync('src/generated') && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;
if (!isBuilt || process.argv.includes('--force')) {
  run(process.execPath, ['scripts/build.mjs']);
  writeFileSync(stamp, digest);
}

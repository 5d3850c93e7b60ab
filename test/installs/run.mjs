// Installs a copy of the checkout, outside it, in each way that the manual gives, and uses it.
// It tries the `node` and `npm` on PATH, and needs the npm registry. Arguments choose among the ways.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  checkDemo,
  checkDemoReport,
  checkServe,
  checkTypeScriptProgram,
  followSqliteAdvice,
  run,
  tryServer,
} from './checks.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'vendorvet-installs-'));
const repository = join(scratch, 'repository');
const { DATABASE_URL: _database, SMTP_URL: _mail, ...env } = process.env;
const npmVersion = run({ env }, 'npm', '--version').trim();
const globalConfig = run({ env }, 'npm', 'config', 'get', 'globalconfig').trim();

/** An empty folder to work in. What is installed globally from there goes beside it, and not onto the machine. */
function newShell() {
  const home = mkdtempSync(join(scratch, 'user-'));
  const cwd = join(home, 'work');
  const prefix = join(home, 'global');
  mkdirSync(cwd);
  mkdirSync(join(prefix, 'lib'), { recursive: true });
  return { cwd, env: { ...env, npm_config_prefix: prefix, npm_config_globalconfig: globalConfig } };
}

const globalCommand = (shell) => join(shell.env.npm_config_prefix, 'bin/vendorvet');

function commitCheckout() {
  run({ env }, 'git', 'init', '--quiet', repository);
  const git = (...args) => run({ cwd: ROOT, env }, 'git', `--git-dir=${repository}/.git`, '--work-tree=.', ...args);
  git('add', '--all');
  git('-c', 'user.name=Test', '-c', 'user.email=test@buyer.example', 'commit', '--quiet', '-m', 'Copy');
}

function freshClone() {
  const shell = newShell();
  run(shell, 'git', 'clone', '--quiet', repository, '.');
  return shell;
}

let packed;
function tarball() {
  packed ??= run(freshClone(), 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  return join(scratch, packed);
}

const gitUrl = `git+${pathToFileURL(repository)}`;

async function installInProject(...source) {
  const shell = newShell();
  writeFileSync(join(shell.cwd, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const tools = ['typescript', '@types/node'].map((tool) => `${tool}@${devDependencies[tool]}`);
  run(shell, 'npm', 'install', ...source, ...tools);
  const vendorvet = join(shell.cwd, 'node_modules/.bin/vendorvet');
  checkDemo(shell, vendorvet);
  checkTypeScriptProgram(shell);
  if (Number.parseInt(npmVersion, 10) >= 12) followSqliteAdvice(shell, vendorvet);
  await checkServe(shell, vendorvet);
  await checkServe(shell, vendorvet, '--demo');
}

async function installGlobally(...source) {
  const shell = newShell();
  run(shell, 'npm', 'install', '--global', '--allow-scripts=better-sqlite3', ...source);
  checkDemo(shell, globalCommand(shell));
  await checkServe(shell, globalCommand(shell));
  return shell;
}

const WAYS = {
  async clone() {
    const shell = freshClone();
    await tryServer(shell, 'npm', 'start', '--', '--demo');
    await tryServer(shell, 'npm', 'start', '--');
    run(shell, 'npm', 'run', 'demo', '--', '--out', 'demo');
    checkDemoReport(shell, join(shell.cwd, 'bin/vendorvet.js'));
    run(shell, 'npm', 'test', '--', 'test/store/writer.test.ts');
    assert.equal(run(shell, 'git', 'status', '--porcelain', '--untracked-files=no'), '');
  },
  async link() {
    const clone = freshClone();
    run(clone, 'npm', 'link');
    const elsewhere = newShell();
    checkDemo(elsewhere, globalCommand(clone));
    followSqliteAdvice(elsewhere, globalCommand(clone));
    await checkServe(elsewhere, globalCommand(clone));
  },
  tarball: () => installInProject(tarball()),
  git: () => installInProject('--allow-git=root', gitUrl),
  async 'global-tarball'() {
    const shell = await installGlobally(tarball());
    const sqlite = join(shell.env.npm_config_prefix, 'lib/node_modules/vendorvet/node_modules/better-sqlite3');
    rmSync(join(sqlite, 'build'), { recursive: true });
    followSqliteAdvice(shell, globalCommand(shell));
    await checkServe(shell, globalCommand(shell));
  },
  'global-git': () => installGlobally('--allow-git=root', '--install-links', gitUrl),
};

try {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
  for (const way of chosen)
    assert(way in WAYS, `No way is called ${way}. Choose among ${Object.keys(WAYS).join(', ')}.`);
  commitCheckout();
  for (const way of chosen) {
    await WAYS[way]();
    console.log(`Works on npm ${npmVersion} and Node ${process.versions.node}: ${way}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

// npm run bench [NAME…] runs the named benchmarks of this folder, or all. Other arguments are handed to each.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('.', import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));

function installPeers() {
  const isInstalled = ([name, version]) =>
    existsSync(join(folder, 'node_modules', name, 'package.json')) &&
    readJson('node_modules', name, 'package.json').version === version;
  if (Object.entries(readJson('package.json').dependencies).every(isInstalled)) return;
  const options = { cwd: folder, stdio: 'inherit', shell: process.platform === 'win32' };
  if (spawnSync('npm', ['ci', '--ignore-scripts'], options).status !== 0) process.exit(2);
}

const all = readdirSync(folder)
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => file.slice(0, -'.mjs'.length));
const words = process.argv.slice(2);
const firstOther = words.findIndex((word) => !all.includes(word));
if (firstOther === 0) {
  console.error(`There is no benchmark "${words[0]}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}
const [names, others] = firstOther < 0 ? [words, []] : [words.slice(0, firstOther), words.slice(firstOther)];

installPeers();
for (const name of names.length > 0 ? names : all) {
  console.log(`\n== ${name}`);
  const cwd = resolve(process.env.INIT_CWD ?? '.');
  const { status } = spawnSync(process.execPath, [join(folder, `${name}.mjs`), ...others], { cwd, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runWarm } from './warm-command.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A new folder holding these files, which lasts until the run ends. Anything but text or bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.VENDORVET_TEST_SCRATCH, 'case-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, path), isRaw ? content : JSON.stringify(content, null, 1));
  }
  return folder;
}

const MAIN = join(ROOT, 'dist/cli/main.js');

const inProcessOfItsOwn = (args, options) =>
  spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28, ...options });

/**
 * Runs the built command on a thread that has the product loaded already, unless VENDORVET_TEST_PROCESSES is set.
 * `env` may hold the product's own settings, but none of Node's, such as TZ.
 */
export const vendorvetOnThread = (args, { cwd, env }) =>
  process.env.VENDORVET_TEST_PROCESSES ? inProcessOfItsOwn(args, { cwd, env }) : runWarm(MAIN, args, { cwd, env });

/** Runs the built command. Any option of `spawnSync` other than `cwd`, such as `env`, gives it a process of its own. */
export function vendorvet(args, options = {}) {
  const needsProcess = Object.keys(options).some((name) => name !== 'cwd');
  return needsProcess ? inProcessOfItsOwn(args, options) : vendorvetOnThread(args, options);
}

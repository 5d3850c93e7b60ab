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

/**
 * Runs the built command. Any option of `spawnSync` other than `cwd`, such as `env`, gives it a process of its own, and
 * so does VENDORVET_TEST_PROCESSES=1. Otherwise it runs on a thread that has the product loaded already.
 */
export function vendorvet(args, { cwd, ...options } = {}) {
  const main = join(ROOT, 'dist/cli/main.js');
  if (Object.keys(options).length === 0 && !process.env.VENDORVET_TEST_PROCESSES) return runWarm(main, args, cwd);
  return spawnSync(process.execPath, [main, ...args], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
}

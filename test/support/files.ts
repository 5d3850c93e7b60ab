import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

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

/** Runs the built command. */
export function vendorvet(args, options = {}) {
  const command = [join(ROOT, 'dist/cli/main.js'), ...args];
  return spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
}

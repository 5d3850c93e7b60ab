import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'vendorvet-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder holding these files. Anything but text or bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, 'case-'));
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

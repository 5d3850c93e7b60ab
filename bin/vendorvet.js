#!/usr/bin/env node
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const main = new URL('../dist/cli/main.js', import.meta.url);

// From npm 12, `npm link` does not run `prepare`. So a fresh clone is built when its command is first used.
if (!existsSync(main)) {
  const ready = fileURLToPath(new URL('../scripts/ready.mjs', import.meta.url));
  const { status } = spawnSync(process.execPath, [ready], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
await import(main);

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/files.js';
import { byTier, SCALED } from '../support/tiers.js';

const TARGETS = ['rules', 'workbook', 'response', 'tables', 'report'];

it.each(TARGETS)('damaged input is taken or clearly refused: %s', SCALED, (target) => {
  const args = [join(ROOT, 'test/fuzz/run.mjs'), '--inputs', byTier('50', '250'), '--seed', '7', target];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stdout + stderr).toMatch(new RegExp(`^${target}: [1-9]\\d* taken, [1-9]\\d* refused, 0 faults\n$`));
  expect(status).toBe(0);
});

// The disk under the database fills, and is freed. The disk is a small file system that only this trial can see.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkRecovery, turnedAway } from './support/outage.mjs';
import { atEnd, newFolder, newPlace } from './support/rig.mjs';
import { busyWorkspace } from './support/traffic.mjs';

const BYTES = 160 * 1024 * 1024;
const FILLINGS = 3;

export default async function disk(database) {
  const folder = newFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${BYTES},mode=711`, 'tmpfs', folder]);
  atEnd(() => execFileSync('umount', ['--lazy', folder]));
  const { blocks, bsize } = statfsSync(folder);
  assert.equal(blocks * bsize, BYTES, 'Only a file system of our own may be filled');

  const place = await newPlace(database, folder);
  const workspace = await busyWorkspace(place);
  const { traffic, office } = workspace;
  const ballast = join(folder, 'ballast');
  for (let round = 0; round < FILLINGS; round += 1) {
    assert.throws(() => writeFileSync(ballast, Buffer.alloc(BYTES)), { code: 'ENOSPC' });
    await turnedAway(traffic);
    if (database === 'sqlite') assert.ok((await office.api('analyst', 'GET', '/vendors')).total > 0);
    rmSync(ballast);
    // With no room for its log, PostgreSQL stops itself.
    if (place.postgres?.isRunning() === false) place.postgres.start();
    await traffic.progress();
  }
  assert.ok(traffic.setbacks.some(({ text }) => /disk is full/.test(text)));
  const cause = database === 'sqlite' ? /disk is full/ : /disk is full|cannot use its database/;
  return [`Filled ${FILLINGS} times.`, ...(await checkRecovery(place, workspace, cause))];
}

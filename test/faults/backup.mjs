// A backup is taken under traffic, and restored into each kind of database.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { checkLedger, inWords, totalsOf } from './support/ledger.mjs';
import { officeAt } from './support/people.mjs';
import { admin, newFolder, newPlace, serve } from './support/rig.mjs';
import { busyWorkspace } from './support/traffic.mjs';

export default async function backup(database) {
  const place = await newPlace(database);
  const { traffic, tokens } = await busyWorkspace(place);
  for (let more = 0; more < 5; more += 1) await traffic.progress();
  const file = join(newFolder(), 'backup.gz');
  const before = structuredClone(traffic.ledger);
  await admin(place, 'backup', file);
  const during = totalsOf(traffic.ledger).saves - totalsOf(before).saves;
  await traffic.stop();
  assert.deepEqual(traffic.setbacks, []);
  assert.ok(during > 0, 'Nothing was saved while the backup was taken');

  for (const kind of ['sqlite', 'postgres']) {
    const target = await newPlace(kind);
    await admin(target, 'restore', file);
    await checkLedger(target, officeAt((await serve(target)).url, tokens), before);
  }
  return [
    `${during} saves went on while it ran.`,
    `Restored into SQLite and into PostgreSQL, it had all the ${inWords(before)} from before it began.`,
  ];
}

// kill -9 during saves, submissions and approvals.
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { MINUTE } from '../../dist/store/values.js';
import { serveClocked } from './support/clocked.mjs';
import { checkMail, inWords } from './support/ledger.mjs';
import { newPlace } from './support/rig.mjs';
import { busyWorkspace } from './support/traffic.mjs';

/** A transaction is too short for a kill at random to find often. `statements` reaches past its commit. */
const AIMS = [
  { table: 'answers', statements: 10 },
  { table: 'revisions', statements: 30 },
  { table: 'reports', statements: 20 },
  undefined,
];

export default async function kill(database, { rounds, note }) {
  const place = await newPlace(database);
  const tripwire = new URL('support/tripwire.mjs', import.meta.url).href;
  const { traffic, again, check, post, server: first } = await busyWorkspace(place, ['--import', tripwire]);
  const cut = { save: 0, submission: 0, approval: 0 };
  let server = first;
  for (let round = 0; round < rounds; round += 1) {
    const aim = AIMS[round % AIMS.length];
    // Sealing is slow, so it is left out of the rounds that aim at something else.
    traffic.hold((kind) => kind === 'approval' && aim !== undefined && aim.table !== 'reports');
    await traffic.progress(aim?.table === 'reports' ? ['saves', 'approvals'] : ['saves']);
    if (aim) server.child.send({ ...aim, statements: randomInt(aim.statements) });
    else await setTimeout(randomInt(1000)).then(() => server.stop());
    await traffic.until('the server is dead', () => !server.isRunning());
    traffic.hold(() => true);
    assert.equal(server.child.signalCode, 'SIGKILL', server.log());
    server = await again();
    await check();
    for (const { kind, code } of traffic.setbacks.splice(0)) if (kind in cut && code === 'ECONNRESET') cut[kind] += 1;
    note(`round ${round + 1} of ${rounds}: ${inWords(traffic.ledger)}`);
  }
  await traffic.stop();
  const entries = await check();
  // A mail that a dead server had claimed waits ten minutes for another.
  await (await serveClocked(place, post)).tick(11 * MINUTE);
  const { mails, repeats } = await checkMail(place, post);
  return [
    `${rounds} kills cut off ${cut.save} saves, ${cut.submission} submissions and ${cut.approval} approvals.`,
    `All ${inWords(traffic.ledger)} that were acknowledged were kept, in a chain of ${entries.toLocaleString('en')} entries.`,
    `All ${mails} mails arrived, with ${repeats} repeats.`,
  ];
}

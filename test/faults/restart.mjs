// PostgreSQL stops under a running server, in good order and as in a crash by turns, and comes back.
import assert from 'node:assert/strict';
import { checkRecovery, turnedAway } from './support/outage.mjs';
import { send } from './support/people.mjs';
import { newPlace } from './support/rig.mjs';
import { busyWorkspace } from './support/traffic.mjs';

const RESTARTS = 10;

export default async function restart(database) {
  if (database !== 'postgres') return undefined;
  const place = await newPlace(database);
  const workspace = await busyWorkspace(place);
  const { server, traffic } = workspace;
  const health = async () => (await send(`${server.url}/healthz`)).status;
  for (let round = 0; round < RESTARTS; round += 1) {
    place.postgres.stop(round % 2 ? 'immediate' : 'fast');
    await turnedAway(traffic);
    assert.equal(await health(), 503);
    place.postgres.start();
    await traffic.progress();
    assert.equal(await health(), 200);
  }
  return [`${RESTARTS} restarts.`, ...(await checkRecovery(place, workspace, /cannot use its database/))];
}

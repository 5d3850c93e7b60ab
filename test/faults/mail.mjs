// The mail server goes away under traffic, and comes back when nothing is going on.
import assert from 'node:assert/strict';
import { checkMail } from './support/ledger.mjs';
import { newPlace } from './support/rig.mjs';
import { busyWorkspace } from './support/traffic.mjs';

export default async function mail(database) {
  const place = await newPlace(database);
  const { traffic, office, post, check } = await busyWorkspace(place);
  await post.stop();
  for (let more = 0; more < 10; more += 1) await traffic.progress(['submissions']);
  await traffic.stop();
  assert.deepEqual(traffic.setbacks, []);
  const { items, total } = await office.api('admin', 'GET', '/mail?state=queued');
  assert.ok(items.some(({ problem }) => problem === 'The mail server could not be reached.'));

  await post.start();
  const back = Date.now();
  const { mails, repeats } = await checkMail(place, post);
  const seconds = Math.round((Date.now() - back) / 1000);
  await check();
  return [
    `No request failed. ${total} mails waited, and had gone ${seconds} seconds after it came back.`,
    `All ${mails} mails arrived, with ${repeats} repeats.`,
  ];
}

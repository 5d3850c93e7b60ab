// Two servers on one database run their jobs at the same moment, on each day around a deadline.
import assert from 'node:assert/strict';
import { after, DAY } from '../../dist/store/values.js';
import { serveClocked } from './support/clocked.mjs';
import { checkMail } from './support/ledger.mjs';
import { exampleOf, hireStaff, officeAt } from './support/people.mjs';
import { newPlace, newPost } from './support/rig.mjs';

const VENDORS = 60;
const DAYS_TO_ANSWER = 14;

export default async function reminders(database) {
  const place = await newPlace(database);
  const post = await newPost();
  const tokens = await hireStaff(place);
  const servers = await Promise.all([serveClocked(place, post), serveClocked(place, post)]);
  const tick = (days) => Promise.all(servers.map((server) => server.tick(days * DAY)));
  const { api, invite } = officeAt(servers[0].url, tokens);
  const example = await exampleOf('security-baseline', 'small-saas');
  const deadline = after(new Date().toISOString(), DAYS_TO_ANSWER * DAY).slice(0, 10);
  for (let vendor = 0; vendor < VENDORS; vendor += 1) await invite(example, deadline);
  await tick(0);

  const shares = [0, 0];
  for (let day = 1; day <= 2 * DAYS_TO_ANSWER; day += 1) {
    for (const [index, sent] of (await tick(day)).entries()) shares[index] += sent;
  }
  assert.equal((await checkMail(place, post)).repeats, 0);
  assert.ok(Math.min(...shares) > 0, 'One server sent nothing, so the two never competed');
  const { days_before, days_after } = await api('admin', 'GET', '/settings/reminders');
  const each = days_before.length + days_after.length;
  const received = new Map();
  for (const { to } of post.mails()) received.set(to.text, (received.get(to.text) ?? 0) + 1);
  // The invitation, and then the reminders.
  assert.deepEqual([...received.values()], Array(VENDORS).fill(1 + each));
  return [
    `Each of ${VENDORS} vendors got its ${each} reminders once.`,
    `One server sent ${shares[0]}, and the other ${shares[1]}.`,
  ];
}

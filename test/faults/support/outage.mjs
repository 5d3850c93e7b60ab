import assert from 'node:assert/strict';
import { checkMail, inWords } from './ledger.mjs';

/** Waits until many requests have been turned away, among them a save. */
export function turnedAway({ setbacks, until }) {
  const from = setbacks.length;
  return until(
    'requests fail',
    () => setbacks.length >= from + 30 && setbacks.slice(from).some(({ kind }) => kind === 'save'),
  );
}

/** After an outage: the same process answered every request, gave a `cause` for each refusal, and lost nothing. */
export async function checkRecovery(place, { server, traffic, post, check }, cause) {
  await traffic.stop();
  assert.ok(server.isRunning(), server.log());
  for (const { status, code, text } of traffic.setbacks) {
    assert.equal(status, 503, `A request got no answer: ${code}`);
    assert.match(text, cause);
  }
  await check();
  const { mails, repeats } = await checkMail(place, post);
  return [
    `${traffic.setbacks.length} requests got a 503 that gave the cause.`,
    `All ${inWords(traffic.ledger)} were kept.`,
    `All ${mails} mails arrived, with ${repeats} repeats.`,
  ];
}

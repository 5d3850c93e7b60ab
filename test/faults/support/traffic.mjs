// People who keep saving, submitting and approving, and who send again whatever was not answered.
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../../support/postgres.js';
import { checkLedger, newLedger, totalsOf } from './ledger.mjs';
import { exampleOf, hireStaff, officeAt, send } from './people.mjs';
import { atEnd, newPost, serve, until } from './rig.mjs';

const TYPISTS = 4;

function startTraffic(url, tokens, example) {
  const ledger = newLedger();
  /** The requests that got no answer, or a 503. Any other failure ends the trial. */
  const setbacks = [];
  const state = { holds: () => false, isStopping: false, isAbandoned: false, failure: undefined };
  const reviewed = [];

  async function deliver(kind, ...exchange) {
    for (; !state.isAbandoned; await setTimeout(100)) {
      if (state.holds(kind)) continue;
      const reply = await send(...exchange).catch(({ code }) => ({ code }));
      if (reply.status && reply.status !== 503) return reply;
      setbacks.push({ kind, ...reply });
    }
    throw new Error('The trial has ended');
  }
  const office = officeAt(url, tokens, deliver);

  async function repeat(step) {
    for (; !state.isStopping; await setTimeout(100)) await step();
  }
  async function type() {
    const vendor = await office.vendorWith(example);
    await repeat(async () => ledger.saves.set(vendor.id, await vendor.type()));
  }
  async function submit() {
    const vendor = await office.vendorWith(example);
    await vendor.submit();
    ledger.submissions.add(vendor.id);
    reviewed.push(await office.review(vendor.id, example));
    if (reviewed.length > 1) await setTimeout(500);
  }
  async function approve() {
    const next = reviewed.shift();
    if (next) ledger.approvals.set(next.id, (await office.approve(next)).sha256);
  }
  const running = Promise.all([...Array.from({ length: TYPISTS }, type), repeat(submit), repeat(approve)]);
  running.catch((failure) => Object.assign(state, { failure }));
  atEnd(() => Object.assign(state, { isStopping: true, isAbandoned: true }));

  const wait = (what, test) =>
    until(what, () => {
      if (state.failure) throw state.failure;
      return test();
    });
  return {
    ledger,
    setbacks,
    until: wait,
    /** Keeps back the kinds of request for which `holds` is true. */
    hold: (holds) => Object.assign(state, { holds }),
    /** Waits until more of each kind has been acknowledged. */
    progress(kinds = ['saves', 'submissions', 'approvals']) {
      const before = totalsOf(ledger);
      return wait(`there are more ${kinds}`, () => kinds.every((kind) => totalsOf(ledger)[kind] > before[kind]));
    },
    /** Everyone finishes what they had begun. */
    stop() {
      Object.assign(state, { holds: () => false, isStopping: true });
      return running;
    },
  };
}

/** A server under traffic, with a mail server. `again` starts another at the same address. */
export async function busyWorkspace(place, execArgv) {
  const tokens = await hireStaff(place);
  const post = await newPost();
  const port = await freePort();
  const again = () => serve(place, { post, port, execArgv });
  const server = await again();
  const office = officeAt(server.url, tokens);
  const traffic = startTraffic(server.url, tokens, await exampleOf('security-baseline', 'small-saas'));
  await traffic.progress();
  return { server, again, tokens, post, office, traffic, check: () => checkLedger(place, office, traffic.ledger) };
}

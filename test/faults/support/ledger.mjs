// What a server has acknowledged, and the check that its database agrees.
import assert from 'node:assert/strict';
import { sql } from 'kysely';
import { until, withStore } from './rig.mjs';

export const newLedger = () => ({ saves: new Map(), submissions: new Set(), approvals: new Map() });

export const totalsOf = ({ saves, submissions, approvals }) => ({
  saves: [...saves.values()].reduce((sum, count) => sum + count, 0),
  submissions: submissions.size,
  approvals: approvals.size,
});

export function inWords(ledger) {
  const { saves, submissions, approvals } = totalsOf(ledger);
  return `${saves.toLocaleString('en')} saves, ${submissions} submissions and ${approvals} approvals`;
}

const rows = (from, and = '1 = 1') => sql.raw(`(select count(*) from ${from} where assessment_id = a.id and ${and})`);
const entries = (event) => rows('audit', `event = '${event}'`);

/** One statement, so that it sees one moment. */
const TRACES = sql`select a.id, a.status, a.revision, ${entries('answers.saved')} as saves,
  (select max(entry) from answers where assessment_id = a.id and entry like '%"comment":"Save %') as typed,
  ${rows('revisions')} as revisions, ${rows('results')} as results, ${entries('assessment.submitted')} as submitted,
  ${rows('outbox', "template = 'receipt'")} as receipts,
  ${rows('reports')} as reports, ${entries('assessment.approved')} as approved, ${entries('report.sealed')} as sealed,
  ${rows('reports join report_files on report_id = reports.id', "kind = 'vendor-copy'")} as copies,
  (select max(sha256) from reports join report_files on report_id = reports.id
    where assessment_id = a.id and kind = 'pdf') as pdf
  from assessments a`;

/** All that was acknowledged is there, nothing is there in part, and the audit chain holds. Returns its length. */
export async function checkLedger(place, { api }, ledger) {
  const { saves, submissions, approvals } = structuredClone(ledger);
  const traces = (await withStore(place, ({ db }) => TRACES.execute(db))).rows;
  for (const trace of traces) {
    const { status, revision, revisions, results, submitted, receipts, reports, approved, sealed, copies } = trace;
    const isSubmitted = Number(['submitted', 'reviewed', 'approved'].includes(status));
    const parts = [revision, revisions, results, submitted, receipts, reports, approved, sealed, copies];
    const whole = [...Array(5).fill(isSubmitted), ...Array(4).fill(Number(status === 'approved'))];
    assert.deepEqual(parts, whole, `Half made: ${JSON.stringify(trace)}`);
  }
  const byId = new Map(traces.map((trace) => [trace.id, trace]));
  for (const [id, acknowledged] of saves) {
    const kept = Number(/Save (\d+)/.exec(byId.get(id)?.typed)?.[1] ?? 0);
    assert.ok(kept >= acknowledged, `Save ${acknowledged} was acknowledged, and ${kept} was kept`);
    // The first entered the example's answers.
    assert.equal(byId.get(id).saves, kept + 1, 'Each save has one entry in the audit log');
  }
  for (const id of submissions) assert.equal(byId.get(id)?.revision, 1, 'An acknowledged submission was lost');
  for (const [id, sha256] of approvals) assert.equal(byId.get(id)?.pdf, sha256, 'An acknowledged approval was lost');
  const audit = await api('compliance', 'POST', '/audit/check');
  assert.deepEqual(audit.problems, []);
  return audit.entries;
}

/** Waits for the outbox to empty, and checks that each of its mails has arrived. */
export async function checkMail(place, post) {
  const queued = await withStore(place, async ({ db }) => {
    const all = db.selectFrom('outbox').select('id');
    // Longer than a claim on a mail lasts.
    await until('all mail has gone', async () => !(await all.where('state', '=', 'queued').executeTakeFirst()), 720);
    return all.execute();
  });
  const arrived = post.mails().map(({ messageId }) => /\w+/.exec(messageId)[0]);
  assert.deepEqual(new Set(arrived), new Set(queued.map(({ id }) => id)), 'A mail was lost');
  return { mails: queued.length, repeats: arrived.length - queued.length };
}

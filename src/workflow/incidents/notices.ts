import { z } from 'zod';
import { action } from '../kernel/action.js';
import { done, id, text } from '../kernel/fields.js';
import { notFound } from '../kernel/refusal.js';
import { CASE_WORKERS, loadAdvisory, ofAdvisory } from './advisories.js';
import { loadCaseRow } from './case.js';
import { caseTime, checkPart, loggedTime, storedTime } from './case-times.js';
import { loadDuties } from './duties.js';

const lastKey = (path: readonly unknown[]) => (typeof path.at(-1) === 'string' ? String(path.at(-1)) : 'given');

export const recordNotice = action({
  name: 'case.notice',
  summary:
    'Records when the notice under one duty was given, or why it was decided against. With neither, it clears that.',
  who: CASE_WORKERS,
  input: {
    ...ofAdvisory,
    duty_id: id('the duty'),
    given: caseTime('when the notice was given').optional(),
    decided_against: text('the reason', 4000).optional(),
  },
  output: done,
  async run(change, { advisory_id, duty_id, given: typed, decided_against }) {
    const { db } = change;
    await loadAdvisory(db, advisory_id);
    if (!(await loadDuties(db)).duties.some((duty) => duty.id === duty_id)) notFound('duty');
    const { time_zone } = await loadCaseRow(db, advisory_id);
    const given = storedTime(typed, time_zone);
    await db.deleteFrom('case_notices').where('advisory_id', '=', advisory_id).where('duty_id', '=', duty_id).execute();
    if (typed ?? decided_against) {
      await checkPart(change, { time_zone, notices: [{ duty: duty_id, given: typed, decided_against }] }, lastKey);
      await db.insertInto('case_notices').values({ advisory_id, duty_id, given, decided_against }).execute();
    }
    const detail = {
      advisory: advisory_id,
      duty: duty_id,
      given: loggedTime(given),
      decided_against: Boolean(decided_against),
    };
    await change.record('case.notice_recorded', {}, detail);
    return {};
  },
});

const HOURS = 'Enter the promised hours as a number from 0 to 100000.';

export const recordVendorNotice = action({
  name: 'case.vendor_notice',
  summary: "Records a vendor's notice to us. Hours or a start that are left out are taken from the vendor's answers.",
  who: CASE_WORKERS,
  input: {
    ...ofAdvisory,
    vendor_id: id('the vendor'),
    promised_hours: z.number({ error: HOURS }).min(0, HOURS).max(100_000, HOURS).optional(),
    clock_started: caseTime("when the vendor's time began").optional(),
    received: caseTime('when its notice reached us').optional(),
  },
  output: done,
  async run(change, { advisory_id, vendor_id, ...typed }) {
    const { db } = change;
    await loadAdvisory(db, advisory_id);
    const noticed = db.selectFrom('vendor_notices').select('vendor as name').where('advisory_id', '=', advisory_id);
    const { name } =
      (await db.selectFrom('vendors').select('name').where('id', '=', vendor_id).executeTakeFirst()) ??
      (await noticed.where('vendor_id', '=', vendor_id).executeTakeFirst()) ??
      notFound('vendor');
    const { time_zone } = await loadCaseRow(db, advisory_id);
    await checkPart(change, { time_zone, vendor_notices: [{ vendor: name, ...typed }] }, lastKey);
    const notice = {
      vendor: name,
      promised_hours: typed.promised_hours ?? null,
      clock_started: storedTime(typed.clock_started, time_zone),
      received: storedTime(typed.received, time_zone),
    };
    await db
      .insertInto('vendor_notices')
      .values({ advisory_id, vendor_id, ...notice })
      .onConflict((clash) => clash.columns(['advisory_id', 'vendor_id']).doUpdateSet(notice))
      .execute();
    await change.record(
      'case.vendor_notice_recorded',
      { vendorId: vendor_id },
      { advisory: advisory_id, received: loggedTime(notice.received) },
    );
    return {};
  },
});

import { groupedBy } from '../../base/group-by.js';
import type { CaseFile, VendorNotice } from '../../generated/incident-case.js';
import type { Advisory } from '../../incident/advisory.js';
import { deadlinesOf } from '../../incident/deadlines.js';
import { questionedTimes } from '../../incident/questioned-times.js';
import { noticeChecks } from '../../incident/vendor-notice.js';
import type { Db } from '../../store/store.js';
import { selectAssessments } from '../assessments/assessment.js';
import { isCurrent } from '../assessments/current.js';
import { findBankFor } from '../banks/list.js';
import type { ReadContext } from '../kernel/change.js';
import { loadDuties } from './duties.js';
import { describeHits } from './hits.js';
import { currentMatches, loadExposedData, loadHits, type Matches } from './matches.js';
import { storedCase } from './stored-case.js';

/** Every vendor with a hit or a recorded notice. Its own answers fill in what nobody has recorded. */
export async function noticesFromVendors(db: Db, matches: Matches, recorded: ReadonlyMap<string, VendorNotice>) {
  const linked = matches.where((row) =>
    row.or([row('is_tied', '=', 1), row('vendor_id', 'in', ['', ...recorded.keys()])]),
  );
  const described = await describeHits(db, await loadHits(linked));
  const ofVendor = groupedBy(described, ({ vendor }) => vendor.id);
  const vendors = new Map([
    ...described.map(({ vendor }) => [vendor.id, vendor.name] as const),
    ...[...recorded].map(([id, { vendor }]) => [id, vendor] as const),
  ]);
  return [...vendors].map(([vendorId, vendor]) => {
    const own = recorded.get(vendorId);
    const hours = ofVendor(vendorId).flatMap(({ promised_hours }) => promised_hours ?? []);
    const [learned] = ofVendor(vendorId)
      .flatMap(({ follow_up }) => follow_up?.learned_on ?? [])
      .sort();
    const notice: VendorNotice = {
      vendor,
      received: own?.received,
      clock_started: own?.clock_started ?? learned,
      promised_hours: own?.promised_hours ?? (hours.length > 0 ? Math.min(...hours) : undefined),
    };
    return { vendorId, notice, recorded: own };
  });
}

const latestReadiness = (db: Db) =>
  selectAssessments(db)
    .where('banks.purpose', '=', 'readiness')
    .where(isCurrent)
    .orderBy('submitted_at', 'desc')
    .limit(1)
    .executeTakeFirst();

/** The whole case as it stands, which the console, the API, the reminders and the memo all present. */
export async function loadCase(reader: ReadContext, advisory: Advisory) {
  const { db, now, workspace } = reader;
  const { record: stored, vendorNotices, ...rest } = await storedCase(db, advisory.id);
  const matches = await currentMatches(reader, advisory);
  const vendors = await noticesFromVendors(db, matches, vendorNotices);
  const readiness = await latestReadiness(db);
  const record: CaseFile = {
    ...stored,
    vendor_notices: vendors.map(({ notice }) => notice),
    readiness: readiness && {
      date: readiness.as_of ?? '',
      result: [readiness.headline, readiness.score?.toFixed(1)].filter(Boolean).join(', '),
      report: `${workspace.baseUrl}/assessments/${readiness.id}`,
    },
  };
  const exposed = await loadExposedData(matches);
  const places = stored.places?.length && exposed.isUnderEuLaw ? [...stored.places, 'eu'] : stored.places;
  const at = Date.parse(now);
  const duties = await loadDuties(db);
  return {
    ...rest,
    record,
    matches,
    vendors,
    readinessId: readiness?.id ?? null,
    readinessBank: (await findBankFor(db, 'readiness'))?.title,
    duties,
    questioned: questionedTimes(record, duties, advisory).map(({ message }) => message),
    checks: noticeChecks(record, at),
    deadlines: deadlinesOf(duties, { ...record, places }, exposed.kinds, at),
  };
}

import type { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { companyKey } from '../../base/company-names.js';
import type { Day } from '../../base/dates.js';
import type { Db } from '../../store/store.js';
import type { Profile } from '../../store/tables/portfolio.js';
import { fromJson } from '../../store/values.js';
import { selectAssessments } from '../assessments/assessment.js';
import { assessmentSummary, summaryOf } from '../assessments/summary.js';
import { publishedBank } from '../banks/published.js';
import { type Finding, findingsOf } from './findings.js';

const { bank: bankShape, result: resultShape } = assessmentSummary.shape;

/** An assessment as the portfolio lists it. */
export const listedOutput = assessmentSummary
  .pick({ id: true, vendor: true, service: true, basis: true, status: true, criticality: true, submitted_at: true })
  .extend({ bank: bankShape.unwrap(), result: resultShape.unwrap() });
export type Listed = z.output<typeof listedOutput>;

export interface Subprocessor {
  /** What two spellings of its name share. */
  readonly key: string;
  readonly name: string;
  readonly until?: Day;
}

export interface Rating extends Pick<Listed['result'], 'headline' | 'verdict'> {
  readonly edge: number;
}

/**
 * One assessment of the portfolio. It never changes: when the assessment does, a new one takes its place.
 * What is counted and sorted lies directly in it, as objects that members share and so can be compared by identity.
 */
export interface PortfolioEntry {
  readonly listed: Listed;
  readonly vendor: Listed['vendor'];
  readonly service: Listed['service'];
  readonly bank: Bank;
  readonly rating: Rating;
  readonly score: number | null;
  readonly isCritical: boolean;
  /** A buyer's bank rates our own contract or readiness, and a follow-up the handling of one incident. */
  readonly judgesService: boolean;
  /** The folded names of its vendor and service, for sorting and searching. */
  readonly names: string;
  readonly lastUsed: Day | null;
  /** The paths of its scored sections, and the score and then the best case of each. */
  readonly sections: readonly string[];
  readonly scores: readonly number[];
  readonly confirmed: readonly Finding[];
  readonly notRuledOut: readonly Finding[];
  readonly waived: readonly Finding[];
  readonly subprocessors: readonly Subprocessor[];
}

/** Gives one object for all values that are equal. */
export type Share = <T>(value: T) => T;

export function sharing(): Share {
  const known = new Map<string, unknown>();
  return <T>(value: T) => {
    const key = JSON.stringify(value);
    if (!known.has(key)) known.set(key, value);
    return known.get(key) as T;
  };
}

const NONE: readonly never[] = [];
/** A copy has no spare room. */
const compact = <T>(list: readonly T[]): readonly T[] => (list.length > 0 ? list.slice() : NONE);

/** Each company once, with the end of its last use. A vendor that names itself has not named a subprocessor. */
function companiesIn({ subprocessors }: Profile, vendor: string): Subprocessor[] {
  const companies = new Map<string, Subprocessor>();
  for (const { name, until } of subprocessors) {
    const key = companyKey(name);
    const ended = companies.has(key) ? companies.get(key)?.until : '';
    if (ended !== undefined && (until === undefined || until > ended)) companies.set(key, { key, name, until });
  }
  for (const key of ['', companyKey(vendor)]) companies.delete(key);
  return [...companies.values()];
}

const selectScored = (db: Db) =>
  selectAssessments(db)
    .innerJoin('extracts', 'extracts.assessment_id', 'assessments.id')
    .select(['profile', 'vendors.name_key as vendor_key', 'services.name_key as service_key', 'services.last_used'])
    .where('status', '!=', 'cancelled');
type Row = Awaited<ReturnType<ReturnType<typeof selectScored>['executeTakeFirstOrThrow']>>;

const judgesService = (row: Row): boolean => row.respondent === 'vendor' && row.bank_id !== 'incident-follow-up';

function entryFromRow(row: Row, bank: Bank, share: Share, shareInBatch: Share): PortfolioEntry {
  const profile = fromJson(row.profile);
  const findings = (ids: readonly string[]) => compact(ids.flatMap((id) => findingsOf(bank).get(id) ?? []));
  const listed = listedOutput.parse(summaryOf(row, ''));
  const vendor = shareInBatch(listed.vendor);
  const service = shareInBatch(listed.service);
  const { headline, verdict, rating, score } = listed.result;
  return {
    listed: Object.assign(listed, { vendor, service, bank: share(listed.bank) }),
    vendor,
    service,
    bank,
    rating: share({ headline, verdict, edge: bank.ratings.find(({ id }) => id === rating)?.edge ?? 0 }),
    score,
    isCritical: listed.criticality === 'high',
    judgesService: judgesService(row),
    names: [row.vendor_key, row.service_key].join('\n'),
    lastUsed: row.last_used,
    sections: share(Object.keys(profile.sections)),
    scores: compact(Object.values(profile.sections).flat()),
    confirmed: findings(profile.confirmed),
    notRuledOut: findings(profile.not_ruled_out),
    waived: findings(profile.waived),
    subprocessors: compact(companiesIn(profile, row.vendor).map(share)),
  };
}

/** Of each service, the latest assessment with a result under each bank, unless one under another bank repeats it. */
export async function loadEntries(db: Db, vendorIds: readonly string[], share: Share): Promise<PortfolioEntry[]> {
  const rows = await selectScored(db)
    .where('assessments.vendor_id', 'in', vendorIds)
    .orderBy('assessments.created_at')
    .orderBy('assessments.id')
    .execute();
  const repeated = new Set(rows.filter(judgesService).map(({ previous_id }) => previous_id));
  const latest = new Map(rows.map((row) => [`${row.service_id} ${row.bank_id}`, row]));
  const entries: PortfolioEntry[] = [];
  const shareInBatch = sharing();
  for (const row of latest.values()) {
    if (!repeated.has(row.id))
      entries.push(entryFromRow(row, await publishedBank(db, row.bank_digest), share, shareInBatch));
  }
  return entries;
}

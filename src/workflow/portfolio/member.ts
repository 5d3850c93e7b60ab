import type { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { companyKey } from '../../incident/names.js';
import type { Day } from '../../language/dates.js';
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

/** One assessment of the portfolio. It never changes: when the assessment does, a new one takes its place. */
export interface Member {
  readonly listed: Listed;
  readonly bank: Bank;
  /** A buyer's bank rates our own contract or readiness, and a follow-up the handling of one incident. */
  readonly judgesService: boolean;
  /** The folded names of its vendor and service, for sorting and searching. */
  readonly names: string;
  readonly lastUsed: Day | null;
  readonly sections: Profile['sections'];
  readonly confirmed: readonly Finding[];
  readonly notRuledOut: readonly Finding[];
  readonly waived: readonly Finding[];
  readonly subprocessors: readonly Subprocessor[];
}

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

function memberOf(row: Row, bank: Bank): Member {
  const profile = fromJson(row.profile);
  const findings = (ids: readonly string[]) => ids.flatMap((id) => findingsOf(bank).get(id) ?? []);
  return {
    listed: listedOutput.parse(summaryOf(row, '')),
    bank,
    judgesService: judgesService(row),
    names: [row.vendor_key, row.service_key].join('\n'),
    lastUsed: row.last_used,
    sections: profile.sections,
    confirmed: findings(profile.confirmed),
    notRuledOut: findings(profile.not_ruled_out),
    waived: findings(profile.waived),
    subprocessors: companiesIn(profile, row.vendor),
  };
}

/** Of each service, the latest assessment with a result under each bank, unless one under another bank repeats it. */
export async function membersOf(db: Db, vendorIds: readonly string[]): Promise<Member[]> {
  const rows = await selectScored(db)
    .where('assessments.vendor_id', 'in', vendorIds)
    .orderBy('assessments.created_at')
    .orderBy('assessments.id')
    .execute();
  const repeated = new Set(rows.filter(judgesService).map(({ previous_id }) => previous_id));
  const latest = new Map(rows.map((row) => [`${row.service_id} ${row.bank_id}`, row]));
  const members: Member[] = [];
  for (const row of latest.values()) {
    if (!repeated.has(row.id)) members.push(memberOf(row, await publishedBank(db, row.bank_digest)));
  }
  return members;
}

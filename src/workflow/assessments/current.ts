// Which of a service's assessments count. Every page, export and mail takes that from here.
// Each condition is about a query's `assessments`, and needs `banks` joined to it.

import { type RawBuilder, sql } from 'kysely';
import type { Bank } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import { UNCONFIRMED_MARK } from '../../scoring/wording.js';
import type { Db } from '../../store/store.js';

function bankRatesService(table: string) {
  const bank = sql.table(table);
  return sql<boolean>`(${bank}.id is null or (${bank}.respondent = 'vendor' and ${bank}.purpose <> 'follow_up'))`;
}

/**
 * Whether an assessment rates the service itself, as a closure on context also does. A bank that our own staff answer
 * rates our contract or our readiness, and a follow-up rates the handling of one incident.
 */
export const ratesService = bankRatesService('banks');

/** Whether the assessments of a bank are among those. */
export const isBankOfService = ({ purpose, respondent }: Bank): boolean =>
  respondent === 'vendor' && purpose !== 'follow_up';

/**
 * Assessments are in the order in which their answers first came, so that one returned answer does not make old answers
 * new. One that still waits for its answers comes last.
 */
function placeInOrder(table: string) {
  const row = sql.table(table);
  const firstSubmitted = sql`(select submitted_at from revisions where assessment_id = ${row}.id and number = 1)`;
  return sql`(coalesce(${firstSubmitted}, ${row}.closed_at, '9999'), ${row}.created_at, ${row}.id)`;
}

const advisoryOf = (table: string) =>
  sql`coalesce((select advisory_id from follow_ups where assessment_id = ${sql.table(table)}.id), '')`;

const bothRateService = sql`${bankRatesService('later_bank')} and ${ratesService}`;

/** The ways in which `later` can stand for the assessment. */
const GROUNDS = [
  // It has the same bank, or answers to that bank within its own. A follow-up must be about the same incident.
  sql`exists (select 1 from answered_banks where assessment_id = later.id and bank_key = assessments.bank_key)
    and ${bankRatesService('later_bank')} = ${ratesService} and ${advisoryOf('later')} = ${advisoryOf('assessments')}`,
  // It has a bank of ours, where there had been only the vendor's own questionnaire.
  sql`banks.derived = 1 and later_bank.derived = 0 and ${bothRateService}`,
  // It follows a closure on context.
  sql`banks.id is null and ${bothRateService}`,
  // It repeats an approved pass in any other way, and has itself been approved or closed.
  sql`later.previous_id = assessments.id and later.status in ('approved', 'closed')
    and assessments.status = 'approved' and assessments.verdict = 'pass' and ${bothRateService}`,
];

const isInconclusive = sql`(coalesce(later.verdict, '') = 'undecided'
  or (coalesce(later.verdict, '') = 'pass' and later.headline like ${sql.lit(`%${UNCONFIRMED_MARK}`)}))`;

/**
 * Neither silence nor a guess helps: "Not enough information", or a pass on unconfirmed scoring, does not take the place
 * of a failure until compliance has decided it.
 */
const hidesFailure = sql`${isInconclusive} and later.status not in ('approved', 'rejected')
  and (coalesce(assessments.verdict, '') = 'fail' or assessments.status = 'rejected')`;

const takesItsPlace = sql<boolean>`(
  later.service_id = assessments.service_id and later.id <> assessments.id and later.status <> 'cancelled'
  and ${placeInOrder('later')} > ${placeInOrder('assessments')}
  and (${sql.join(GROUNDS, sql` or `)}) and not (${hidesFailure}))`;

export const hasOutcome = (table: string) =>
  sql<boolean>`(${sql.table(table)}.revision > 0 or ${sql.table(table)}.status = 'closed')`;

/** Whether the assessment has a successor, called `later`, that meets a condition. */
export const hasSuccessorThat = (condition: RawBuilder<boolean>) => sql<boolean>`exists (
  select 1 from assessments as later left join banks as later_bank on later_bank.digest = later.bank_digest
  where ${takesItsPlace} and ${condition})`;

const isNotCancelled = sql<boolean>`assessments.status <> 'cancelled'`;

/**
 * A current assessment gives the latest that is known: it has a result or was closed on context, and no successor has
 * got that far. A service has one for each bank with which it is assessed.
 */
export const isCurrent = sql<boolean>`(${isNotCancelled} and ${hasOutcome('assessments')} and not ${hasSuccessorThat(hasOutcome('later'))})`;

export const hasDecidedSuccessor = hasSuccessorThat(
  sql`exists (select 1 from reports as decided where decided.assessment_id = later.id)`,
);

/**
 * An assessment stays in force until a successor has been decided. So while a reassessment is being reviewed it is the
 * current one, but the earlier approval, with its waivers and findings, still binds.
 */
export const isInForce = sql<boolean>`(${isNotCancelled} and not ${hasDecidedSuccessor})`;

/** Whether the use of a query's `services`, or of the service of another table's row, has not ended. */
export function isStillUsed(today: Day, table: 'services' | 'listed_findings' = 'services') {
  const lastUsed = sql.ref(`${table}.last_used`);
  return sql<boolean>`(${lastUsed} is null or ${lastUsed} >= ${today})`;
}

/** Whether its approval, waivers and findings bind for as long as the service is used. */
export const stillBinds = sql<boolean>`(assessments.status <> 'rejected' and ${isInForce})`;

/** Whether its approval, waivers and findings still need following. Needs `services` joined too. */
export const needsFollowing = (today: Day) => sql<boolean>`(${isStillUsed(today)} and ${stillBinds})`;

/** The id of the newest assessment that rates a query's `services`, among those that meet a condition. */
export const newestAssessmentThat = (condition: RawBuilder<boolean>) => sql<string | null>`(
  select assessments.id from assessments left join banks on banks.digest = assessments.bank_digest
  where assessments.service_id = services.id and ${ratesService} and ${condition}
  order by assessments.created_at desc, assessments.id desc limit 1)`;

/** The latest report of each assessment that is in force. */
export const reportsInForce = (db: Db) =>
  db
    .selectFrom('reports')
    .innerJoin('assessments', 'assessments.id', 'reports.assessment_id')
    .leftJoin('banks', 'banks.digest', 'assessments.bank_digest')
    .where('reports.superseded_by', 'is', null)
    .where(isInForce);

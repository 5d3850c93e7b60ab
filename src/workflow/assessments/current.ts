// Which of a service's assessments count. Every page, export and mail takes that from here.
// Each condition is about a query's `assessments`, and needs `banks` joined to it.

import { type RawBuilder, sql } from 'kysely';
import type { Bank } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import { FOLLOW_UP_BANK } from '../../incident/declarations.js';
import type { Db } from '../../store/store.js';

function bankRatesService(table: string) {
  const bank = sql.table(table);
  return sql<boolean>`(${bank}.id is null or (${bank}.respondent = 'vendor' and ${bank}.id <> ${FOLLOW_UP_BANK}))`;
}

/**
 * Whether an assessment rates the service itself, as a closure on context also does. A bank that our own staff answer
 * rates our contract or our readiness, and a follow-up rates the handling of one incident.
 */
export const ratesService = bankRatesService('banks');

/** Whether the assessments of a bank are among those. */
export const isBankOfService = ({ id, respondent }: Bank): boolean => respondent === 'vendor' && id !== FOLLOW_UP_BANK;

/**
 * Whether `later` takes the place of the assessment. It must be of the same kind, so that a follow-up or a contract
 * review never hides a rating. It then does so by repeating the assessment, by using the same bank, or by following a
 * closure on context.
 */
const takesItsPlace = sql<boolean>`(
  later.service_id = assessments.service_id and later.status <> 'cancelled'
  and (later.created_at, later.id) > (assessments.created_at, assessments.id)
  and ${bankRatesService('later_bank')} = ${ratesService}
  and (later.previous_id = assessments.id or later_bank.id = banks.id or banks.id is null))`;

const hasOutcome = (table: string) =>
  sql<boolean>`(${sql.table(table)}.revision > 0 or ${sql.table(table)}.status = 'closed')`;

const hasSuccessorThat = (condition: RawBuilder<boolean>) => sql<boolean>`exists (
  select 1 from assessments as later left join banks as later_bank on later_bank.digest = later.bank_digest
  where ${takesItsPlace} and ${condition})`;

const isNotCancelled = sql<boolean>`assessments.status <> 'cancelled'`;

/**
 * A current assessment gives the latest that is known: it has a result or was closed on context, and no successor has
 * got that far. A service has one for each bank with which it is assessed.
 */
export const isCurrent = sql<boolean>`(${isNotCancelled} and ${hasOutcome('assessments')} and not ${hasSuccessorThat(hasOutcome('later'))})`;

/**
 * An assessment stays in force until a successor has been decided. So while a reassessment is being reviewed it is the
 * current one, but the earlier approval, with its waivers and findings, still binds.
 */
export const isInForce = sql<boolean>`(${isNotCancelled} and not ${hasSuccessorThat(
  sql<boolean>`exists (select 1 from reports as decided where decided.assessment_id = later.id)`,
)})`;

/** Whether the use of a query's `services` has not ended. */
export const isStillUsed = (today: Day) => sql<boolean>`(services.last_used is null or services.last_used >= ${today})`;

/** Whether its approval, waivers and findings still need following. Needs `services` joined too. */
export const needsFollowing = (today: Day) =>
  sql<boolean>`(${isStillUsed(today)} and assessments.status <> 'rejected' and ${isInForce})`;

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

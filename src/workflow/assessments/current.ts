// Which of a service's assessments count. Every page, export and mail takes that from here.
// Each condition is about a query's `assessments`, and needs `banks` joined to it.

import { type RawBuilder, sql } from 'kysely';
import { type Bank, banksIn } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import { FOLLOW_UP_BANK } from '../../incident/declarations.js';
import type { Db } from '../../store/store.js';
import { DERIVED_PREFIX } from '../banks/published.js';
import { selectAssessments } from './assessment.js';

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
 * Whether a bank asks what the bank of an earlier assessment asked. It does if it includes that bank, and any bank of
 * ours does if the earlier one was made from a vendor's own questionnaire.
 */
export async function coversAssessment(
  db: Db,
  bank: Bank | undefined,
  earlierId: string | null | undefined,
): Promise<0 | 1> {
  if (!bank || !earlierId || bank.id.startsWith(DERIVED_PREFIX)) return 0;
  const earlier = await selectAssessments(db).where('assessments.id', '=', earlierId).executeTakeFirst();
  const earlierBank = earlier?.bank_id ?? '';
  return earlierBank.startsWith(DERIVED_PREFIX) || banksIn(bank).some(({ id }) => id === earlierBank) ? 1 : 0;
}

/** Assessments are in the order in which their answers came, and one that still waits for them comes last. */
function placeInOrder(table: string) {
  const row = sql.table(table);
  return sql`(coalesce(${row}.submitted_at, ${row}.closed_at, '9999'), ${row}.created_at, ${row}.id)`;
}

const advisoryOf = (table: string) =>
  sql`coalesce((select advisory_id from follow_ups where assessment_id = ${sql.table(table)}.id), '')`;

/**
 * Whether `later` takes the place of the assessment. Bad news leaves a page only when the same questions have been
 * answered again, so there are four ways and no other.
 */
const takesItsPlace = sql<boolean>`(
  later.service_id = assessments.service_id and later.status <> 'cancelled'
  and ${placeInOrder('later')} > ${placeInOrder('assessments')}
  and (${sql.join(
    [
      // It uses the same bank and, if it is a follow-up, is about the same incident.
      sql`(later_bank.id = banks.id and ${advisoryOf('later')} = ${advisoryOf('assessments')})`,
      // It repeats the assessment with a bank that covers the earlier one.
      sql`(later.previous_id = assessments.id and later.covers_previous = 1 and ${bankRatesService('later_bank')} = ${ratesService})`,
      // It rates a service that had only been closed on context.
      sql`(banks.id is null and ${bankRatesService('later_bank')})`,
      // It repeats an approved pass in some other way, and has itself been approved or closed.
      sql`(later.previous_id = assessments.id and later.status in ('approved', 'closed')
        and assessments.status = 'approved' and assessments.verdict = 'pass' and ${bankRatesService('later_bank')} and ${ratesService})`,
    ],
    sql` or `,
  )}))`;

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

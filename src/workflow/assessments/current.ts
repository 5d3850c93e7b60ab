import { sql } from 'kysely';
import type { Db } from '../../store/store.js';

/**
 * Whether a later assessment of the service has been decided in place of `assessments`: one that repeats it or has the
 * same bank, or any of the vendor after a closure on context alone.
 */
export const isReplaced = sql<boolean>`exists (
  select 1 from assessments as later
  join reports as decided on decided.assessment_id = later.id
  left join banks as later_bank on later_bank.digest = later.bank_digest
  where later.service_id = assessments.service_id and later.created_at > assessments.created_at
    and later.status <> 'cancelled'
    and (later.previous_id = assessments.id or later_bank.id = banks.id
      or (banks.id is null and ${judgesService('later_bank')})))`;

/** A buyer's bank rates our own contract or readiness, and a follow-up rates the handling of one incident. */
export function judgesService(bank: 'banks' | 'later_bank') {
  const table = sql.table(bank);
  return sql<boolean>`(${table}.id is null or (${table}.respondent = 'vendor' and ${table}.id <> 'incident-follow-up'))`;
}

/** The reports that count: not superseded, not replaced, and not of an assessment that was cancelled since. */
export const reportsInForce = (db: Db) =>
  db
    .selectFrom('reports')
    .innerJoin('assessments', 'assessments.id', 'reports.assessment_id')
    .leftJoin('banks', 'banks.digest', 'assessments.bank_digest')
    .where('reports.superseded_by', 'is', null)
    .where('assessments.status', '!=', 'cancelled')
    .where((row) => row.not(isReplaced));

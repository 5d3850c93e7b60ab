import type { Updateable } from 'kysely';
import { prepared } from '../../store/prepared.js';
import type { Db } from '../../store/store.js';
import type { Tables } from '../../store/tables.js';
import type { Change } from '../kernel/change.js';
import { whole } from '../kernel/fields.js';
import { conflict, notFound } from '../kernel/refusal.js';

/** Assessments, each with the names of its vendor, service and bank. */
export const selectAssessments = (db: Db) =>
  db
    .selectFrom('assessments')
    .innerJoin('vendors', 'vendors.id', 'assessments.vendor_id')
    .innerJoin('services', 'services.id', 'assessments.service_id')
    .leftJoin('banks', 'banks.digest', 'assessments.bank_digest')
    .selectAll('assessments')
    .select(['vendors.name as vendor', 'services.name as service', 'services.contract_reference'])
    .select(['banks.id as bank_id', 'banks.version as bank_version', 'banks.title as bank_title', 'banks.respondent'])
    .select('banks.staff_title as bank_staff_title');

export const assessmentsWithId = prepared((db, { id }: { id: string }) =>
  selectAssessments(db).where('assessments.id', '=', id),
);

export async function loadAssessment(db: Db, id: string) {
  return (await assessmentsWithId(db, { id }))[0] ?? notFound('assessment');
}

export type Assessment = Awaited<ReturnType<typeof loadAssessment>>;

/** The columns that any action may change. Only `takeStep` changes the status. */
export type AssessmentChanges = Updateable<Tables['assessments']> & { readonly status?: never };

/** Returns the assessment as it now is. */
export async function updateAssessment(
  { db }: Pick<Change, 'db'>,
  { id }: Pick<Assessment, 'id'>,
  changes: AssessmentChanges,
): Promise<Assessment> {
  await db.updateTable('assessments').set(changes).where('id', '=', id).execute();
  return loadAssessment(db, id);
}

export const versionInput = whole('the version that you saw', 0, 2 ** 31 - 1).describe(
  "The assessment's `version` when you read it. Any change since then refuses the request.",
);

export function checkVersion(assessment: Pick<Assessment, 'version'>, version: number): void {
  if (assessment.version === version) return;
  conflict(
    'This assessment has changed since you read it. Nothing was done: look at it as it is now, and decide again.',
  );
}

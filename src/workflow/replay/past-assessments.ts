import { sql } from 'kysely';
import type { Day } from '../../base/dates.js';
import type { ContextFile } from '../../generated/context.js';
import type { ResponseFile } from '../../generated/response.js';
import type { Decision } from '../../generated/review.js';
import type { Db } from '../../store/store.js';
import type { Json } from '../../store/values.js';

/** A scored assessment, as it was after one change. */
export interface Listed {
  readonly id: string;
  readonly bank_id: string;
  readonly bank_digest: string;
  /** The number of the last change to its service, which the database keeps. */
  readonly change: number;
}

/** What scoring needs of an assessment. The main thread passes it on unparsed. */
export interface StoredInputs {
  readonly response: Json<ResponseFile>;
  readonly context: Json<ContextFile>;
  readonly decisions: readonly Json<Decision>[];
  readonly received: readonly string[];
  /** Its own day, so that only the bank differs. */
  readonly asOf: Day;
}

/** It rises with every change to any assessment, on any server. */
export async function loadLastChange(db: Db): Promise<number> {
  const changes = db.selectFrom('service_changes').select(({ fn }) => fn.max<number | null>('number').as('last'));
  return (await changes.executeTakeFirstOrThrow()).last ?? 0;
}

export const selectScored = (db: Db) =>
  db
    .selectFrom('assessments')
    .innerJoin('banks', 'banks.digest', 'assessments.bank_digest')
    .innerJoin('service_changes', 'service_changes.service_id', 'assessments.service_id')
    .select([
      'assessments.id',
      'banks.id as bank_id',
      'banks.digest as bank_digest',
      'service_changes.number as change',
    ])
    .where('assessments.revision', '>', 0)
    .where('assessments.status', '!=', 'cancelled');

/** The assessments that were scored with any version of these banks, by the name of their vendor. */
export async function listScoredWith(scans: Db, bankIds: readonly string[]): Promise<Listed[]> {
  if (bankIds.length === 0) return [];
  return selectScored(scans)
    .innerJoin('vendors', 'vendors.id', 'assessments.vendor_id')
    .where('banks.id', 'in', bankIds)
    .where('banks.derived', '=', 0)
    .orderBy('vendors.name_key')
    .orderBy('assessments.id')
    .execute();
}

const selectLatestRevisions = (db: Db, ids: readonly string[]) =>
  db
    .selectFrom('assessments')
    .innerJoin('revisions', (join) =>
      join
        .onRef('revisions.assessment_id', '=', 'assessments.id')
        .onRef('revisions.number', '=', 'assessments.revision'),
    )
    .where('assessments.id', 'in', ids)
    .select('assessments.id');

async function loadTogether(db: Db, ids: readonly string[]): Promise<Map<string, StoredInputs>> {
  const rows = await selectLatestRevisions(db, ids).select(['response', 'context', 'as_of']).execute();
  const inputs = new Map(
    rows.map(({ id, response, context, as_of }) => [
      id,
      { response, context, asOf: as_of ?? '', decisions: [] as Json<Decision>[], received: [] as string[] },
    ]),
  );
  const decisions = db.selectFrom('decisions').select(['assessment_id', 'decision']).where('assessment_id', 'in', ids);
  for (const row of await decisions.where('withdrawn_at', 'is', null).orderBy('number').execute()) {
    inputs.get(row.assessment_id)?.decisions.push(row.decision);
  }
  const files = db.selectFrom('evidence').select(['assessment_id', 'sha256']).where('assessment_id', 'in', ids);
  for (const row of await files.execute()) inputs.get(row.assessment_id)?.received.push(row.sha256);
  return inputs;
}

/** So much is read at once, which takes the main thread a few milliseconds. */
const BYTES_A_READ = 2_000_000;

/** The inputs of these assessments by id, a few at a time. One that has been deleted is passed over. */
export async function* loadStoredInputs(db: Db, ids: readonly string[]): AsyncGenerator<Map<string, StoredInputs>> {
  if (ids.length === 0) return;
  const sizes = await selectLatestRevisions(db, ids).select(sql<number>`octet_length(response)`.as('bytes')).execute();
  let together: string[] = [];
  let total = 0;
  for (const { id, bytes } of sizes) {
    if (together.length > 0 && total + bytes > BYTES_A_READ) {
      yield await loadTogether(db, together);
      together = [];
      total = 0;
    }
    together.push(id);
    total += bytes;
  }
  if (together.length > 0) yield await loadTogether(db, together);
}

import { sql } from 'kysely';
import type { Day } from '../../base/dates.js';
import { groupedBy } from '../../base/group-by.js';
import { LIMITS } from '../../base/limits.js';
import type { Declared } from '../../incident/declarations.js';
import type { Use, UseDate } from '../../incident/overlap.js';
import { type Purchase, statedIn } from '../../incident/purchase.js';
import type { Db } from '../../store/store.js';
import { asFlag, fromJson, type Json } from '../../store/values.js';
import { neverUsedAi } from '../assessments/ai-use.js';

export const byService = <Row extends { service_id: string }>(rows: readonly Row[]) =>
  groupedBy(rows, (row) => row.service_id);
const dated = (day: Day | null): UseDate | undefined => (day === null ? undefined : { kind: 'day', day });

/** Oversize ones are read one at a time and kept as bytes, which take no room in the heap while they wait for a worker. */
async function loadDeclarations(db: Db, serviceIds: readonly string[]) {
  const ifSmall = sql<Json<Declared> | null>`case when octet_length(declared) <= ${sql.lit(LIMITS.requestBytes)} then declared end`;
  const rows = await db
    .selectFrom('assessments')
    .innerJoin('declarations', 'declarations.assessment_id', 'assessments.id')
    .select(['service_id', 'assessment_id', 'declarations.revision', 'day', 'status', ifSmall.as('declared')])
    .where('service_id', 'in', serviceIds)
    .orderBy('day', 'desc')
    .orderBy('assessments.created_at', 'desc')
    .orderBy('assessments.id')
    .orderBy('declarations.revision', 'desc')
    .execute();
  async function asBytes({ assessment_id, revision }: (typeof rows)[number]): Promise<Uint8Array | undefined> {
    const own = db.selectFrom('declarations').select('declared').where('assessment_id', '=', assessment_id);
    const row = await own.where('revision', '=', revision).executeTakeFirst();
    return row && Buffer.from(row.declared);
  }
  const declarations = [];
  for (const row of rows) {
    // An assessment that was deleted meanwhile has none.
    const declared = row.declared ?? (await asBytes(row));
    if (declared) declarations.push({ ...row, declared });
  }
  return declarations;
}

/**
 * All that the check of these services reads, as it is stored. Every table that this reads must have the triggers that
 * keep `service_changes`, unless its rows never change.
 */
export async function loadServiceRecords(db: Db, advisoryId: string, serviceIds: readonly string[]) {
  const assessments = db.selectFrom('assessments').where('service_id', 'in', serviceIds);
  return {
    services: await db
      .selectFrom('services')
      .innerJoin('vendors', 'vendors.id', 'services.vendor_id')
      .select(['services.id', 'services.name', 'services.name_key', 'purpose', 'first_used', 'last_used'])
      .select(['vendor_id', 'vendors.name as vendor', 'vendors.name_key as vendor_key'])
      .select(asFlag(neverUsedAi).as('uses_no_ai'))
      .where('services.id', 'in', serviceIds)
      .execute(),
    models: await db
      .selectFrom('service_models')
      .selectAll()
      .where('service_id', 'in', serviceIds)
      .orderBy('position')
      .execute(),
    contexts: await assessments.select(['service_id', 'context']).execute(),
    declarations: await loadDeclarations(db, serviceIds),
    followUps: await assessments
      .innerJoin('follow_ups', 'follow_ups.assessment_id', 'assessments.id')
      .select(['id', 'service_id', 'status', 'deadline', 'headline'])
      .where('advisory_id', '=', advisoryId)
      // Cancelling a follow-up does not take back what the vendor has answered.
      .where((row) => row.or([row('status', '!=', 'cancelled'), row('revision', '>', 0)]))
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .execute(),
    closures: await db
      .selectFrom('closed_hits')
      .selectAll()
      .where('advisory_id', '=', advisoryId)
      .where('service_id', 'in', serviceIds)
      .execute(),
    kept: await db
      .selectFrom('case_hits')
      .select('hit')
      .where('advisory_id', '=', advisoryId)
      .where('service_id', 'in', serviceIds)
      .execute(),
  };
}

export type ServiceRecords = Awaited<ReturnType<typeof loadServiceRecords>>;

export function purchasesIn(records: ServiceRecords): Purchase[] {
  const { services } = records;
  const models = byService(records.models);
  const contexts = byService(records.contexts);
  const declarations = byService(records.declarations);
  return services.map(({ id, name, vendor, vendor_id: vendorId, purpose, first_used, last_used, uses_no_ai }) => {
    const use: Use = {
      first: dated(first_used) ?? { kind: 'missing' },
      last: dated(last_used) ?? { kind: 'still_in_use' },
    };
    return {
      id,
      name,
      vendor,
      vendorId,
      purpose: purpose ?? '',
      ...use,
      expectsNoAi: uses_no_ai === 1,
      ...statedIn(contexts(id).map(({ context }) => fromJson(context))),
      relied: models(id).map((row) => ({
        provider: row.provider ?? '',
        model: row.model ?? '',
        first: dated(row.first_used) ?? use.first,
        last: dated(row.last_used) ?? use.last,
      })),
      declarations: declarations(id).map(({ assessment_id: assessmentId, revision, day, declared, status }) => ({
        assessmentId,
        revision,
        day,
        ...fromJson(typeof declared === 'string' ? declared : (new TextDecoder().decode(declared) as Json<Declared>)),
        // What a cancelled assessment named still counts, but its silence clears nothing.
        ...(status === 'cancelled' && { complete: [] }),
      })),
    };
  });
}

import { z } from 'zod';
import type { Day } from '../../base/dates.js';
import { PURPOSES } from '../../incident/declarations.js';
import { isPlausibleUseDay } from '../../incident/overlap.js';
import type { Db } from '../../store/store.js';
import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { eraseUnneeded } from '../kernel/erasure.js';
import { choice, day, email, id, keptIfLeftOut, line } from '../kernel/fields.js';
import { addPerson, peopleAmong, personOf, personOutput } from '../kernel/people.js';
import { invalid } from '../kernel/refusal.js';
import { checkServiceName, insertService, loadService, loadVendor, nameColumns } from './records.js';

const optional = z.string().nullable();
const use = { first_used: optional, last_used: optional.describe('Null while it is still in use.') };

export const serviceOutput = z.object({
  id: z.string(),
  vendor: z.object({ id: z.string(), name: z.string() }),
  name: z.string(),
  owner: personOutput.nullable(),
  contract_reference: optional,
  purpose: optional.describe('What we use the vendor for.'),
  ...use,
  models: z.array(z.object({ provider: optional, model: optional, ...use })),
});
export type Service = z.output<typeof serviceOutput>;

export const selectServices = (db: Db) =>
  db
    .selectFrom('services')
    .innerJoin('vendors', 'vendors.id', 'services.vendor_id')
    .selectAll('services')
    .select('vendors.name as vendor')
    .orderBy('vendors.name_key')
    .orderBy('services.name_key');

export async function servicesFrom(db: Db, rows: Awaited<ReturnType<ReturnType<typeof selectServices>['execute']>>) {
  if (rows.length === 0) return [];
  const person = await peopleAmong(
    db,
    rows.map(({ owner_id }) => owner_id),
  );
  const models = await db
    .selectFrom('service_models')
    .selectAll()
    .where(
      'service_id',
      'in',
      rows.map((row) => row.id),
    )
    .orderBy('position')
    .execute();
  return rows.map((row) =>
    serviceOutput.parse({
      ...row,
      vendor: { id: row.vendor_id, name: row.vendor },
      owner: person(row.owner_id),
      models: models.filter(({ service_id }) => service_id === row.id),
    }),
  );
}

export async function loadServiceDetails(db: Db, serviceId: string): Promise<Service> {
  await loadService(db, serviceId);
  const [service] = await servicesFrom(db, await selectServices(db).where('services.id', '=', serviceId).execute());
  return serviceOutput.parse(service);
}

const useDay = (what: string) =>
  day(what).refine(isPlausibleUseDay, `Check the year of ${what}: it must be from 1990 to 2099.`).nullish();
const days = { first_used: useDay('the first day of use'), last_used: useDay('the last day of use') };
const model = z.strictObject({ provider: line('the provider').nullish(), model: line('the model').nullish(), ...days });

export const MOST_MODELS = 200;

export const serviceDetails = z.object({
  name: line("the service's name"),
  owner_name: line("the owner's name").nullish(),
  owner_email: email("the owner's email address").nullish(),
  contract_reference: line('the contract reference').nullish(),
  purpose: choice('a purpose', Object.keys(PURPOSES)).nullish(),
  ...days,
  models: z.array(model).max(MOST_MODELS, `List at most ${MOST_MODELS} models.`).optional(),
});
export type ServiceDetails = z.output<typeof serviceDetails>;

export const isBackwards = ({ first_used, last_used }: { first_used?: Day | null; last_used?: Day | null }): boolean =>
  !!first_used && !!last_used && last_used < first_used;

const BACKWARDS = 'The last day of use is before the first. Check both dates.';

async function writeModels({ db }: Change, serviceId: string, models: NonNullable<ServiceDetails['models']>) {
  await db.deleteFrom('service_models').where('service_id', '=', serviceId).execute();
  for (const [position, row] of models.entries()) {
    if (Object.values(row).every((cell) => !cell)) continue;
    if (!row.provider && !row.model) invalid(`models.${position}.provider`, 'Name the provider or the model.');
    if (isBackwards(row)) invalid(`models.${position}.last_used`, BACKWARDS);
    await db
      .insertInto('service_models')
      .values({ ...row, service_id: serviceId, position })
      .execute();
  }
}

/** Changes what is given, and keeps what is left out. The caller records the change. */
export async function writeService(change: Change, serviceId: string, details: Partial<ServiceDetails>): Promise<void> {
  const { db } = change;
  const before = await loadService(db, serviceId);
  const owner = await personOf(db, before.owner_id);
  const { name = before.name, first_used = before.first_used, last_used = before.last_used } = details;
  const { contract_reference, purpose, models } = details;
  const { owner_name = owner?.name, owner_email = details.owner_name === null ? null : owner?.email } = details;
  await checkServiceName(db, before.vendor_id, name, serviceId);
  if (isBackwards({ first_used, last_used })) invalid('last_used', BACKWARDS);
  if (owner_email && !owner_name) invalid('owner_name', "Enter the owner's name.");

  const isSameOwner = owner && owner.name === owner_name && owner.email === (owner_email ?? null);
  const owner_id = isSameOwner
    ? owner.id
    : owner_name
      ? await addPerson(change, { name: owner_name, email: owner_email })
      : null;
  await db
    .updateTable('services')
    .set({ ...nameColumns(name), owner_id, contract_reference, purpose, first_used, last_used })
    .where('id', '=', serviceId)
    .execute();
  await eraseUnneeded(change, [before.owner_id]);
  if (models) await writeModels(change, serviceId, models);
}

export const addService = action({
  name: 'service.add',
  summary: 'Adds a service that is bought from a vendor.',
  who: ['procurement'],
  input: { vendor_id: id('a vendor'), ...serviceDetails.shape },
  output: serviceOutput,
  async run(change, { vendor_id, ...details }) {
    await loadVendor(change.db, vendor_id);
    const serviceId = await insertService(change, vendor_id, { name: details.name });
    await writeService(change, serviceId, details);
    return loadServiceDetails(change.db, serviceId);
  },
});

export const changeService = action({
  name: 'service.change',
  summary: 'Changes a service. What is left out stays, null clears, and `models` replaces the whole list.',
  who: ['procurement'],
  input: { service_id: id('a service'), ...serviceDetails.shape, name: keptIfLeftOut(serviceDetails.shape.name) },
  output: serviceOutput,
  async run(change, { service_id, ...details }) {
    await writeService(change, service_id, details);
    const service = await loadServiceDetails(change.db, service_id);
    const { purpose, first_used, last_used } = service;
    await change.record(
      'service.changed',
      { vendorId: service.vendor.id },
      { service: service_id, purpose, first_used, last_used },
    );
    return service;
  },
});

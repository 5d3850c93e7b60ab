import { inBatchesOf, insertAll, type Rows } from '../../../store/insert-all.js';
import { shareThread } from '../../../store/share-thread.js';
import { newId } from '../../../store/values.js';
import type { AuditRecord, Change } from '../../kernel/change.js';
import { type NewPerson, newPersonRow, rewritePerson } from '../../kernel/people.js';
import { nameColumns } from '../records.js';
import { writeService } from '../services.js';
import type { PlannedVendor } from './known-vendors.js';

/** Each entry of the audit log is hashed, and other requests wait for a whole batch. */
const ENTRIES_AT_ONCE = 500;

/** Inserts all that is new in a plan, which has checked it. Row by row, a large import would keep every save waiting. */
export async function addPlanned({ db, now, recordAll }: Change, planned: readonly PlannedVendor[]): Promise<void> {
  const vendors: Rows<'vendors'> = [];
  const contacts: Rows<'contacts'> = [];
  const services: Rows<'services'> = [];
  const models: Rows<'service_models'> = [];
  const people: Rows<'people'> = [];
  const happenings: AuditRecord[] = [];
  const made = () => ({ id: newId(), created_at: now });
  function addPerson(person: NewPerson): string {
    const row = newPersonRow(person, now);
    people.push(row);
    return row.id;
  }

  for (const vendor of planned) {
    await shareThread();
    const { id: vendorId = newId(), name, website } = vendor;
    if (!vendor.id) {
      vendors.push({ ...made(), id: vendorId, ...nameColumns(name), website: website ?? null });
      happenings.push(['vendor.added', { vendorId }]);
    }
    for (const contact of vendor.contacts.filter(({ id }) => !id)) {
      const person = addPerson(contact);
      contacts.push({ ...made(), id: person, vendor_id: vendorId });
      happenings.push(['contact.added', { vendorId }, { person }]);
    }
    for (const { details } of [...vendor.services.values()].filter(({ id }) => !id)) {
      const { owner_name, owner_email, models: used, ...service } = details;
      const owner_id = owner_name ? addPerson({ name: owner_name, email: owner_email }) : null;
      const row = { ...made(), ...service, vendor_id: vendorId, ...nameColumns(service.name), owner_id };
      services.push(row);
      models.push(...used.map((model, position) => ({ ...model, service_id: row.id, position })));
      happenings.push(['service.added', { vendorId }, { service: row.id }]);
    }
  }
  await insertAll(db, 'people', people);
  await insertAll(db, 'vendors', vendors);
  await insertAll(db, 'contacts', contacts);
  await insertAll(db, 'services', services);
  await insertAll(db, 'service_models', models);
  await inBatchesOf(ENTRIES_AT_ONCE, happenings, async (some) => [await recordAll(some)]);
}

/** Fills the blanks of a vendor that the workspace has, and of its contacts and services. */
export async function fillBlanks(change: Change, vendor: PlannedVendor): Promise<void> {
  const { id: vendorId, website } = vendor;
  if (!vendorId) return;
  if (vendor.isChanged) {
    await change.db.updateTable('vendors').set({ website }).where('id', '=', vendorId).execute();
    await change.record('vendor.changed', { vendorId });
  }
  for (const { id, isChanged, ...person } of vendor.contacts) {
    if (!id || !isChanged) continue;
    await rewritePerson(change, id, person);
    await change.record('contact.changed', { vendorId }, { person: id, readdressed: false });
  }
  for (const { id, details, isChanged } of vendor.services.values()) {
    if (!id || !isChanged) continue;
    const { purpose = null, first_used = null, last_used = null } = details;
    await writeService(change, id, details);
    await change.record('service.changed', { vendorId }, { service: id, purpose, first_used, last_used });
  }
}

import type { Day } from '../../base/dates.js';
import { searchKey } from '../../base/search-key.js';
import { fold } from '../../base/spellings.js';
import { quote } from '../../base/words.js';
import type { Db } from '../../store/store.js';
import { newId } from '../../store/values.js';
import type { Change } from '../kernel/change.js';
import { addPerson, emailKey, type NewPerson } from '../kernel/people.js';
import { invalid, notFound } from '../kernel/refusal.js';

/** The columns that hold the name of a vendor or service. They are always written together. */
export const nameColumns = (name: string) => ({ name, name_key: fold(name), search_key: searchKey(name) });

export async function loadVendor(db: Db, id: string) {
  return (await db.selectFrom('vendors').selectAll().where('id', '=', id).executeTakeFirst()) ?? notFound('vendor');
}

export async function loadService(db: Db, id: string) {
  return (await db.selectFrom('services').selectAll().where('id', '=', id).executeTakeFirst()) ?? notFound('service');
}

/** The contacts who have been neither removed nor erased. */
export const selectContacts = (db: Db) =>
  db
    .selectFrom('contacts')
    .innerJoin('people', 'people.id', 'contacts.id')
    .select(['contacts.id', 'vendor_id', 'name', 'email', 'job_title'])
    .where('removed_at', 'is', null)
    .where('erased_at', 'is', null)
    .orderBy('contacts.created_at')
    .orderBy('contacts.id');

/** Those of a vendor to whom mail can go. */
export const selectContactsWithAddress = (db: Db, vendorId: string) =>
  selectContacts(db).where('vendor_id', '=', vendorId).where('email', 'is not', null);

export async function checkVendorName(db: Db, name: string, ownId = ''): Promise<void> {
  const others = db.selectFrom('vendors').select('name').where('id', '!=', ownId);
  const twin = await others.where('name_key', '=', fold(name)).executeTakeFirst();
  if (twin) invalid('name', `There is already a vendor called ${quote(twin.name)}.`);
}

export async function checkServiceName(db: Db, vendorId: string, name: string, ownId = ''): Promise<void> {
  const others = db.selectFrom('services').select('name').where('vendor_id', '=', vendorId).where('id', '!=', ownId);
  const twin = await others.where('name_key', '=', fold(name)).executeTakeFirst();
  if (twin) invalid('name', `This vendor already has a service called ${quote(twin.name)}.`);
}

/** Contacts are told apart by their addresses. One who has none can be told apart only by name. */
export async function checkContact(db: Db, vendorId: string, { name, email }: NewPerson, ownId = ''): Promise<void> {
  const others = await selectContacts(db).where('vendor_id', '=', vendorId).where('contacts.id', '!=', ownId).execute();
  const twin = others.find((other) => email && other.email && emailKey(other.email) === emailKey(email));
  if (twin) invalid('email', `${twin.name} is already a contact with this address.`);
  const namesake = others.find((other) => !(email && other.email) && fold(other.name) === fold(name));
  if (namesake) invalid('name', `${namesake.name} is already a contact. Change that one, or tell the two names apart.`);
}

// Each of these returns the new id.

export async function insertVendor(change: Change, { name, website }: { name: string; website?: string | null }) {
  const { db, now } = change;
  const id = newId();
  await checkVendorName(db, name);
  await db
    .insertInto('vendors')
    .values({ id, ...nameColumns(name), website, created_at: now })
    .execute();
  await change.record('vendor.added', { vendorId: id });
  return id;
}

export async function insertContact(change: Change, vendorId: string, person: NewPerson) {
  const id = await addPerson(change, person);
  await change.db.insertInto('contacts').values({ id, vendor_id: vendorId, created_at: change.now }).execute();
  await change.record('contact.added', { vendorId }, { person: id });
  return id;
}

export interface NewService {
  readonly name: string;
  readonly owner_id?: string | null;
  readonly contract_reference?: string | null;
  readonly first_used?: Day | null;
  readonly last_used?: Day | null;
}

export async function insertService(change: Change, vendorId: string, service: NewService) {
  const id = newId();
  await checkServiceName(change.db, vendorId, service.name);
  await change.db
    .insertInto('services')
    .values({ ...service, id, vendor_id: vendorId, ...nameColumns(service.name), created_at: change.now })
    .execute();
  await change.record('service.added', { vendorId }, { service: id });
  return id;
}

import type { Day } from '../../language/dates.js';
import { fold } from '../../language/spellings.js';
import { quote } from '../../language/words.js';
import { newId } from '../../store/values.js';
import type { Change } from '../change.js';
import { addPerson, type NewPerson } from '../people.js';
import { invalid } from '../refusal.js';

// Each of these returns the new id.

export async function insertVendor(change: Change, { name, website }: { name: string; website?: string | null }) {
  const { db, now } = change;
  const [id, key] = [newId(), fold(name)];
  const twin = await db.selectFrom('vendors').select('name').where('name_key', '=', key).executeTakeFirst();
  if (twin) invalid('name', `There is already a vendor called ${quote(twin.name)}.`);
  await db.insertInto('vendors').values({ id, name, name_key: key, website, created_at: now }).execute();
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
  await change.db
    .insertInto('services')
    .values({ ...service, id, vendor_id: vendorId, name_key: fold(service.name), created_at: change.now })
    .execute();
  await change.record('service.added', { vendorId }, { service: id });
  return id;
}

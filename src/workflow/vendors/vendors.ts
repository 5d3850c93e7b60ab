import { z } from 'zod';
import type { Db } from '../../store/store.js';
import { action } from '../kernel/action.js';
import { email, id, keptIfLeftOut, line } from '../kernel/fields.js';
import { personOutput } from '../kernel/people.js';
import { invalid } from '../kernel/refusal.js';
import {
  checkVendorName,
  insertContact,
  insertService,
  insertVendor,
  loadVendor,
  nameColumns,
  selectContacts,
} from './records.js';
import { selectServices, serviceOutput, servicesFrom } from './services.js';

export const vendorName = line("the vendor's name");
export const website = line('the website', 500);

export const vendorOutput = z.object({
  id: z.string(),
  name: z.string(),
  website: z.string().nullable(),
  created_at: z.string(),
  contacts: z.array(personOutput),
  services: z.array(serviceOutput),
});

/** These vendors, each with its contacts and services. */
export async function vendorsFrom(db: Db, rows: readonly Awaited<ReturnType<typeof loadVendor>>[]) {
  const ids = rows.map((row) => row.id);
  if (ids.length === 0) return [];
  const contacts = await selectContacts(db).where('vendor_id', 'in', ids).execute();
  const services = await servicesFrom(db, await selectServices(db).where('services.vendor_id', 'in', ids).execute());
  return rows.map((row) =>
    vendorOutput.parse({
      ...row,
      contacts: contacts.filter(({ vendor_id }) => vendor_id === row.id),
      services: services.filter(({ vendor }) => vendor.id === row.id),
    }),
  );
}

export async function loadVendorDetails(db: Db, vendorId: string) {
  return vendorOutput.parse((await vendorsFrom(db, [await loadVendor(db, vendorId)]))[0]);
}

export const addVendor = action({
  name: 'vendor.add',
  summary: 'Adds a vendor, and perhaps its first contact and service.',
  who: ['procurement'],
  input: {
    name: vendorName,
    website: website.nullish(),
    service_name: line("the service's name").nullish(),
    contact_name: line("the contact's name").nullish(),
    contact_email: email("the contact's email address").nullish(),
  },
  output: vendorOutput,
  async run(change, { service_name, contact_name, contact_email, ...vendor }) {
    if (contact_email && !contact_name) invalid('contact_name', "Enter the contact's name.");
    const vendorId = await insertVendor(change, vendor);
    if (contact_name) await insertContact(change, vendorId, { name: contact_name, email: contact_email });
    if (service_name) await insertService(change, vendorId, { name: service_name });
    return loadVendorDetails(change.db, vendorId);
  },
});

export const changeVendor = action({
  name: 'vendor.change',
  summary:
    'Renames a vendor or changes its website. What is left out stays. Submitted responses keep the earlier name.',
  who: ['procurement'],
  input: { vendor_id: id('a vendor'), name: keptIfLeftOut(vendorName), website: website.nullish() },
  output: vendorOutput,
  async run(change, { vendor_id: vendorId, website, ...given }) {
    const { db } = change;
    const before = await loadVendor(db, vendorId);
    const name = given.name ?? before.name;
    await checkVendorName(db, name, vendorId);
    await db
      .updateTable('vendors')
      .set({ ...nameColumns(name), website })
      .where('id', '=', vendorId)
      .execute();
    await change.record('vendor.changed', { vendorId });
    return loadVendorDetails(db, vendorId);
  },
});

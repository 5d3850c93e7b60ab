import { fold } from '../../../base/spellings.js';
import { inBatchesOf } from '../../../store/insert-all.js';
import { mapInSlices } from '../../../store/share-thread.js';
import type { Db } from '../../../store/store.js';
import { emailKey } from '../../kernel/people.js';
import { selectContacts } from '../records.js';
import type { ServiceDetails } from '../services.js';
import type { ImportRow } from './read-register.js';

// A plan holds vendors, contacts and services as they will be. What has no id is new.

export interface PlannedContact {
  readonly id?: string;
  name: string;
  email?: string | null;
  job_title?: string | null;
  isChanged?: boolean;
}

export interface PlannedService {
  readonly id?: string;
  readonly details: ServiceDetails & Required<Pick<ServiceDetails, 'models'>>;
  isChanged?: boolean;
}

export interface PlannedVendor {
  readonly id?: string;
  readonly name: string;
  website?: string | null;
  isChanged?: boolean;
  hasServices?: boolean;
  readonly contacts: PlannedContact[];
  /** Each contact under its folded name and under its address. */
  readonly contactsByKey: Map<string, PlannedContact>;
  /** By folded name. Of the stored ones, it has only those that the rows name. */
  readonly services: Map<string, PlannedService>;
}

export const plannedVendor = (vendor: Pick<PlannedVendor, 'id' | 'name' | 'website'>): PlannedVendor => ({
  ...vendor,
  contacts: [],
  contactsByKey: new Map(),
  services: new Map(),
});

export const addressKey = (email: string): string => `<${emailKey(email)}>`;

export function indexContact({ contactsByKey }: PlannedVendor, contact: PlannedContact): void {
  // Among namesakes, the one with no address is the one that a row can complete.
  if (!contact.email || !contactsByKey.has(fold(contact.name))) contactsByKey.set(fold(contact.name), contact);
  if (contact.email) contactsByKey.set(addressKey(contact.email), contact);
}

const ROWS_AT_ONCE = 500;

async function addKnown(db: Db, rows: readonly ImportRow[], vendors: Map<string, PlannedVendor>): Promise<void> {
  const vendorKeys = rows.map(({ vendor = '' }) => fold(vendor));
  const stored = await db.selectFrom('vendors').selectAll().where('name_key', 'in', vendorKeys).execute();
  if (stored.length === 0) return;
  const added = stored.filter(({ name_key }) => !vendors.has(name_key));
  for (const { id, name, website, name_key } of added) vendors.set(name_key, plannedVendor({ id, name, website }));
  const byId = new Map(stored.map(({ id, name_key }) => [id, vendors.get(name_key) as PlannedVendor]));
  const vendorOf = ({ vendor_id }: { vendor_id: string }) => byId.get(vendor_id) as PlannedVendor;

  if (added.length > 0) {
    const ids = added.map(({ id }) => id);
    await mapInSlices(await selectContacts(db).where('vendor_id', 'in', ids).execute(), (contact) => {
      vendorOf(contact).contacts.push(contact);
      indexContact(vendorOf(contact), contact);
    });
    const supplying = db.selectFrom('services').select('vendor_id').distinct().where('vendor_id', 'in', ids);
    for (const row of await supplying.execute()) vendorOf(row).hasServices = true;
  }

  const named = db
    .selectFrom('services')
    .where('vendor_id', 'in', [...byId.keys()])
    // Joined to an empty text, the name is only a filter. Otherwise SQLite looks up every pair of vendor and name.
    .where((row) =>
      row(
        row('services.name_key', '||', ''),
        'in',
        rows.map(({ vendor = '', service = vendor }) => fold(service)),
      ),
    );
  const services = await named
    .leftJoin('people', 'people.id', 'services.owner_id')
    .select(['services.id', 'vendor_id', 'services.name', 'services.name_key', 'contract_reference', 'purpose'])
    .select(['first_used', 'last_used', 'people.name as owner_name', 'people.email as owner_email'])
    .execute();
  const models = new Map<string, PlannedService['details']['models']>();
  for (const { id, vendor_id, name_key, ...details } of services) {
    const own = vendorOf({ vendor_id }).services;
    if (own.has(name_key)) continue;
    const service: PlannedService = { id, details: { ...details, models: [] } };
    own.set(name_key, service);
    models.set(id, service.details.models);
  }
  await inBatchesOf(ROWS_AT_ONCE, [...models.keys()], async (ids) => {
    const listed = db.selectFrom('service_models').selectAll().where('service_id', 'in', ids).orderBy('position');
    for (const { service_id, position: _, ...model } of await listed.execute()) models.get(service_id)?.push(model);
    return [];
  });
}

/** The vendors of these rows that the workspace has, by folded name. */
export async function loadKnownVendors(db: Db, rows: readonly ImportRow[]): Promise<Map<string, PlannedVendor>> {
  const vendors = new Map<string, PlannedVendor>();
  await inBatchesOf(ROWS_AT_ONCE, rows, async (some) => [await addKnown(db, some, vendors)]);
  return vendors;
}

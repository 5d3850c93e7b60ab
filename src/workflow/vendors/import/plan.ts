import { z } from 'zod';
import { fold } from '../../../base/spellings.js';
import { quote } from '../../../base/words.js';
import { mapInSlices } from '../../../store/share-thread.js';
import type { Db } from '../../../store/store.js';
import { isBackwards, MOST_MODELS } from '../services.js';
import { type ColumnName, headingOf } from './columns.js';
import {
  addressKey,
  indexContact,
  loadKnownVendors,
  type PlannedService,
  type PlannedVendor,
  plannedVendor,
} from './known-vendors.js';
import { reachesPast } from './periods.js';
import type { ImportRow } from './read-register.js';

export const rowOutcome = z.object({
  place: z.string(),
  vendor: z.string().nullable(),
  service: z.string().nullable(),
  changes: z.array(z.string()).describe('What the row adds, in words. Empty if the workspace has it all.'),
  notes: z.array(z.string()).describe('The cells that are left blank or not taken. The rest of the row is imported.'),
  problems: z.array(z.string()).describe('With any, the whole row is left out.'),
});
export type RowOutcome = z.output<typeof rowOutcome>;

export const importTotals = z.object({
  vendors: z.int().describe('New vendors.'),
  contacts: z.int().describe('New contacts.'),
  services: z.int().describe('New services.'),
  filled: z.int().describe('Vendors, contacts and services that were there, and have a blank filled or a model added.'),
  left_out: z.int().describe('Rows that have a problem.'),
});
export type ImportTotals = z.output<typeof importTotals>;

type Details = PlannedService['details'];

const same = (a?: string | null, b?: string | null): boolean => fold(a ?? '') === fold(b ?? '');

const addsModel = ({ models }: Details, { model }: ImportRow): boolean =>
  model !== undefined &&
  !models.some((each) =>
    (['provider', 'model', 'first_used', 'last_used'] as const).every((key) => same(each[key], model[key])),
  );

/** Where the service has a fact that could clear it in an incident and the row says otherwise, a person must decide. */
function contradictions(details: Details, row: ImportRow): string[] {
  const isNewModel = addsModel(details, row);
  const problems = (['first', 'last'] as const).flatMap((side) => {
    const end = row.period[side];
    const known = details[`${side}_used`];
    if (!reachesPast(end, side, known) || !(end?.isClear || isNewModel)) return [];
    const here = end?.day ?? (end?.isClear ? 'still in use' : `perhaps ${side === 'first' ? 'earlier' : 'later'}`);
    return `${headingOf(`${side}_used`)} is already ${known}, but here it is ${here}. Make the two agree.`;
  });
  const { first_used, last_used } = row.overall;
  if (isBackwards({ first_used: details.first_used ?? first_used, last_used: details.last_used ?? last_used })) {
    problems.push('With the days that the service already has, its last day of use would be before its first.');
  }
  if (row.purpose && details.purpose && row.purpose !== details.purpose) {
    problems.push(
      `Vendor used for is already ${quote(details.purpose)}, but here it is ${quote(row.purpose)}. Make the two agree.`,
    );
  }
  if (isNewModel && details.models.length >= MOST_MODELS) problems.push(`A service can list ${MOST_MODELS} models.`);
  return problems;
}

/** Collects what one row does. A value fills a blank, and never replaces another. */
class Merge {
  readonly changes: string[] = [];
  readonly notes: string[] = [];

  /** Returns whether it filled a blank. Those of something new are not worth listing. */
  fill<Key extends ColumnName>(target: Partial<Record<Key, string | null>>, key: Key, given?: string, isNew = false) {
    const known = target[key];
    if (given === undefined || same(given, known)) return false;
    if (known) {
      this.notes.push(`${headingOf(key)} stays ${quote(known)}, so ${quote(given)} is not taken.`);
      return false;
    }
    target[key] = given;
    if (!isNew) this.changes.push(`${headingOf(key)}: ${given}`);
    return true;
  }

  contact(vendor: PlannedVendor, given: ImportRow['contacts'][number]): void {
    const { name, email } = given;
    const namesake = vendor.contactsByKey.get(fold(name));
    const byAddress = email ? vendor.contactsByKey.get(addressKey(email)) : undefined;
    const known = byAddress ?? (email && namesake?.email ? undefined : namesake);
    const contact = known ?? { ...given };
    const before = this.changes.length;
    if (!known) {
      vendor.contacts.push(contact);
      this.changes.push(`New contact: ${email && email !== name ? `${name}, ${email}` : name}`);
    }
    if (email && !contact.email) {
      contact.email = email;
      this.changes.push(`Contact email of ${contact.name}: ${email}`);
    }
    if (name !== email && contact.name === contact.email && !same(name, contact.name)) {
      contact.name = name;
      this.changes.push(`Contact name of ${contact.email}: ${name}`);
    } else if (name !== email && !same(name, contact.name)) {
      this.notes.push(`The contact at ${email} stays ${quote(contact.name)}, so ${quote(name)} is not taken.`);
    }
    this.fill(contact, 'job_title', given.job_title);
    contact.isChanged ||= this.changes.length > before;
    indexContact(vendor, contact);
  }

  service(vendor: PlannedVendor, name: string, row: ImportRow): void {
    const known = vendor.services.get(fold(name));
    const service = known ?? { details: { name, models: [] } };
    const { details } = service;
    const { owner, overall, model } = row;
    const before = this.changes.length;
    if (!known) {
      vendor.services.set(fold(name), service);
      vendor.hasServices = true;
      this.changes.push(row.service ? 'New service' : 'New service, named after the vendor');
    }
    if (!owner?.email || !same(owner.email, details.owner_email)) this.fill(details, 'owner_name', owner?.name, !known);
    // One owner's address must not be put to another's name.
    if (same(owner?.name, details.owner_name)) this.fill(details, 'owner_email', owner?.email, !known);
    this.fill(details, 'contract_reference', row.contract_reference, !known);
    for (const key of ['purpose', 'first_used', 'last_used'] as const) this.fill(details, key, overall[key], !known);
    if (model && addsModel(details, row)) {
      details.models.push(model);
      this.changes.push(`Relies on ${[model.provider, model.model].filter(Boolean).join(': ')}`);
    }
    service.isChanged ||= this.changes.length > before;
  }
}

function planRow(vendors: Map<string, PlannedVendor>, row: ImportRow): RowOutcome {
  const { place, vendor: name, period, problems } = row;
  const outcome = { place, vendor: name ?? null, service: row.service ?? null, changes: [], notes: [], problems };
  if (name === undefined) return outcome;
  const known = vendors.get(fold(name));
  const vendor = known ?? plannedVendor({ name });
  const serviceName = row.service ?? vendor.name;
  const service = vendor.services.get(fold(serviceName));
  const contradicted = service ? contradictions(service.details, row) : [];
  if (contradicted.length > 0) return { ...outcome, problems: contradicted };

  const merge = new Merge();
  vendors.set(fold(name), vendor);
  if (!known) merge.changes.push('New vendor');
  if (merge.fill(vendor, 'website', row.website, !known)) vendor.isChanged = true;
  for (const contact of row.contacts) merge.contact(vendor, contact);
  // Only a service can hold these facts, so a row that names none gives one with the vendor's name.
  const tellsOfUse = row.model ?? row.purpose ?? period.first?.day ?? period.last?.day;
  const tellsOfPurchase = row.owner ?? row.contract_reference;
  if (row.service || tellsOfUse || (tellsOfPurchase && (service || !vendor.hasServices))) {
    merge.service(vendor, serviceName, row);
  } else if (tellsOfPurchase) {
    merge.notes.push(
      "Its owner and contract are not taken, since it does not say which of the vendor's services they belong to.",
    );
  }
  return { ...outcome, changes: merge.changes, notes: [...row.notes, ...merge.notes] };
}

/** What importing these rows would do to the workspace as it is. */
export async function planImport(db: Db, rows: readonly ImportRow[]) {
  const byName = await loadKnownVendors(db, rows);
  const outcomes = await mapInSlices(rows, (row) => planRow(byName, row));
  const left_out = outcomes.filter(({ problems }) => problems.length > 0).length;
  const totals: ImportTotals = { vendors: 0, contacts: 0, services: 0, filled: 0, left_out };
  const tally = (kind: keyof ImportTotals, { id, isChanged }: { id?: string; isChanged?: boolean }) => {
    if (!id || isChanged) totals[id ? 'filled' : kind] += 1;
  };
  const vendors = [...byName.values()];
  for (const vendor of vendors) {
    tally('vendors', vendor);
    for (const contact of vendor.contacts) tally('contacts', contact);
    for (const service of vendor.services.values()) tally('services', service);
  }
  return { outcomes, vendors, totals };
}

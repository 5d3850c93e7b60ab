import { companyKey } from '../../base/company-names.js';
import type { Day } from '../../base/dates.js';
import { groupBy } from '../../base/group-by.js';
import { searchKey } from '../../base/search-key.js';
import { shortened } from '../../base/words.js';
import type { Declared, DeclaredRow } from '../../incident/declarations.js';
import { AI_PURPOSES } from '../../incident/declarations.js';
import { mapInSlices, shareThread } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import type { Assessment } from './assessment.js';

/** A company that a vendor names as getting our data. */
export interface Provider {
  /** What two spellings of its name share. */
  readonly key: string;
  /** The key as a search compares it. */
  readonly searchKey: string;
  /** As the vendor first wrote it. */
  readonly name: string;
  /** The last day of its use. Absent while it is still used, or if the day cannot be read. */
  readonly until?: Day;
  /** Whether it runs or trains an AI model for the vendor. */
  readonly runsAi: boolean;
  readonly models: readonly string[];
}

/** A cell may hold 32,000 characters. No name is that long, and lists of providers show and compare only its start. */
const LONGEST_NAME = 1_000;
const asName = (cell: string): string => shortened(cell, LONGEST_NAME);

function lastDayOf(rows: readonly DeclaredRow[]): Day | undefined {
  const days = rows.flatMap(({ last }) => (last.kind === 'day' ? last.day : []));
  return days.length === rows.length ? days.sort().at(-1) : undefined;
}

/** Each company that a revision's answers name, once. A vendor that names itself has not named a provider. */
export function providersIn({ rows }: Declared, vendor: string, keys = { companyKey, searchKey }): Provider[] {
  const others = rows.filter(({ kind }) => kind !== 'own_models');
  const byCompany = groupBy(others, ({ provider }) => keys.companyKey(asName(provider)));
  byCompany.delete('');
  byCompany.delete(companyKey(vendor));
  return [...byCompany].map(([key, own]) => ({
    key,
    searchKey: keys.searchKey(key),
    name: asName(own[0]?.provider ?? key),
    until: lastDayOf(own),
    runsAi: own.some(({ purpose }) => AI_PURPOSES.includes(purpose)),
    models: [...new Set(own.flatMap(({ model }) => (model ? asName(model) : [])))],
  }));
}

/** The same, letting other requests in on the way, since the keys of thousands of long names are slow to work out. */
async function providersInSlices(declared: Declared, vendor: string): Promise<Provider[]> {
  const companyKeys = new Map<string, string>();
  const searchKeys = new Map<string, string>();
  for (const { provider } of declared.rows) {
    await shareThread();
    const key = companyKey(asName(provider));
    companyKeys.set(asName(provider), key);
    searchKeys.set(key, searchKey(key));
  }
  return providersIn(declared, vendor, {
    companyKey: (name) => companyKeys.get(name) ?? '',
    searchKey: (key) => searchKeys.get(key) ?? '',
  });
}

/** Our own vendors by name, each with the key that it would have as a provider. */
export async function loadVendorKeys(db: Db) {
  const vendors = await db.selectFrom('vendors').select(['id', 'name']).orderBy('name_key').execute();
  return mapInSlices(vendors, ({ id, name }) => ({ id, name, key: companyKey(name) }));
}

export const isProviderUsed = ({ until }: Provider, today: Day): boolean => until === undefined || until >= today;

/** The providers that an assessment's latest revision names. */
export async function loadProviders(db: Db, { id, revision, vendor }: Assessment): Promise<Provider[]> {
  const { declared } = await db
    .selectFrom('declarations')
    .select('declared')
    .where('assessment_id', '=', id)
    .where('revision', '=', revision)
    .executeTakeFirstOrThrow();
  return providersInSlices(fromJson(declared), vendor);
}

/** The same for several assessments, by their ids. One that has no revision is left out. */
export async function loadProvidersOfEach(db: Db, assessmentIds: readonly string[]): Promise<Map<string, Provider[]>> {
  const rows = await db
    .selectFrom('assessments')
    .innerJoin('vendors', 'vendors.id', 'assessments.vendor_id')
    .innerJoin('declarations', (join) =>
      join
        .onRef('declarations.assessment_id', '=', 'assessments.id')
        .onRef('declarations.revision', '=', 'assessments.revision'),
    )
    .select(['assessments.id', 'vendors.name', 'declared'])
    .where('assessments.id', 'in', assessmentIds)
    .execute();
  const providers = new Map<string, Provider[]>();
  for (const { id, name, declared } of rows) providers.set(id, await providersInSlices(fromJson(declared), name));
  return providers;
}

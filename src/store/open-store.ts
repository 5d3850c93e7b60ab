import { join } from 'node:path';
import { migrate } from './migrate.js';
import type { Store } from './store.js';

/** Where a workspace is kept: in PostgreSQL if there is a URL, and otherwise in SQLite in the data folder. */
export interface StorePlace {
  readonly data: string;
  readonly databaseUrl?: string;
}

export const sqliteFile = (data: string): string => join(data, 'vendorvet.sqlite');

/** Opens the database and brings it up to this release. */
export async function openStore({ data, databaseUrl }: StorePlace): Promise<Store> {
  const store = databaseUrl
    ? (await import('./postgres.js')).openPostgres(databaseUrl)
    : (await import('./sqlite.js')).openSqlite(sqliteFile(data));
  try {
    await migrate(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

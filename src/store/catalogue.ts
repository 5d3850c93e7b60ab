import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { refuse } from '../base/diagnostic.js';
import { describePlace, openStore, type StorePlace, sqliteFile } from './open-store.js';
import type { Db, Store, StoreKind } from './store.js';

export interface Table {
  readonly name: string;
  readonly columns: readonly string[];
  readonly hasBlobs: boolean;
}

type Column = { owner: string; name: string; type: string };
type Reference = { owner: string; parent: string };

const CATALOGUE = {
  sqlite: {
    columns: sql<Column>`select t.name as owner, c.name, lower(c.type) as type
      from sqlite_master t, pragma_table_info(t.name) c
      where t.type = 'table' and t.name not glob 'sqlite_*' order by t.name, c.cid`,
    references: sql<Reference>`select t.name as owner, k."table" as parent
      from sqlite_master t, pragma_foreign_key_list(t.name) k where t.type = 'table'`,
  },
  postgres: {
    columns: sql<Column>`select t.relname as owner, c.attname as name, format_type(c.atttypid, null) as type
      from pg_class t join pg_namespace n on n.oid = t.relnamespace join pg_attribute c on c.attrelid = t.oid
      where t.relkind = 'r' and n.nspname = current_schema() and c.attnum > 0 and not c.attisdropped
      order by t.relname, c.attnum`,
    references: sql<Reference>`select t.relname as owner, p.relname as parent
      from pg_constraint k join pg_class t on t.oid = k.conrelid join pg_class p on p.oid = k.confrelid
      join pg_namespace n on n.oid = t.relnamespace where k.contype = 'f' and n.nspname = current_schema()`,
  },
};

/** Every table that the database has, each after those that it refers to. */
export async function listTables(db: Db, kind: StoreKind): Promise<Table[]> {
  const { rows: columns } = await CATALOGUE[kind].columns.execute(db);
  const { rows: references } = await CATALOGUE[kind].references.execute(db);
  const ordered = new Set<string>();
  function place(name: string, children: readonly string[]): void {
    if (children.includes(name)) throw new Error(`${name} refers to itself, so its rows could not be restored`);
    for (const { owner, parent } of references) if (owner === name) place(parent, [...children, name]);
    ordered.add(name);
  }
  for (const name of new Set(columns.map(({ owner }) => owner))) place(name, []);
  return [...ordered].map((name) => {
    const own = columns.filter(({ owner }) => owner === name);
    return { name, columns: own.map((each) => each.name), hasBlobs: own.some(({ type }) => /blob|bytea/.test(type)) };
  });
}

export const isWorkspace = (tables: readonly Table[]): boolean =>
  ['migrations', 'audit'].every((ours) => tables.some(({ name }) => name === ours));

/** Opens a workspace without creating or migrating it. */
export async function openExisting(place: StorePlace): Promise<Store> {
  if (place.databaseUrl || existsSync(sqliteFile(place.data))) {
    const store = await openStore(place, { asItIs: true });
    if (isWorkspace(await listTables(store.db, store.kind))) return store;
    await store.close();
  }
  const mend = 'Give the --data or DATABASE_URL that the server has, or start one with `vendorvet serve`.';
  return refuse('no-workspace', { file: describePlace(place) }, `There is no workspace here. ${mend}`);
}

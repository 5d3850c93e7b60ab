import { searchKey } from '../../base/search-key.js';
import type { Migration } from './schema.js';

export const search: Migration = async (run, db) => {
  for (const table of ['vendors', 'services'] as const) {
    await run(`alter table ${table} add column search_key TEXT not null default ''`);
    for (const { id, name } of await db.selectFrom(table).select(['id', 'name']).execute()) {
      await db
        .updateTable(table)
        .set({ search_key: searchKey(name) })
        .where('id', '=', id)
        .execute();
    }
  }
};

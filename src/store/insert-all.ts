import type { InsertObject } from 'kysely';
import type { Db } from './store.js';
import type { Tables } from './tables.js';

export type Rows<Table extends keyof Tables> = InsertObject<Tables, Table>[];

/** Rows in one statement. That stays under the 32,766 values which both databases allow. */
const MOST_ROWS = 250;

export async function insertAll<Table extends keyof Tables>(db: Db, table: Table, rows: Rows<Table>): Promise<void> {
  for (let from = 0; from < rows.length; from += MOST_ROWS) {
    await db
      .insertInto(table)
      .values(rows.slice(from, from + MOST_ROWS))
      .execute();
  }
}

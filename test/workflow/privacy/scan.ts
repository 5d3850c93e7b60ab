import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { listTables } from '../../../src/store/catalogue.js';
import { sqliteFile } from '../../../src/store/open-store.js';

/** Every row of every table that the database has, as text. */
export async function dump({ db, database }) {
  const tables = {};
  for (const { name } of await listTables(db, database)) {
    const rows = await db.selectFrom(name).selectAll().execute();
    tables[name] = rows.map((row) => Object.values(row).map(String).join('\t'));
  }
  return tables;
}

/** The tables that hold any of these texts, in any case. */
export async function tablesWith(w, ...texts) {
  const holds = (row) => texts.some((text) => row.toLowerCase().includes(text.toLowerCase()));
  return Object.entries(await dump(w)).flatMap(([name, rows]) => (rows.some(holds) ? name : []));
}

/** Whether SQLite's file or its log holds a text. Another process reads them, as closing them here would drop locks. */
export const filesHold = ({ place }, text) =>
  [sqliteFile(place.data), `${sqliteFile(place.data)}-wal`].some(
    (file) => existsSync(file) && spawnSync('grep', ['-qaF', text, file]).status === 0,
  );

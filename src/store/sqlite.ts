import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { type Db, oneAtATime, type Store } from './store.js';

const BUSY_MILLISECONDS = 15_000;

function connect(file: string, pragmas: readonly string[]): { database: Database.Database; db: Db } {
  const database = new Database(file, { timeout: BUSY_MILLISECONDS });
  for (const pragma of pragmas) database.pragma(pragma);
  return { database, db: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}

export function openSqlite(file: string): Store {
  // The file holds vendors' confidential answers, so only its owner may read it.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
  const writer = connect(file, ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON', 'secure_delete = ON']);
  const reader = connect(file, ['query_only = ON']);
  const inTurn = oneAtATime();

  return {
    kind: 'sqlite',
    db: reader.db,
    write: (work) =>
      inTurn(async () => {
        // After a plain BEGIN, the first write fails at once if another process has written meanwhile.
        writer.database.exec('BEGIN IMMEDIATE');
        try {
          const result = await work(writer.db);
          writer.database.exec('COMMIT');
          return result;
        } finally {
          if (writer.database.inTransaction) writer.database.exec('ROLLBACK');
        }
      }),
    close: () =>
      inTurn(async () => {
        reader.database.close();
        writer.database.close();
      }),
  };
}

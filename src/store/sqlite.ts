import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { type Db, oneAtATime, type Store } from './store.js';

const BUSY_MILLISECONDS = 15_000;

const isBusy = (error: unknown): boolean => error instanceof Database.SqliteError && /^SQLITE_BUSY/.test(error.code);

/** Where two processes turn a new file to WAL at once, SQLite refuses one of them without waiting. */
function setPragma(database: Database.Database, pragma: string): void {
  for (const end = performance.now() + BUSY_MILLISECONDS; ; ) {
    try {
      database.pragma(pragma);
      return;
    } catch (error) {
      if (!isBusy(error) || performance.now() > end) throw error;
    }
  }
}

function connect(file: string, pragmas: readonly string[]): { database: Database.Database; db: Db } {
  const database = new Database(file, { timeout: BUSY_MILLISECONDS });
  for (const pragma of pragmas) setPragma(database, pragma);
  return { database, db: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}

/** Under WAL, every connection holds a shared lock for as long as it is open. */
export function isOpenElsewhere(file: string): boolean {
  if (!existsSync(file)) return false;
  const database = new Database(file, { timeout: 0 });
  try {
    database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  } finally {
    database.close();
  }
}

export function openSqlite(file: string): Store {
  // The file holds vendors' confidential answers, so only its owner may read it.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Closing a file that SQLite has open would release its locks.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  accessSync(file, constants.R_OK | constants.W_OK);
  accessSync(dirname(file), constants.W_OK);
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
    purge: () =>
      inTurn(async () => {
        // A backup that is reading the log must not hold up the server. The log is then overwritten in due course.
        writer.database.pragma('busy_timeout = 0');
        try {
          writer.database.pragma('wal_checkpoint(TRUNCATE)');
        } finally {
          writer.database.pragma(`busy_timeout = ${BUSY_MILLISECONDS}`);
        }
      }),
    close: () =>
      inTurn(async () => {
        reader.database.close();
        writer.database.close();
      }),
  };
}

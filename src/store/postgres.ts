import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { type Db, oneAtATime, type Store } from './store.js';

/** Any number would do, as long as every release uses the same. */
const WRITE_LOCK = 0x76_76_65_74;

export function openPostgres(url: string): Store {
  // Counts and sums would otherwise arrive as text.
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    // A restore tells that the workspace is in use by this name, on the connection that stays open.
    application_name: 'vendorvet',
    min: 1,
    max: 10,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  // A lost connection fails the query that uses it and is then replaced. Unheard, its event would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  // Writers that wait here hold no connection, and so cannot starve the readers.
  const inTurn = oneAtATime();

  return {
    kind: 'postgres',
    db,
    write: (work) =>
      inTurn(() =>
        db
          .transaction()
          // At a stricter level, the snapshot would be taken before the lock was granted.
          .setIsolationLevel('read committed')
          .execute(async (transaction) => {
            await sql`select pg_advisory_xact_lock(${sql.lit(WRITE_LOCK)})`.execute(transaction);
            return work(transaction);
          }),
      ),
    close: () => inTurn(() => db.destroy()),
  };
}

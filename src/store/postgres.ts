import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Db, Store } from './store.js';
import { type Transaction, writerOf } from './writer.js';

/** Any number would do, as long as every release uses the same. */
const WRITE_LOCK = 0x76_76_65_74;

/** At a stricter level, the snapshot would be taken before the lock was granted. */
const BEGIN = `begin isolation level read committed; select pg_advisory_xact_lock(${WRITE_LOCK})`;

async function begin(pool: pg.Pool): Promise<Transaction> {
  const client = await pool.connect();
  let isOpen = true;
  async function end(): Promise<void> {
    const needsUndoing = isOpen;
    isOpen = false;
    const failure = needsUndoing
      ? await client.query('rollback').then(
          () => undefined,
          (error: Error) => error,
        )
      : undefined;
    client.release(failure);
  }
  await client.query(BEGIN).catch((error) => end().then(() => Promise.reject(error)));

  const held = { query: client.query.bind(client), release() {} } as PostgresPoolClient;
  const connect = async () => (isOpen ? held : Promise.reject(new Error('This transaction has ended')));
  return {
    db: new Kysely({ dialect: new PostgresDialect({ pool: { connect, async end() {} } }) }),
    run: (statement) => client.query(statement),
    async commit() {
      const { command } = await client.query('commit');
      isOpen = false;
      // After a statement has failed, PostgreSQL answers a commit by rolling back, and calls that no error.
      if (command !== 'COMMIT') throw new Error('A write went on after one of its statements had failed');
    },
    end,
  };
}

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
  const { write, inTurn } = writerOf(() => begin(pool));
  return { kind: 'postgres', db, write, close: () => inTurn(() => (pool.ending ? Promise.resolve() : pool.end())) };
}

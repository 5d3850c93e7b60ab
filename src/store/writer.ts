import { setImmediate } from 'node:timers/promises';
import { type Db, oneAtATime, type Store } from './store.js';

/** An open transaction that holds the database's one write lock. */
export interface Transaction {
  readonly db: Db;
  run(statement: string): unknown;
  /** Fails unless all of it is durable. */
  commit(): unknown;
  /** Undoes whatever was not committed. */
  end(): unknown;
}

interface Write {
  readonly work: (db: Db) => Promise<unknown>;
  readonly resolve: (output: never) => void;
  readonly reject: (error: unknown) => void;
}

/** Of one commit. PostgreSQL slows down past 64 savepoints. */
const MOST = { writes: 32, milliseconds: 20 };

async function undoLastWrite({ run }: Transaction, error: unknown): Promise<void> {
  try {
    await run('rollback to next');
  } catch (loss) {
    // A full disk or a lost connection has undone every write of the commit. All of them may be told the database's
    // error, but not the refusal that was meant for one.
    throw error instanceof Error && 'code' in error ? error : loss;
  }
}

/**
 * Writes that are waiting share one commit, since a flush to disk takes longer than most of them do. Each is undone
 * alone if it fails, and none learns its outcome before the commit. `inTurn` runs something between two commits.
 */
export function writerOf(begin: () => Promise<Transaction>) {
  const inTurn = oneAtATime();
  const waiting: Write[] = [];

  /** Returns what to tell each write once the transaction has committed. Adds those that it takes to `taken`. */
  async function fill(transaction: Transaction, first: Write, taken: Write[]) {
    const { run } = transaction;
    const newHandle = () => transaction.db.withoutPlugins();
    const until = performance.now() + MOST.milliseconds;
    let db = newHandle();
    const output = await first.work(db);
    const outcomes = [() => first.resolve(output as never)];
    while (taken.length < MOST.writes && performance.now() < until) {
      const write = waiting.shift();
      if (!write) break;
      taken.push(write);
      await run('savepoint next');
      try {
        const next = await write.work(db);
        outcomes.push(() => write.resolve(next as never));
      } catch (error) {
        await undoLastWrite(transaction, error);
        db = newHandle();
        outcomes.push(() => write.reject(error));
      }
    }
    return outcomes;
  }

  async function commitSome(): Promise<void> {
    if (waiting.length === 0) return;
    // Requests that have already arrived get to join.
    await setImmediate();
    const first = waiting.shift() as Write;
    const taken = [first];
    try {
      const transaction = await begin();
      try {
        const outcomes = await fill(transaction, first, taken);
        await transaction.commit();
        for (const tell of outcomes) tell();
      } finally {
        await transaction.end();
      }
    } catch (error) {
      for (const { reject } of taken) reject(error);
    }
  }

  const write: Store['write'] = (work) =>
    new Promise((resolve, reject) => {
      waiting.push({ work, resolve, reject });
      void inTurn(commitSome);
    });
  return { write, inTurn };
}

import { count } from '../../base/words.js';
import { sha256 } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import { after, MINUTE } from '../../store/values.js';
import { Refusal } from './refusal.js';
import type { Workspace } from './workspace.js';

export interface Rate {
  /** What is counted, as in "Too many uploads". */
  readonly what: string;
  readonly most: number;
  readonly milliseconds: number;
}

const keyOf = ({ what }: Rate, whose: string): string => sha256(`${what}\n${whose}`);

/**
 * Counts one attempt by `whose`, and refuses it if that is too many. Counts are in the database, so they hold across
 * servers. It is a write of its own: call it from `prepare`, never from `run`.
 */
export async function countAttempt({ store, now }: Workspace, rate: Rate, whose: string): Promise<void> {
  const key = keyOf(rate, whose);
  const counted = await store.write(async (db) => {
    const attempts = db.selectFrom('attempts').selectAll().where('key', '=', key).where('expires_at', '>', now());
    const earlier = await attempts.executeTakeFirst();
    const next = {
      count: (earlier?.count ?? 0) + 1,
      expires_at: earlier?.expires_at ?? after(now(), rate.milliseconds),
    };
    await db
      .insertInto('attempts')
      .values({ key, ...next })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(next))
      .execute();
    return next;
  });
  if (counted.count <= rate.most) return;
  const minutes = Math.ceil((Date.parse(counted.expires_at) - Date.parse(now())) / MINUTE);
  throw new Refusal('too_many', `Too many ${rate.what}. Try again in ${count(minutes, 'minute')}.`);
}

/** Takes back one attempt, where only those that fail should count. */
export async function refundAttempt(db: Db, rate: Rate, whose: string): Promise<void> {
  await db
    .updateTable('attempts')
    .set((row) => ({ count: row('count', '-', 1) }))
    .where('key', '=', keyOf(rate, whose))
    .where('count', '>', 0)
    .execute();
}

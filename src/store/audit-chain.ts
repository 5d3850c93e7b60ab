import { sql } from 'kysely';
import { sha256 } from '../input/digest.js';
import { insertAll } from './insert-all.js';
import { prepared } from './prepared.js';
import type { Db } from './store.js';
import type { Tables } from './tables.js';

export type AuditEntry = Tables['audit'];
export type AuditHead = Pick<AuditEntry, 'number' | 'hash'>;

/** The head of an empty log, to which the first entry is chained. */
export const CHAIN_START: AuditHead = { number: 0, hash: '0'.repeat(64) };

/** Reports print these hashes, so what is hashed must never change. */
export function hashOf(entry: Omit<AuditEntry, 'hash'>, previous: string): string {
  const { number, at, event, actor, person_id, token_id, vendor_id, assessment_id, detail } = entry;
  return sha256(
    JSON.stringify([previous, number, at, event, actor, person_id, token_id, vendor_id, assessment_id, detail]),
  );
}

/** The limit is a literal, because with a parameter PostgreSQL would plan the query again for each run. */
const ONE = sql.lit(1);

const lastEntry = prepared((db, _: object) =>
  db.selectFrom('audit').select(['number', 'hash']).orderBy('number', 'desc').limit(ONE),
);

export async function auditHead(db: Db): Promise<AuditHead> {
  return (await lastEntry(db, {}))[0] ?? CHAIN_START;
}

const insertEntry = prepared((db, entry: AuditEntry) => {
  const { number, at, event, actor, person_id, token_id, vendor_id, assessment_id, detail, hash } = entry;
  return db
    .insertInto('audit')
    .values({ number, at, event, actor, person_id, token_id, vendor_id, assessment_id, detail, hash });
});

/** The last entry that each open transaction has appended, which saves reading it again. */
const heads = new WeakMap<Db, AuditHead>();

/** Call it with the `db` of the write that it records. Returns the chain's new head. */
export async function appendEntries(
  db: Db,
  entries: readonly Omit<AuditEntry, 'number' | 'hash'>[],
): Promise<AuditHead> {
  let head = heads.get(db) ?? (await auditHead(db));
  const chained = entries.map((entry) => {
    const next = { ...entry, number: head.number + 1 };
    head = { number: next.number, hash: hashOf(next, head.hash) };
    return { ...next, ...head };
  });
  const [first, second] = chained;
  await (first && !second ? insertEntry(db, first) : insertAll(db, 'audit', chained));
  heads.set(db, head);
  return head;
}

import { sha256 } from '../input/digest.js';
import { insertAll } from './insert-all.js';
import type { Db } from './store.js';
import type { Tables } from './tables.js';

export type AuditEntry = Tables['audit'];
export type AuditHead = Pick<AuditEntry, 'number' | 'hash'>;

/** What the first entry follows. */
export const CHAIN_START: AuditHead = { number: 0, hash: '0'.repeat(64) };

/** Reports print these hashes, so what is hashed must never change. */
export function hashOf(entry: Omit<AuditEntry, 'hash'>, previous: string): string {
  const { number, at, event, actor, person_id, token_id, vendor_id, assessment_id, detail } = entry;
  return sha256(
    JSON.stringify([previous, number, at, event, actor, person_id, token_id, vendor_id, assessment_id, detail]),
  );
}

export async function auditHead(db: Db): Promise<AuditHead> {
  const last = db.selectFrom('audit').select(['number', 'hash']).orderBy('number', 'desc').limit(1);
  return (await last.executeTakeFirst()) ?? CHAIN_START;
}

/** Call it inside the write that it records. */
export async function appendEntries(db: Db, entries: readonly Omit<AuditEntry, 'number' | 'hash'>[]): Promise<void> {
  let head = await auditHead(db);
  const chained = entries.map((entry) => {
    const next = { ...entry, number: head.number + 1 };
    head = { number: next.number, hash: hashOf(next, head.hash) };
    return { ...next, ...head };
  });
  await insertAll(db, 'audit', chained);
}

import { LRUCache } from 'lru-cache';
import { lastHashAbout } from '../../store/audit-chain.js';
import type { Db } from '../../store/store.js';
import { MINUTE } from '../../store/values.js';
import type { Saved } from './saved.js';

type Draft = ReadonlyMap<string, Saved>;

const MOST_CHARACTERS = 20_000_000;
/** Stands for what an answer's objects take beside its text. */
const CHARACTERS_EACH = 300;

// Every autosave needs the whole draft, and reading it again would cost more than the save. A draft is kept under the
// hash of the audit entry that recorded its last write. That entry is the assessment's latest only while the write
// stands committed, or is in the transaction at hand, and nothing has happened since on any server.
const kept = new LRUCache<string, { hash: string; draft: Draft }>({
  maxSize: MOST_CHARACTERS,
  sizeCalculation({ draft }) {
    let size = 1;
    for (const { characters } of draft.values()) size += characters + CHARACTERS_EACH;
    return size;
  },
  ttl: 5 * MINUTE,
  ttlAutopurge: true,
});

export function keepDraft(assessmentId: string, hash: string, draft: Draft): void {
  kept.set(assessmentId, { hash, draft });
}

export async function keptDraft(db: Db, assessmentId: string): Promise<Draft | undefined> {
  const known = kept.get(assessmentId);
  return known && known.hash === (await lastHashAbout(db, assessmentId)) ? known.draft : undefined;
}

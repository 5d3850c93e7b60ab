import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { type ByteStream, type Content, chunksOf } from '../input/content.js';
import { freeUsedChunks } from '../input/free-chunks.js';
import type { Db, Store } from './store.js';
import { after, DAY, newId, type Timestamp } from './values.js';

// A file is stored and deleted in parts, in many short writes, so that neither memory nor the one write lock is ever
// held for a whole file. Until a later write puts it to use, nothing refers to it and nobody can see it.

const PARTS_IN_A_WRITE = 4;

/** A file that has been arriving for this long was left by a server that stopped. */
const LONGEST_ARRIVAL = DAY / 24;

/** Stores a file that nothing uses yet. Follow it with `useFile`, and in any case with `releaseFiles`. */
export async function storeFile(store: Store, content: Content, now: Timestamp) {
  const id = newId();
  const hash = createHash('sha256');
  let waiting: Buffer[] = [];
  let stored = 0;
  async function writeParts(db: Db): Promise<void> {
    if (stored === 0) await db.insertInto('files').values({ id, size: content.length, arriving_since: now }).execute();
    for (const part of waiting) {
      await db.insertInto('file_parts').values({ file_id: id, number: stored, content: part }).execute();
      stored += 1;
    }
    waiting = [];
  }
  try {
    for await (const chunk of chunksOf(content)) {
      if (waiting.length === PARTS_IN_A_WRITE) await store.write(writeParts);
      hash.update(chunk);
      freeUsedChunks(chunk);
      waiting.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length));
    }
    await store.write(writeParts);
  } catch (error) {
    // If the database cannot be written to at all, `removeAbandonedFiles` does this later.
    await releaseFiles(store, [id]).catch(() => undefined);
    throw error;
  }
  return { id, sha256: hash.digest('hex') };
}

type Use =
  | { assessment_id: string; evidence_sha256: string }
  | { upload_id: string; upload_sha256: string }
  | { waiting_id: string };

/** Call it in the write that inserts the row which the file belongs to. */
export async function useFile(db: Db, id: string, use: Use): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('files')
    .set({ ...use, arriving_since: null })
    .where('id', '=', id)
    .where((row) => row.or([row('arriving_since', 'is not', null), row('upload_id', 'is not', null)]))
    .executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) !== 1) throw new Error(`The file ${id} was given up before it could be used`);
}

const unusedFiles = (db: Db) =>
  db
    .selectFrom('files')
    .where('assessment_id', 'is', null)
    .where('upload_id', 'is', null)
    .where('waiting_id', 'is', null);

/** Deletes the last few parts of a file, or the file itself once it has none. Says whether it is gone. */
async function removeSomeOf(db: Db, id: string): Promise<boolean> {
  const parts = db.selectFrom('file_parts').select('number').where('file_id', '=', id);
  const lastKept = await parts.orderBy('number', 'desc').limit(1).offset(PARTS_IN_A_WRITE).executeTakeFirst();
  if (lastKept)
    await db.deleteFrom('file_parts').where('file_id', '=', id).where('number', '>', lastKept.number).execute();
  else await db.deleteFrom('files').where('id', '=', id).execute();
  return !lastKept;
}

/** Call it after any write that may have deleted evidence or an upload. */
export async function removeUnusedFiles(store: Store): Promise<void> {
  for (const { id } of await unusedFiles(store.db).select('id').where('arriving_since', 'is', null).execute()) {
    for (let isGone = false; !isGone; ) isGone = await store.write((db) => removeSomeOf(db, id));
  }
}

/** Deletes those of these files that were not put to use, and any others that nothing uses. */
export async function releaseFiles(store: Store, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) {
    await store.write((db) => db.updateTable('files').set({ arriving_since: null }).where('id', 'in', ids).execute());
  }
  await removeUnusedFiles(store);
}

export async function removeAbandonedFiles(store: Store, now: Timestamp): Promise<void> {
  const abandoned = unusedFiles(store.db).select('id').where('arriving_since', '<=', after(now, -LONGEST_ARRIVAL));
  await releaseFiles(
    store,
    (await abandoned.limit(10_000).execute()).map(({ id }) => id),
  );
}

/**
 * Streams stored bytes, which `part` fetches by their number and position. The last part is given only if all of them
 * match the digest, so whoever gets `size` bytes has the file as it was stored.
 */
export function streamChecked(
  { size, sha256 }: { size: number; sha256: string },
  part: (number: number, at: number) => Promise<{ content: Uint8Array } | undefined>,
): Required<ByteStream> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    for (let number = 0, at = 0; ; number += 1) {
      // SQLite answers at once, so nothing else would let other requests in between the parts.
      await setImmediate();
      const content = (await part(number, at))?.content ?? Buffer.of();
      hash.update(content);
      freeUsedChunks(content);
      at += content.length;
      if (at < size && content.length > 0) {
        yield content;
        continue;
      }
      if (at !== size || hash.digest('hex') !== sha256) {
        throw new Error(`The stored file ${sha256} has been altered or deleted`);
      }
      yield content;
      return;
    }
  }
  return { length: size, chunks };
}

export function streamFile(db: Db, file: { id: string; size: number; sha256: string }): Required<ByteStream> {
  const parts = db.selectFrom('file_parts').select('content').where('file_id', '=', file.id);
  return streamChecked(file, (number) => parts.where('number', '=', number).executeTakeFirst());
}

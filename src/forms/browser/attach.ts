import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { LIMITS, megabytes } from '../../language/limits.js';
import { count } from '../../language/words.js';
import { evidenceType } from '../evidence-types.js';
import type { Answers } from './answers.js';

// The browser's own hashing is missing on pages that it does not consider secure, as mail apps' viewers can be.
export const digestOfFile = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

export const sizeInWords = (size = 0): string =>
  size < 1024 * 1024 ? `${Math.ceil(size / 1024)} KB` : megabytes(size);

/** Attaches a file to a question, or says why not. */
export async function attach(answers: Answers, id: string, file: File): Promise<string | undefined> {
  const { name, size } = file;
  const refused = (why: string) => `${name} was not attached: ${why}`;
  try {
    const kind = evidenceType(name, size, new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
    if ('problem' in kind) return kind.problem;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const digest = digestOfFile(bytes);

    const others = answers.evidence().filter((other) => other.sha256 !== digest);
    if (others.reduce((sum, other) => sum + (other.size ?? 0), size) > LIMITS.evidenceTotalBytes) {
      return refused(`all files together may not pass ${megabytes(LIMITS.evidenceTotalBytes)}. Remove another first.`);
    }
    if (others.length + 2 > LIMITS.zipEntries) return refused(`the limit is ${count(LIMITS.zipEntries - 1, 'file')}.`);

    // A copy, because the file on disk may change or go before the response is saved.
    answers.entered.files.set(digest, new Blob([bytes]));
    const kept = (answers.entry(id).evidence ?? []).filter((other) => other.sha256 !== digest);
    answers.change(id, { evidence: [...kept, { name, type: kind.type, size, sha256: digest }] });
    return undefined;
  } catch {
    return refused('it could not be read. Check that it is a file and still there.');
  }
}

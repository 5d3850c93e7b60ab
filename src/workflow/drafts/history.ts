import type { Db } from '../../store/store.js';
import type { Reversal } from '../../store/tables/bank-drafts.js';
import { fromJson } from '../../store/values.js';
import type { BankDraft, DraftFiles } from './draft.js';

export const changedPaths = (before: DraftFiles, after: DraftFiles): string[] =>
  Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);

/** What takes `after` back to `before`. It holds only the text between the first and last difference of each file. */
export function reversalOf(before: DraftFiles, after: DraftFiles): Reversal[] {
  return changedPaths(before, after).map((path) => {
    const earlier = before[path];
    const later = after[path] ?? '';
    if (earlier === undefined) return { path, start: 0, end: later.length };
    const shorter = Math.min(earlier.length, later.length);
    let start = 0;
    while (start < shorter && earlier[start] === later[start]) start += 1;
    let tail = 0;
    while (tail < shorter - start && earlier.at(-1 - tail) === later.at(-1 - tail)) tail += 1;
    return { path, start, end: later.length - tail, text: earlier.slice(start, earlier.length - tail) };
  });
}

export function reversed(files: DraftFiles, reversal: readonly Reversal[]): DraftFiles {
  const earlier = new Map(Object.entries(files));
  for (const { path, start, end, text } of reversal) {
    const later = earlier.get(path) ?? '';
    if (text === undefined) earlier.delete(path);
    else earlier.set(path, later.slice(0, start) + text + later.slice(end));
  }
  return Object.fromEntries(earlier);
}

/** The edits that led from revision `since` to the draft as it was loaded, newest first. */
export const selectEditsSince = (db: Db, draft: Pick<BankDraft, 'id' | 'revision'>, since: number) =>
  db
    .selectFrom('bank_draft_edits')
    .select(['revision', 'person_id', 'saved_at', 'summary', 'undoes'])
    .where('draft_id', '=', draft.id)
    .where('revision', '>', since)
    .where('revision', '<=', draft.revision)
    .orderBy('revision', 'desc');

export async function loadFilesAt(db: Db, draft: BankDraft, revision: number): Promise<DraftFiles> {
  const edits = await selectEditsSince(db, draft, revision).select('reversal').execute();
  return edits.reduce((files, { reversal }) => reversed(files, fromJson(reversal)), draft.files);
}

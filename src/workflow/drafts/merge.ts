// Joins two people's edits of the same revision.
import { isDeepStrictEqual } from 'node:util';
import { diff3Merge } from 'node-diff3';
import type { DraftFiles } from './draft.js';
import { changedPaths } from './history.js';

/** Lines that both changed, as each left them. */
export interface Clash {
  readonly path: string;
  readonly mine: string;
  readonly theirs: string;
}

const linesOf = (text = ''): string[] => text.split(/(?<=\n)/);

/** Where they clash, `files` holds mine. */
export function mergeFiles(base: DraftFiles, mine: DraftFiles, theirs: DraftFiles) {
  const files = new Map(Object.entries(theirs));
  const clashes: Clash[] = [];
  for (const path of changedPaths(base, mine).filter((each) => mine[each] !== theirs[each])) {
    const own = mine[path];
    const other = theirs[path];
    if (other === base[path] || own === undefined || other === undefined) {
      if (other !== base[path]) clashes.push({ path, mine: own ?? '', theirs: other ?? '' });
      if (own === undefined) files.delete(path);
      else files.set(path, own);
      continue;
    }
    const regions = diff3Merge(linesOf(own), linesOf(base[path]), linesOf(other), { excludeFalseConflicts: true });
    for (const { conflict } of regions) {
      if (conflict) clashes.push({ path, mine: conflict.a.join(''), theirs: conflict.b.join('') });
    }
    files.set(path, regions.flatMap(({ ok, conflict }) => ok ?? conflict?.a ?? []).join(''));
  }
  return { files: Object.fromEntries(files), clashes };
}

/** How many times more each word and sign stands in `after` than in `before`. */
function wordChanges(before = '', after = ''): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (text: string, step: number) => {
    for (const word of text.match(/[\p{L}\p{N}_.]+|\S/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + step);
  };
  add(before, -1);
  add(after, 1);
  return new Map([...counts].filter(([, times]) => times !== 0));
}

/**
 * Two edits can touch the same or neighbouring lines and still be about different things, such as a weight and the
 * points beside it. They are if my edit, made again on their files, changes just the words that it changed on the base,
 * and their edit still shows in the outcome.
 */
export function isIndependent(base: DraftFiles, mine: DraftFiles, theirs: DraftFiles, repeated: DraftFiles): boolean {
  return [...changedPaths(base, mine), ...changedPaths(theirs, repeated)].every(
    (path) =>
      (theirs[path] === base[path] || repeated[path] !== mine[path]) &&
      isDeepStrictEqual(wordChanges(base[path], mine[path]), wordChanges(theirs[path], repeated[path])),
  );
}

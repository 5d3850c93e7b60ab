// Joins two people's edits of the same revision.
import { isDeepStrictEqual } from 'node:util';
import type { Bank } from '../../bank/bank.js';
import { withHeading } from '../../bank/edit/heading.js';
import { attempt } from '../../base/diagnostic.js';
import { mergeLines, type Side } from '../../base/lines.js';
import type { DraftFiles } from './draft.js';
import { changedPaths } from './history.js';

/** Lines that both changed, as each left them. */
export interface Clash {
  readonly path: string;
  readonly mine: string;
  readonly theirs: string;
}

export type { Side };

export function mergeFiles(base: DraftFiles, mine: DraftFiles, theirs: DraftFiles, keep: Side = 'mine') {
  const files = new Map(Object.entries(theirs));
  const clashes: Clash[] = [];
  for (const path of changedPaths(base, mine).filter((each) => mine[each] !== theirs[each])) {
    const texts = { base: base[path] ?? '', mine: mine[path] ?? '', theirs: theirs[path] ?? '' };
    const { text, clashes: inFile } = mergeLines(texts, keep);
    for (const clash of inFile) clashes.push({ path, ...clash });
    if (text === '' && mine[path] !== '') files.delete(path);
    else files.set(path, text);
  }
  return { files: Object.fromEntries(files), clashes };
}

/** The same for a draft and a version that overtook it. The draft takes that one's version, and gets its own when it is published. */
export function mergeVersions(
  base: DraftFiles,
  mine: DraftFiles,
  theirs: DraftFiles,
  latest: Pick<Bank, 'version' | 'replaces'>,
  keep: Side,
) {
  const heading = { version: latest.version, replaces: latest.replaces.length > 0 ? latest.replaces : undefined };
  const levelled = (files: DraftFiles) =>
    ('bank.yaml' in files && attempt([], () => withHeading(files, heading))) || files;
  return mergeFiles(levelled(base), levelled(mine), theirs, keep);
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

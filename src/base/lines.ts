// Compares and joins versions of a text, line by line.
import { diff3Merge, diffIndices } from 'node-diff3';
import type { Span } from './source.js';

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

/** How many items two lists begin with in common, and how many of the rest they end with. */
function commonEnds(a: ArrayLike<string>, b: ArrayLike<string>): [first: number, last: number] {
  const shorter = Math.min(a.length, b.length);
  let first = 0;
  let last = 0;
  while (first < shorter && a[first] === b[first]) first += 1;
  while (first + last < shorter && a[a.length - 1 - last] === b[b.length - 1 - last]) last += 1;
  return [first, last];
}

/** The spans of `before` that must be replaced to give `after`, each with its new text. */
export function changesBetween(before: string, after: string): (Span & { readonly text: string })[] {
  const oldLines = linesOf(before);
  const newLines = linesOf(after);
  const [first, last] = commonEnds(oldLines, newLines);
  const middleOf = (lines: string[]) => lines.slice(first, lines.length - last);
  const lineStarts = [0];
  for (const line of oldLines) lineStarts.push((lineStarts.at(-1) ?? 0) + line.length);
  return diffIndices(middleOf(oldLines), middleOf(newLines)).map(({ buffer1, buffer1Content, buffer2Content }) => {
    const start = lineStarts[first + buffer1[0]] ?? 0;
    const removed = buffer1Content.join('');
    const added = buffer2Content.join('');
    const [head, tail] = commonEnds(removed, added);
    return { start: start + head, end: start + removed.length - tail, text: added.slice(head, added.length - tail) };
  });
}

/** Whose lines stay in a clash. */
export type Side = 'mine' | 'theirs' | 'both';

type Versions<T> = Readonly<Record<'base' | 'mine' | 'theirs', T>>;

/** diff3 takes changes to neighbouring lines for one clash. Where no line came or went, each is judged by itself. */
function lineByLine({ base, mine, theirs }: Versions<string[]>): Versions<string>[] {
  if (mine.length !== base.length || theirs.length !== base.length) {
    return [{ base: base.join(''), mine: mine.join(''), theirs: theirs.join('') }];
  }
  return base.map((line, index) => ({ base: line, mine: mine[index] ?? '', theirs: theirs[index] ?? '' }));
}

/** Joins two people's changes to `base`. A clash holds lines that both changed, as each left them. */
export function mergeLines(texts: Versions<string>, keep: Side = 'mine') {
  const clashes: { readonly mine: string; readonly theirs: string }[] = [];
  const settle = ({ base, mine, theirs }: Versions<string>): string => {
    if (mine === base || mine === theirs) return theirs;
    if (theirs === base) return mine;
    clashes.push({ mine, theirs });
    return { mine, theirs, both: theirs + mine }[keep];
  };
  // A text that only one side has, or has changed, is taken as a whole.
  const isOneChange = new Set([texts.base, texts.mine, texts.theirs]).size < 3;
  if (isOneChange || texts.mine === '' || texts.theirs === '') return { text: settle(texts), clashes };
  const text = diff3Merge(linesOf(texts.mine), linesOf(texts.base), linesOf(texts.theirs))
    .flatMap(({ ok = [], conflict }) =>
      conflict ? lineByLine({ base: conflict.o, mine: conflict.a, theirs: conflict.b }).map(settle) : ok,
    )
    .join('');
  return { text, clashes };
}

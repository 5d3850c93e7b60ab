import type { Span } from '../../base/source.js';

/** Replaces a span with `text`. Both are as a `Source` has them: with `\n` for line ends, and no byte order mark. */
export interface Splice extends Span {
  readonly text: string;
}

/**
 * Applies splices, which must not overlap, to a file's text as it was saved. Every other character stays, the byte
 * order mark and line ends too. New lines end as the file's first line does.
 */
export function applySplices(saved: string, splices: readonly Splice[]): string {
  const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
  let savedAt = saved.startsWith('\uFEFF') ? 1 : 0;
  let sourceAt = 0;
  const advanceTo = (offset: number): number => {
    for (; sourceAt < offset; sourceAt += 1) savedAt += saved.startsWith('\r\n', savedAt) ? 2 : 1;
    return savedAt;
  };

  let edited = '';
  let copiedTo = 0;
  for (const { start, end, text } of [...splices].sort((a, b) => a.start - b.start || a.end - b.end)) {
    edited += saved.slice(copiedTo, advanceTo(start)) + text.replaceAll('\n', lineEnd);
    copiedTo = advanceTo(end);
  }
  return edited + saved.slice(copiedTo);
}

import type { Code } from './codes.js';
import { type Diagnostic, diagnostic, type Place } from './diagnostic.js';

/** Offsets into a text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Records a problem at a span of the text being read. */
export type ReportProblem = (code: Code, span: Span, message: string) => void;

const EXCERPT_MARGIN = 70;

/** A named text whose line ends are all `\n`. */
export class Source {
  readonly file: string;
  readonly text: string;
  #lineStarts: number[] | undefined;

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  }

  /** The line and column of a span, with an excerpt of its line in which it is marked. */
  place({ start, end }: Span): Place {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const index = lastAtOrBefore(this.#lineStarts, start);
    const lineStart = this.#lineStarts[index] ?? 0;
    const lineEnd = (this.#lineStarts[index + 1] ?? this.text.length + 1) - 1;

    const from = Math.max(lineStart, start - EXCERPT_MARGIN);
    const markEnd = Math.min(end, lineEnd, start + EXCERPT_MARGIN);
    const to = Math.min(lineEnd, markEnd + EXCERPT_MARGIN);
    const before = (from > lineStart ? '…' : '') + this.text.slice(from, start);
    const shown = (before + this.text.slice(start, to) + (to < lineEnd ? '…' : '')).replaceAll('\t', ' ');
    const marks = ' '.repeat(before.length) + '^'.repeat(Math.max(1, markEnd - start));
    const number = String(index + 1);
    return {
      file: this.file,
      line: index + 1,
      column: start - lineStart + 1,
      excerpt: `${number} | ${shown}\n${' '.repeat(number.length)} | ${marks}`,
    };
  }

  reporter(problems: Diagnostic[]): ReportProblem {
    return (code, span, message) => problems.push(diagnostic(code, this.place(span), message));
  }
}

/** The index of the last number that is at most `value`, by binary search. */
function lastAtOrBefore(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

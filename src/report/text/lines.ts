import { directionOf, inVisualOrder } from './bidi.js';
import { breaksIn } from './breaks.js';
import { type Face, faceFor, INVISIBLE, mainFace } from './faces.js';
import { graphemesOf, PLAIN } from './printable.js';
import { type Shaped, shape } from './shape.js';

export interface Style {
  readonly size: number;
  readonly colour: string;
  readonly isBold?: boolean;
}

/** Printable text in one style. */
export interface Span {
  readonly text: string;
  readonly style: Style;
}

export interface Run {
  readonly shaped: Shaped;
  readonly style: Style;
  readonly level: number;
  readonly width: number;
}

export interface Line {
  /** From left to right. */
  readonly runs: readonly Run[];
  readonly width: number;
  /** Whether it is part of a right-to-left paragraph that wraps. */
  readonly startsAtRight: boolean;
}

/** A longer word is not shaped whole, since it cannot fit on a line. */
const LONGEST_WORD = 400;
const widthOf = (runs: readonly Run[]): number => runs.reduce((sum, { width }) => sum + width, 0);

function runOf(text: string, face: Face, level: number, style: Style): Run {
  const shaped = shape(text, face, level % 2 === 1);
  return { shaped, style, level, width: (shaped.width * style.size) / 1000 };
}

/** Wraps text to a width. Nothing is dropped but spaces at the end of a line. */
export function linesOf(spans: readonly Span[], width: number): Line[] {
  if (!spans.some(({ text }) => text.includes('\n'))) return new Paragraph(spans).wrap(width);
  const paragraphs: Span[][] = [[]];
  for (const { text, style } of spans) {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) paragraphs.push([]);
      paragraphs.at(-1)?.push({ text: part, style });
    }
  }
  return paragraphs.flatMap((paragraph) => new Paragraph(paragraph).wrap(width));
}

class Paragraph {
  readonly #spans: readonly Span[];
  readonly #text: string;
  readonly #direction: ReturnType<typeof directionOf>;
  /** Plain text is all in the main face and runs left to right. */
  readonly #isPlain: boolean;

  constructor(spans: readonly Span[]) {
    this.#spans = spans;
    this.#text = spans.map(({ text }) => text).join('');
    this.#isPlain = PLAIN.test(this.#text);
    this.#direction = this.#isPlain ? undefined : directionOf(this.#text);
  }

  wrap(width: number): Line[] {
    const lines: { runs: Run[]; width: number; startsAtRight: boolean }[] = [];
    let runs: Run[] = [];
    let spaces: Run[] = [];
    let used = 0;
    let start = 0;
    const endLine = () => {
      // One space stays, so that a screen reader does not join the words on either side.
      if (!this.#direction && spaces[0]) runs.push(spaces[0]);
      lines.push({ runs: this.#direction ? inVisualOrder(runs) : runs, width: used, startsAtRight: false });
      runs = [];
      spaces = [];
      used = 0;
    };
    const add = (word: readonly Run[]) => {
      used += widthOf(spaces) + widthOf(word);
      for (const run of spaces) runs.push(run);
      for (const run of word) runs.push(run);
      spaces = [];
    };

    for (const next of breaksIn(this.#text)) {
      let end = next;
      while (end > start && this.#text[end - 1] === ' ') end -= 1;
      const word = end - start > LONGEST_WORD ? undefined : this.#runs(start, end);
      if (word && widthOf(word) <= width) {
        if (used + widthOf(spaces) + widthOf(word) > width) endLine();
        add(word);
      } else {
        while (start < end) {
          if (runs.length + spaces.length > 0) endLine();
          const cut = this.#longestFit(start, end, width);
          add(this.#runs(start, cut));
          start = cut;
        }
      }
      for (let at = end; at < next; at += 1) this.#runs(at, at + 1, spaces);
      start = next;
    }
    endLine();
    if (this.#direction?.base === 1 && lines.length > 1) for (const line of lines) line.startsAtRight = true;
    return lines;
  }

  /** Where to cut a word that is wider than the line: after at least one letter, and if possible not after a hyphen. */
  #longestFit(start: number, end: number, width: number): number {
    const clusters = graphemesOf(this.#text.slice(start, Math.min(end, start + LONGEST_WORD)));
    const endOf = (count: number) => start + clusters.slice(0, count).join('').length;
    const most = end - start > LONGEST_WORD ? clusters.length - 1 : clusters.length;
    let count = 0;
    let at = start;
    let used = 0;
    for (const cluster of clusters.slice(0, most)) {
      used += widthOf(this.#runs(at, at + cluster.length));
      if (used > width) break;
      at += cluster.length;
      count += 1;
    }
    // Letters measured apart are only an estimate of their width together.
    while (count > 1 && widthOf(this.#runs(start, endOf(count))) > width) count -= 1;
    if (count > 1 && endOf(count) < end && clusters[count - 1] === '-') count -= 1;
    return endOf(Math.max(1, count));
  }

  #runs(start: number, end: number, runs: Run[] = []): Run[] {
    let offset = 0;
    for (const { text, style } of this.#spans) {
      const from = Math.max(start, offset);
      const part = text.slice(from - offset, Math.max(from, end) - offset);
      offset += text.length;
      if (!part) continue;
      const isBold = style.isBold ?? false;
      if (this.#isPlain) runs.push(runOf(part, mainFace(isBold), 0, style));
      else
        for (const piece of this.#pieces(part, from, isBold))
          runs.push(runOf(piece.text, piece.face, piece.level, style));
    }
    return runs;
  }

  /** Parts a text wherever its face or its direction changes. */
  #pieces(text: string, offset: number, isBold: boolean): { text: string; face: Face; level: number }[] {
    if (!this.#direction && PLAIN.test(text)) return [{ text, face: mainFace(isBold), level: 0 }];
    const pieces: { text: string; face: Face; level: number }[] = [];
    let at = offset;
    for (const unit of graphemesOf(text).flatMap((cluster) => (faceFor(cluster, isBold) ? cluster : [...cluster]))) {
      const last = pieces.at(-1);
      const face = last && INVISIBLE.test(unit[0] ?? '') ? last.face : (faceFor(unit, isBold) ?? mainFace(false));
      const level = this.#direction?.levels[at] ?? 0;
      if (last?.face === face && last.level === level) last.text += unit;
      else pieces.push({ text: unit, face, level });
      at += unit.length;
    }
    return pieces;
  }
}

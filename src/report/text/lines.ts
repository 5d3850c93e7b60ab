import { directionOf, inVisualOrder } from './bidi.js';
import { breaksIn } from './breaks.js';
import { type Face, faceFor, INVISIBLE, mainFace } from './faces.js';
import { clustersOf, PLAIN } from './printable.js';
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

/** Wraps text to a width. Nothing is dropped but spaces at the end of a line. */
export function linesOf(spans: readonly Span[], width: number): Line[] {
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

  constructor(spans: readonly Span[]) {
    this.#spans = spans;
    this.#text = spans.map(({ text }) => text).join('');
    this.#direction = directionOf(this.#text);
  }

  wrap(width: number): Line[] {
    const lines: Omit<Line, 'startsAtRight'>[] = [];
    let [runs, spaces, used, start]: [Run[], Run[], number, number] = [[], [], 0, 0];
    const endLine = () => {
      // One space stays, so that a screen reader does not join the words on either side.
      lines.push({ runs: this.#direction ? inVisualOrder(runs) : [...runs, ...spaces.slice(0, 1)], width: used });
      [runs, spaces, used] = [[], [], 0];
    };
    const add = (word: readonly Run[]) => {
      used += widthOf(spaces) + widthOf(word);
      runs.push(...spaces, ...word);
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
      for (let at = end; at < next; at += 1) spaces.push(...this.#runs(at, at + 1));
      start = next;
    }
    endLine();
    const startsAtRight = this.#direction?.base === 1 && lines.length > 1;
    return lines.map((line) => ({ ...line, startsAtRight }));
  }

  /** Where to cut a word that is wider than the line: after at least one letter, and if possible not after a hyphen. */
  #longestFit(start: number, end: number, width: number): number {
    const clusters = clustersOf(this.#text.slice(start, Math.min(end, start + LONGEST_WORD)));
    const endOf = (count: number) => start + clusters.slice(0, count).join('').length;
    const most = end - start > LONGEST_WORD ? clusters.length - 1 : clusters.length;
    let [count, at, used] = [0, start, 0];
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

  #runs(start: number, end: number): Run[] {
    const runs: Run[] = [];
    let offset = 0;
    for (const { text, style } of this.#spans) {
      const from = Math.max(start, offset);
      const part = this.#text.slice(from, Math.max(from, Math.min(end, offset + text.length)));
      offset += text.length;
      for (const { text: piece, face, level } of part ? this.#pieces(part, from, style.isBold ?? false) : []) {
        const shaped = shape(piece, face, level % 2 === 1);
        runs.push({ shaped, style, level, width: (shaped.width * style.size) / 1000 });
      }
    }
    return runs;
  }

  /** Parts a text wherever its face or its direction changes. */
  #pieces(text: string, offset: number, isBold: boolean): { text: string; face: Face; level: number }[] {
    if (!this.#direction && PLAIN.test(text)) return [{ text, face: mainFace(isBold), level: 0 }];
    const pieces: { text: string; face: Face; level: number }[] = [];
    let at = offset;
    for (const unit of clustersOf(text).flatMap((cluster) => (faceFor(cluster, isBold) ? cluster : [...cluster]))) {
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

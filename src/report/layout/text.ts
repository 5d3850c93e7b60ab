import { type Line, linesOf, type Span, type Style } from '../text/lines.js';
import { graphemesOf, printable } from '../text/printable.js';
import { type Block, type Box, compact, type Maybe, tagged } from './box.js';

export interface TextOptions {
  readonly align?: 'right';
  /** Ends the text with an ellipsis past this many lines. Only for text that is printed in full elsewhere. */
  readonly mostLines?: number;
  /** `P` unless given; `null` makes the text part of the element around it. */
  readonly tag?: string | null;
}

export type Phrase = readonly [text: string, style: Style];

export const text = (content: string, style: Style, options?: TextOptions): Block =>
  phrases([[content, style]], options);

/** One paragraph in several styles, with a space between its phrases. */
export function phrases(list: readonly Maybe<Phrase>[], { align, mostLines, tag = 'P' }: TextOptions = {}): Block {
  const given = compact(list);
  const size = Math.max(0, ...given.map(([, style]) => style.size));
  const lineHeight = size * (size > 14 ? 1.2 : 1.34);

  const block: Block = ({ width, missing }) => {
    const spans = given.map(([content, style], index) => ({
      text: printable(index < given.length - 1 ? `${content} ` : content, missing),
      style,
    }));
    const boxOf = (lines: readonly Line[]): Box => ({
      height: lines.length * lineHeight,
      draw(canvas, x, y) {
        const placed = lines.map((line, index) => {
          const indent = align === 'right' || line.startsAtRight ? width - line.width : 0;
          return { line, x: x + indent, baseline: y + (index + 0.5) * lineHeight + 0.3 * size };
        });
        canvas.text(placed.filter(({ line }) => line.runs.length > 0));
      },
      split(room, isForced) {
        // No line is left alone on either page.
        const fewest = isForced ? 1 : 2;
        const count = Math.min(Math.floor(room / lineHeight), lines.length - fewest);
        return count < fewest ? undefined : [boxOf(lines.slice(0, count)), boxOf(lines.slice(count))];
      },
    });
    return boxOf(mostLines ? truncateLines(spans, width, mostLines) : linesOf(spans, width));
  };
  return tag === null ? block : tagged(tag, block);
}

const MOST_ON_A_LINE = 300;

function truncateLines(spans: readonly Span[], width: number, mostLines: number): Line[] {
  const letters = spans.map((span) => graphemesOf(span.text.replace(/\s*\n\s*/g, ' ')));
  const total = letters.reduce((sum, { length }) => sum + length, 0);
  const first = (count: number): Line[] => {
    let left = count;
    const shown = spans.flatMap(({ style }, index) => {
      if (left <= 0) return [];
      const start = letters[index]?.slice(0, left) ?? [];
      left -= start.length;
      return { text: left === 0 && count < total ? `${start.join('').trimEnd()}…` : start.join(''), style };
    });
    return linesOf(shown, width);
  };

  let fits = 1;
  let tooMany = Math.min(total, mostLines * MOST_ON_A_LINE);
  const whole = first(tooMany);
  if (whole.length <= mostLines) return whole;
  while (tooMany - fits > 1) {
    const middle = Math.floor((fits + tooMany) / 2);
    if (first(middle).length <= mostLines) fits = middle;
    else tooMany = middle;
  }
  return first(fits);
}

import { BODY, LABEL, RULE, WASH } from '../styles.js';
import { type Block, type Box, keepTogether, type Maybe, NOTHING, tagged } from './box.js';
import { panel } from './panel.js';
import { row, type Width } from './row.js';
import { stack } from './stack.js';
import { text } from './text.js';

export interface Column {
  readonly title: string;
  readonly width: Width;
  readonly align?: 'right';
}

/** A table row whose first cell names it. */
export function tableRow(widths: readonly Width[], cells: readonly Maybe<Block>[], gap = 8): Block {
  const cell = (index: number) =>
    tagged(index === 0 ? { type: 'TH', scope: 'Row' } : 'TD', cells[index] || (() => NOTHING));
  return tagged(
    'TR',
    row(
      widths.map((width, index) => [width, cell(index)]),
      gap,
    ),
  );
}

const ruled = (widths: readonly Width[], rows: readonly (readonly Maybe<Block>[])[]): Block =>
  stack(rows.map((cells) => keepTogether(panel({ padding: [4, 5], rule: RULE }, tableRow(widths, cells)))));

/** A table of names and values, with no head. */
export const namedValues = (nameWidth: number, rows: readonly (readonly Maybe<Block>[])[]): Block =>
  tagged('Table', ruled([nameWidth, 'rest'], rows));

/** A table whose head is repeated on each page. pdfkit's own tables cut off a row that is taller than a page. */
export function table(columns: readonly Column[], rows: readonly (readonly Maybe<Block>[])[]): Block {
  const titles = columns.map(
    ({ title, width, align }) =>
      [width, tagged({ type: 'TH', scope: 'Column' }, text(title, LABEL, { align }))] as const,
  );
  return tagged('Table', (frame) => {
    const head = panel({ padding: [3, 5], fill: WASH }, tagged('TR', row(titles, 8)))(frame);
    const headed = (body: Box, isRepeat: boolean): Box => ({
      height: head.height + body.height,
      draw(canvas, x, y) {
        if (isRepeat) canvas.decoration(() => head.draw(canvas, x, y), 'Pagination');
        else head.draw(canvas, x, y);
        body.draw(canvas, x, y + head.height);
      },
      split(room, isForced) {
        const parts = body.split?.(room - head.height, isForced);
        return parts && [headed(parts[0], isRepeat), headed(parts[1], true)];
      },
    });
    const widths = columns.map(({ width }) => width);
    return headed(ruled(widths, rows)(frame), false);
  });
}

/** `total` is the length of the whole list, when only its start is shown. */
export function list(items: readonly Block[], { isNumbered = false, gap = 2.5, total = items.length } = {}): Block {
  const indent = isNumbered ? 5 + 5 * String(total).length : 6;
  const item = (block: Block, index: number) => {
    const label = text(isNumbered ? `${index + 1}.` : '•', { ...LABEL, size: BODY.size }, { tag: 'Lbl' });
    const cells = [[indent, label] as const, ['rest', tagged('LBody', block)] as const];
    return keepTogether(tagged('LI', row(cells, 4)));
  };
  return tagged('L', stack(items.map(item), gap));
}

import { type CellSpec, type ColumnSpec, DEFAULT_FONT_SIZE } from './sheet-spec.js';

const TALLEST_ROW = 409;
const LINE_SPACING = 1.28;
const PADDING = 6;
/** A column's width counts digits. Prose is narrower, but wrapping leaves part of each line empty. */
const CHARACTERS_PER_DIGIT = { plain: 1.08, bold: 0.98 };

function textHeight({ value = '', style = {} }: CellSpec, width: number): number {
  if (style.shrinks) return 0;
  const runs = typeof value === 'object' ? value : [{ ...style, text: String(value) }];
  const paragraphs = [{ length: 0, size: 0 }];
  for (const { text, size = DEFAULT_FONT_SIZE, bold } of runs) {
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) paragraphs.push({ length: 0, size });
      const last = paragraphs.at(-1);
      if (!last || line === '') continue;
      const wide = line.match(/[\u2E80-\uD7FF]/g)?.length ?? 0;
      last.length += ((line.length + wide) * size) / DEFAULT_FONT_SIZE / CHARACTERS_PER_DIGIT[bold ? 'bold' : 'plain'];
      last.size = Math.max(last.size, size);
    }
  }
  const room = width - 1 - 1.5 * (style.indent ?? 0);
  return paragraphs.reduce((sum, { length, size }) => sum + Math.max(1, Math.ceil(length / room)) * size, 0);
}

/** In points, and only an estimate. Viewers, and LibreOffice on opening, do not fit rows to their text themselves. */
export function rowHeight(cells: readonly CellSpec[], columns: readonly ColumnSpec[]): number {
  const heights = cells.map((cell, index) => {
    const covered = columns.slice(index, cell.fillsRow ? undefined : index + 1);
    const width = covered.reduce((sum, column) => sum + column.width, 0);
    return textHeight(cell, width);
  });
  return Math.min(TALLEST_ROW, Math.ceil(Math.max(DEFAULT_FONT_SIZE, ...heights) * LINE_SPACING + PADDING));
}

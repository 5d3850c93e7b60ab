import { fold } from '../base/spellings.js';
import { count, quote } from '../base/words.js';
import type { SheetMapping } from '../generated/mapping.js';
import type { Remark } from './outline.js';
import { columnName, columnNumber, firstRowFrom, type Sheet, textAt } from './sheet.js';

// A mapping goes by letters and numbers, which mean something else once a column or a row has moved. So it can record
// the cells that it was made for.

type Cells = NonNullable<SheetMapping['made_for']>;

const MOST_CHARACTERS = 200;

function textOf({ rows }: Sheet, row: number, column: number): string {
  const found = rows[firstRowFrom(rows, row)];
  const text = found?.number === row ? textAt(found, column) : '';
  return [...text.slice(0, 10 * MOST_CHARACTERS).replace(/\s+/g, ' ')].slice(0, MOST_CHARACTERS).join('').trim();
}

/** The `made_for` of a mapping that relies on these cells. */
export const recordCells = (sheet: Sheet, cells: readonly { row: number; column: number }[]): Cells =>
  Object.fromEntries(cells.map(({ row, column }) => [columnName(column) + row, textOf(sheet, row, column)]));

/** A doubt if the sheet is not the one that the mapping was made for. */
export function doubtChangedCells(sheet: Sheet, cells: Cells = {}): Remark[] {
  const changed = Object.entries(cells).flatMap(([address, recorded]) => {
    const row = Number(address.replace(/^\D+/, ''));
    const column = columnNumber(address);
    const found = textOf(sheet, row, column);
    return fold(found) === fold(recorded) ? [] : { address, row, column, recorded, found };
  });
  const [first, ...others] = changed;
  if (!first) return [];
  const inWords = (text: string) => (text ? quote(text) : 'nothing');
  const more = others.length > 0 ? ` ${count(others.length, 'more cell differs', 'more cells differ')}.` : '';
  const message = `The mapping was made for a file with ${inWords(first.recorded)} in ${first.address}, and this one has ${inWords(first.found)} there.${more}`;
  return [{ message, sheet: sheet.name, rows: [first.row], columns: [first.column] }];
}

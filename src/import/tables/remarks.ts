import { listFirstFew, quote } from '../../base/words.js';
import type { Remark } from '../../spreadsheet/outline.js';
import { columnName } from '../../spreadsheet/sheet.js';
import { type Header, headingOf } from './header.js';

export { ofSheet, sheetInWords } from '../../spreadsheet/outline.js';

/** What the reader cannot tell. Its `topic` says which part of a mapping answers it. */
export interface Doubt extends Remark {
  readonly topic:
    | 'questions'
    | 'answers'
    | 'words'
    | 'sheets'
    | 'rows'
    | 'hidden rows'
    | 'roles'
    | 'column'
    | 'shape'
    | 'other file';
}

/** Such as "C `Answer`". */
export function columnInWords(header: Header, column: number): string {
  const heading = headingOf(header, column);
  return columnName(column) + (heading && ` ${quote(heading)}`);
}

/** Such as "rows 4 to 9, 12". The numbers must be in order. */
export function rowsInWords(rows: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    if (last?.[1] === row - 1) last[1] = row;
    else runs.push([row, row]);
  }
  const listed = listFirstFew(runs.map(([first, last]) => (first === last ? first : `${first} to ${last}`)));
  return `${rows.length === 1 ? 'row' : 'rows'} ${listed}`;
}

import { listFirstFew, quote } from '../../base/words.js';
import type { Remark } from '../../spreadsheet/outline.js';
import { columnName, type Sheet } from '../../spreadsheet/sheet.js';
import { type Header, headingOf } from './header.js';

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

/** The words that place a column or a row on its sheet. A file with one nameless sheet needs none. */
export const ofSheet = (sheet: Sheet): string => (sheet.name ? ` of the ${sheetInWords(sheet)}` : '');

/** Such as "hidden sheet `Old`". A Word or Markdown file has tables in place of sheets. */
export const sheetInWords = ({ name, table, isHidden }: Sheet): string =>
  `${isHidden ? 'hidden ' : ''}${table || !name ? 'table' : 'sheet'} ${name && quote(name)}`.trim();

import { quote } from '../base/words.js';
import type { RowRole } from '../generated/mapping.js';
import type { Sheet } from './sheet.js';

/** What a reader took each part of a file to be, given the user's mapping. The mapping step shows it. */
export interface Outline {
  /** What a column can hold in this kind of file, besides `ignore`. */
  readonly roles: readonly ColumnRole[];
  readonly sheets: readonly SheetOutline[];
  /** What the reader cannot tell. Nothing is imported until the mapping answers each. */
  readonly doubts: readonly Remark[];
  /** Each sheet, column or run of rows that holds something and is not read. */
  readonly unread: readonly Remark[];
}

export interface ColumnRole {
  /** Its name in a mapping. */
  readonly id: string;
  readonly label: string;
  /** Whether several columns of one table may have it. */
  readonly repeats: boolean;
}

export interface SheetOutline {
  readonly name: string;
  readonly isRead: boolean;
  readonly tables: readonly TableOutline[];
  /** By number, for each row that holds something. */
  readonly rows: ReadonlyMap<number, RowRole | 'header'>;
}

export interface TableOutline {
  /** 0 if it has no headings. */
  readonly headerRow: number;
  readonly firstRow: number;
  readonly lastRow: number;
  /** By number: the id of a role, or `ignore`. */
  readonly columns: ReadonlyMap<number, string>;
}

/** A sentence about a part of a file. It names no flag and no control, since both the console and the command show it. */
export interface Remark {
  readonly message: string;
  readonly sheet: string;
  readonly columns?: readonly number[];
  readonly rows?: readonly number[];
  /** What kind of statement answers a doubt. `sheets` is whether the sheet is read. */
  readonly topic?: string;
}

/** Names the text of a Word or Markdown file that is in no cell. */
export const unreadText = (sheets: readonly Sheet[]): Remark[] =>
  sheets.flatMap(({ name, unread = [] }) => unread.map((message) => ({ message, sheet: name })));

/** The words that place a column or a row on its sheet. A file with one nameless sheet needs none. */
export const ofSheet = (sheet: Sheet): string => (sheet.name ? ` of the ${sheetInWords(sheet)}` : '');

/** Such as "hidden sheet `Old`". A Word or Markdown file has tables in place of sheets. */
export const sheetInWords = ({ name, table, isHidden }: Sheet): string =>
  `${isHidden ? 'hidden ' : ''}${table || !name ? 'table' : 'sheet'} ${name && quote(name)}`.trim();

import { refuse } from '../../base/diagnostic.js';
import { LIMITS } from '../../base/limits.js';
import { count, quote } from '../../base/words.js';
import { Budget, type Cell, LAST_COLUMN, plainSheet, type Range, type Row, type Sheet } from '../sheet.js';
import { refuseProse } from '../text-kinds.js';

export interface TableCell {
  readonly text: string;
  readonly listNumber?: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly note?: string;
  /** Text that does not count, since it is struck out or hidden. */
  readonly leftOut?: string;
}

/** What a Word or Markdown file holds, from the top. A row lists no cell where one from above spans it. */
export type Block =
  | { readonly kind: 'heading' | 'text'; readonly text: string }
  | { readonly kind: 'table'; readonly rows: readonly (readonly TableCell[])[] };

const LONGEST_NAME = 120;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function checkTableCount(tables: number, file: string): void {
  if (tables <= LIMITS.tables) return;
  refuse('limit-exceeded', { file }, `This file is past the limit of ${count(LIMITS.tables, 'table')}.`);
}

/** Quotes the text that is most like a question. */
function nameUnread(texts: readonly string[], where: string): string[] {
  const example = texts.find((text) => /[?？☐☑☒]/.test(text)) ?? texts[0];
  if (example === undefined) return [];
  const which = texts.length === 1 ? '' : `${count(texts.length, 'passage')}, such as `;
  return [`Text ${where} is not read: ${which}${quote(oneLine(example))}.`];
}

function sheetOf(given: readonly (readonly TableCell[])[], file: string, name: string, table: number, budget: Budget) {
  const rows: Row[] = [];
  const merges: Range[] = [];
  const notes: Cell[] = [];
  const leftOut: string[] = [];
  /** By column, the last cell that began there and spans further rows. */
  const spans = new Map<number, Range>();
  for (const [index, line] of given.entries()) {
    const row = index + 1;
    const cells = new Map<number, Cell>();
    let column = 1;
    for (const { text: typed, listNumber, columns = 1, rows: height = 1, note, leftOut: omitted } of line) {
      for (let above = spans.get(column); above && above.bottom >= row; above = spans.get(column))
        column = above.right + 1;
      const range = { top: row, left: column, bottom: row + height - 1, right: column + columns - 1 };
      if (range.right > LAST_COLUMN) {
        refuse('limit-exceeded', { file }, `Table ${table} is past the limit of ${count(LAST_COLUMN, 'column')}.`);
      }
      const text = typed.trim() || (listNumber ?? '');
      const cell: Cell = {
        file,
        sheet: name,
        table,
        row,
        column,
        kind: 'text',
        text,
        isFormula: false,
        ...(listNumber && { listNumber }),
      };
      budget.add(cell);
      if (cell.text) cells.set(column, cell);
      if (note) notes.push({ ...cell, text: note });
      if (omitted?.trim()) leftOut.push(omitted);
      if (height > 1) spans.set(column, range);
      if (height > 1 || columns > 1) merges.push(range);
      column += columns;
    }
    if (cells.size > 0) rows.push({ number: row, cells });
  }
  const unread = nameUnread(leftOut, `that is struck out, hidden or only a prompt in table ${table}`);
  return { ...plainSheet(file, name, rows), table, merges, notes, unread };
}

/** Makes a sheet of each table, named after the heading above it, which the importer takes for its section. */
export function documentSheets(blocks: readonly Block[], file: string, what: string): Sheet[] {
  checkTableCount(blocks.filter(({ kind }) => kind === 'table').length, file);
  const budget = new Budget(file);
  const sheets: ReturnType<typeof sheetOf>[] = [];
  let heading = '';
  let passages: string[] = [];
  for (const block of blocks) {
    if (block.kind === 'table') {
      const table = sheets.length + 1;
      const isTaken = sheets.some(({ name }) => name === heading);
      const name = heading && !isTaken ? heading : `${heading || 'Untitled'} (table ${table})`;
      const sheet = sheetOf(block.rows, file, name, table, budget);
      sheet.unread.unshift(...nameUnread(passages, `above table ${table}`));
      sheets.push(sheet);
      passages = [];
    } else if (block.kind === 'heading' && !/[?？]/.test(block.text) && block.text.length <= LONGEST_NAME) {
      heading = oneLine(block.text) || heading;
    } else if (block.text.trim()) passages.push(block.text);
  }
  const last = sheets.at(-1) ?? refuseProse(file, what);
  last.unread.push(...nameUnread(passages, `below table ${last.table}`));
  const asksOutsideTables = blocks.some((block) => block.kind !== 'table' && /[?？](?:\s|$)/.test(block.text));
  return sheets.map((sheet) => ({ ...sheet, asksOutsideTables }));
}

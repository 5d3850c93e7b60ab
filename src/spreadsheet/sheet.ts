import { type Place, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { capitalise, count } from '../base/words.js';

/** Rows and columns start at 1. */
export interface Position {
  readonly file: string;
  /** Empty for a CSV file. */
  readonly sheet: string;
  readonly row: number;
  readonly column: number;
  /** In a Word or Markdown file, the number of the table. */
  readonly table?: number;
}

/** A cell that holds something. `unsaved` is a formula whose result the file does not have; its text is empty. */
export interface Cell extends Position {
  readonly kind: 'text' | 'number' | 'date' | 'boolean' | 'error' | 'unsaved';
  /** A date is YYYY-MM-DD, and a percentage ends in `%`. */
  readonly text: string;
  /** The text is the result that was saved with a formula. No formula is ever evaluated. */
  readonly isFormula: boolean;
  /** The automatic number that Word shows before its text. It is also the text of a cell that has no other. */
  readonly listNumber?: string;
}

export interface Row {
  readonly number: number;
  readonly cells: ReadonlyMap<number, Cell>;
}

export interface Range {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface DropDown {
  readonly ranges: readonly Range[];
  readonly items: readonly string[];
}

/** A sheet of a workbook, a CSV file, or one table of a Word or Markdown file, named after the heading above it. */
export interface Sheet {
  readonly file: string;
  readonly name: string;
  /** In a Word or Markdown file, the number of the table. */
  readonly table?: number;
  /** Sentences that name the text in and around such a table that is in none of its cells. */
  readonly unread?: readonly string[];
  /** The text around the tables of its Word or Markdown file holds a question. */
  readonly asksOutsideTables?: boolean;
  readonly isHidden: boolean;
  /** Only the rows that hold something, from the top. */
  readonly rows: readonly Row[];
  /** The numbers of the rows that hold something and are hidden, by hand or by a filter. They are among `rows`. */
  readonly hiddenRows: ReadonlySet<number>;
  /** The same for columns. */
  readonly hiddenColumns: ReadonlySet<number>;
  readonly merges: readonly Range[];
  readonly dropDowns: readonly DropDown[];
  /** The notes and threaded comments that are attached to cells, each at its cell's position. */
  readonly notes: readonly Cell[];
}

/** A sheet that has only cells, as a CSV file does. */
export const plainSheet = (file: string, name: string, rows: readonly Row[]): Sheet => ({
  file,
  name,
  isHidden: false,
  rows,
  hiddenRows: new Set(),
  hiddenColumns: new Set(),
  merges: [],
  dropDowns: [],
  notes: [],
});

export const filledColumns = (rows: readonly Row[]): number[] => {
  const columns = new Set<number>();
  for (const { cells } of rows) for (const column of cells.keys()) columns.add(column);
  return [...columns].sort((a, b) => a - b);
};

export const LAST_COLUMN = 16_384;

export function columnName(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before > 0 ? columnName(before) : '') + String.fromCharCode(65 + ((column - 1) % 26));
}

/** The column of `C` or `C12`; 0 when there are no letters. */
export function columnNumber(reference: string): number {
  let column = 0;
  for (let at = 0; at < reference.length; at += 1) {
    const letter = (reference.charCodeAt(at) | 32) - 96;
    if (letter < 1 || letter > 26) break;
    column = column * 26 + letter;
  }
  return column;
}

/** Reads `B2`, `$B$2:$C$9` or `B:B`. */
export function readRange(reference: string): Range | undefined {
  const match = /^([A-Z]{1,3})(\d*)(?::([A-Z]{1,3})(\d*))?$/i.exec(reference.replaceAll('$', ''));
  if (!match) return undefined;
  const [, left = '', top = '', right = left, bottom = top] = match;
  return {
    top: Number(top) || 1,
    left: columnNumber(left),
    bottom: Number(bottom) || Infinity,
    right: columnNumber(right),
  };
}

export const rangeContains = ({ top, left, bottom, right }: Range, row: number, column: number): boolean =>
  row >= top && row <= bottom && column >= left && column <= right;

/** The position in `rows` of the first one whose number is at least `number`. */
export function firstRowFrom(rows: readonly Pick<Row, 'number'>[], number: number): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle]?.number ?? 0) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The cell's text without the spaces around it; empty where there is no cell. */
export const textAt = ({ cells }: Row, column: number | undefined): string => cells.get(column ?? 0)?.text.trim() ?? '';

/** As spreadsheet programs write it: `C12`, or `'Start here'!C12`. A document's cells have no such address. */
export function addressOf({ sheet, row, column, table }: Position): string {
  if (table) return `table ${table}, row ${row}, column ${column}`;
  const name = /^\w*$/.test(sheet) ? sheet : `'${sheet}'`;
  return `${name}${sheet === '' ? '' : '!'}${columnName(column)}${row}`;
}

/** To start a sentence: `Cell C12`, or `Table 2, row 12, column 3`. */
export const cellInWords = (position: Position): string =>
  position.table ? capitalise(addressOf(position)) : `Cell ${addressOf(position)}`;

export function placeOf(position: Position): Place {
  const { file, row, column } = position;
  return { file, line: row, column, excerpt: `In ${position.table ? '' : 'cell '}${addressOf(position)}.` };
}

export function refuseLongCell(place: Place): never {
  const cell = count(LIMITS.cellCharacters, 'character');
  const answer = count(LIMITS.answerCharacters, 'character');
  return refuse(
    'limit-exceeded',
    place,
    `A cell is past the limit of ${cell}. An answer or comment may have ${answer}.`,
  );
}

/**
 * Counts the cells of one file. Sizes alone do not bound the work: many cells can name one long shared text, and
 * many ranges can cover the same cells.
 */
export class Budget {
  readonly #file: string;
  #cells = 0;
  #characters = 0;
  #steps = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** Counts a cell, or without one a shared text or a merged range, which takes as much memory. */
  add(cell?: Cell): void {
    const text = cell?.text ?? '';
    if (cell && text.length > LIMITS.cellCharacters) refuseLongCell(placeOf(cell));
    this.#cells += 1;
    this.#characters += text.length;
    this.checkRoom(0);
    if (this.#characters > LIMITS.workbookUnpackedBytes)
      this.#refusePastLimit(count(LIMITS.workbookUnpackedBytes, 'character'));
  }

  /** Refuses at once if so many further cells would be too many. */
  checkRoom(cells: number): void {
    if (this.#cells + cells > LIMITS.sheetCells) this.#refusePastLimit(count(LIMITS.sheetCells, 'filled cell'));
  }

  /** The rows of `range` that hold something. */
  *rowsIn<R extends Row>(rows: readonly R[], { top, bottom }: Range): Generator<R> {
    for (let at = firstRowFrom(rows, top); at < rows.length && (rows[at] as R).number <= bottom; at += 1) {
      this.#steps += 1 + (rows[at] as R).cells.size;
      if (this.#steps > 20 * LIMITS.sheetCells) {
        this.#refusePastLimit(
          `${count(20 * LIMITS.sheetCells, 'cell')} in the rows of its merged ranges and drop-down lists`,
        );
      }
      yield rows[at] as R;
    }
  }

  #refusePastLimit(limit: string): never {
    const message = `This file is past the limit of ${limit}. Remove the sheets or rows that are not needed.`;
    return refuse('limit-exceeded', { file: this.#file }, message);
  }
}

/** What the cells of a range say, such as the items of a drop-down. */
export const textsIn = (rows: readonly Row[], range: Range, budget: Budget): string[] =>
  [...budget.rowsIn(rows, range)].flatMap(({ cells }) =>
    [...cells.values()].flatMap(({ row, column, text }) =>
      text && rangeContains(range, row, column) ? text.trim() : [],
    ),
  );

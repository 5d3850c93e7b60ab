import { refuse } from '../base/diagnostic.js';
import { count } from '../base/words.js';
import type { RowRole } from '../generated/mapping.js';
import type { ColumnRole } from './outline.js';
import { type Cell, firstRowFrom, type Row, type Sheet } from './sheet.js';

/** For each role, the columns that have it. Several for a role that does not repeat are a doubt. */
export type Candidates<Name extends string> = Partial<Record<Name, readonly number[]>>;

/** How to recognise a register: a list with one record in each row. */
export interface RegisterLayout<Name extends string> {
  readonly roles: readonly (ColumnRole & { readonly id: Name })[];
  /** A table must have a column for one of these. */
  readonly needed: readonly Name[];
  /** How many roles a row must name to be taken for the headings. */
  readonly fewestHeadings: number;
  /** The keys of the headings that are known, for a quick look at each row. */
  readonly knownHeadings: ReadonlySet<string>;
  readonly mostRecords: number;
  readonly readsHiddenSheets: boolean;
  /** Beside the register, a sheet with such a name only mentions its records, and is not read. */
  readonly namesOfLogs?: RegExp;
  /** What the columns hold, if this row heads them. */
  propose(heading: Row, sheet: Sheet): Candidates<Name>;
}

export interface Register<Name extends string> {
  /** It has only this table's rows, without those that the mapping leaves out. */
  readonly sheet: Sheet;
  /** Row 0, with no cells, if the table has no headings. */
  readonly heading: Row;
  readonly candidates: Candidates<Name>;
  /** The first column of each role. */
  readonly columns: Partial<Record<Name, number>>;
  /** Those that hold something in a column that is read. */
  readonly rows: readonly Row[];
  /** What the mapping says that single rows of the sheet are. */
  readonly statedRows: Readonly<Record<number, RowRole | undefined>>;
  /** The numbers of the rows that repeat the headings. */
  readonly repeatedHeadings: readonly number[];
  /** Those of the rows that could be a record, or the headings of a further table. */
  readonly doubtfulRows: readonly number[];
  readonly lastRow: number;
}

export const columnsOf = (cells: readonly Cell[]): number[] => cells.map(({ column }) => column);
export const usedColumns = (candidates: Candidates<string>): number[] =>
  Object.values(candidates).flatMap((columns) => columns ?? []);
export const hasNeededColumn = <Name extends string>(candidates: Candidates<Name>, { needed }: RegisterLayout<Name>) =>
  needed.some((name) => candidates[name]?.length);

export const refuseLongRegister = (file: string | undefined, mostRecords: number): never =>
  refuse('limit-exceeded', { file }, `This file is past the limit of ${count(mostRecords, 'row')}. Split it.`);

/** Copies a merged cell into every row that it spans. */
export function fillMergedCells({ rows, merges }: Sheet, columns: readonly number[]): Row[] {
  const filled = rows.map(({ number, cells }) => ({ number, cells: new Map(cells) }));
  for (const { top, bottom, left } of merges.filter((range) => columns.includes(range.left))) {
    const start = firstRowFrom(filled, top);
    const cell = filled[start]?.number === top ? filled[start].cells.get(left) : undefined;
    if (cell) for (const row of filled.slice(start, firstRowFrom(filled, bottom + 1))) row.cells.set(left, cell);
  }
  return filled;
}

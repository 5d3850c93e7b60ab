import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { listOf, quote } from '../base/words.js';
import type { Mapping } from '../generated/mapping.js';
import { readDataKinds } from '../incident/data-kinds.js';
import type { UsageRecord } from '../incident/exposure.js';
import type { UseDate } from '../incident/overlap.js';
import { whyUnreadable } from '../spreadsheet/cell-value.js';
import type { Outline } from '../spreadsheet/outline.js';
import { outlineRegister, type RecordFinder, refuseDoubts } from '../spreadsheet/outline-register.js';
import { readSheets } from '../spreadsheet/read-sheets.js';
import type { Register } from '../spreadsheet/register.js';
import { addressOf, placeOf, type Row, type Sheet, textAt } from '../spreadsheet/sheet.js';
import { otherCellsReader, seemsShifted } from './usage-cells.js';
import { COLUMN_NAMES, type ColumnName, USAGE_LAYOUT, type UsageRole } from './usage-columns.js';
import { dateReader, lastDay } from './usage-dates.js';

function missingColumnWarnings({ sheet, columns }: Register<UsageRole>): Diagnostic[] {
  const missing = COLUMN_NAMES.filter((name) => columns[name] === undefined);
  if (missing.length === 0) return [];
  const message = `${sheet.name ? `The sheet ${quote(sheet.name)}` : 'This file'} has no column ${listOf(missing.map(quote), 'or')}, so that is unknown for every record. Add the column, or say which it is.`;
  return [diagnostic('incomplete-usage', { file: sheet.file }, message)];
}

/** A cell's text on one line. In the columns that hold lists, a line end separates two items. */
function singleLine(text: string, name: ColumnName): string {
  const separator = name === 'model' || name === 'data' ? '; ' : ' ';
  return text
    .replace(/\s*\n\s*/g, separator)
    .replace(/\s+/g, ' ')
    .normalize();
}

function readRecord(
  row: Row,
  { sheet, columns }: Register<UsageRole>,
  readDate: (typed: string) => UseDate,
  warnings: Diagnostic[],
): Omit<UsageRecord, 'otherCells'> {
  const position = (name: ColumnName) => ({
    file: sheet.file,
    sheet: sheet.name,
    row: row.number,
    column: columns[name] ?? 1,
  });
  const warn = (name: ColumnName, message: string) =>
    warnings.push(diagnostic('incomplete-usage', placeOf(position(name)), message));
  /** Gives `undefined` where the column is missing or the cell cannot be read, which is not the same as a blank. */
  const read = (name: ColumnName): string | undefined => {
    const cell = row.cells.get(columns[name] ?? 0);
    const problem = cell && whyUnreadable(cell);
    if (problem) warn(name, problem);
    return problem || columns[name] === undefined ? undefined : singleLine(textAt(row, columns[name]), name);
  };
  if (row.cells.size === 1) {
    warn('system', 'This row has only one cell. It is checked as a record; if it is a note, remove it.');
  }
  const lastTyped = read('last_used');
  const first = readDate(read('first_used') ?? '');
  const last = lastTyped === undefined ? readDate('') : lastDay(lastTyped, readDate);
  const unclear = (typed: string) =>
    `${quote(typed)} is not a clear date, so it clears nothing. Write it as YYYY-MM-DD.`;
  if (first.kind === 'unclear') warn('first_used', unclear(first.typed));
  if (last.kind === 'unclear') warn('last_used', unclear(last.typed));
  return {
    system: read('system') || `Row ${row.number}`,
    provider: read('provider') ?? '',
    model: read('model') ?? '',
    first,
    last,
    data: readDataKinds(read('data') ?? ''),
    cell: addressOf(position('system')),
    isShifted: seemsShifted({ first, last }),
  };
}

function recordsIn(register: Register<UsageRole>, warnings: Diagnostic[]): UsageRecord[] {
  const { columns, rows } = register;
  warnings.push(...missingColumnWarnings(register));
  const readDate = dateReader(rows.flatMap((row) => [textAt(row, columns.first_used), textAt(row, columns.last_used)]));
  const otherCellsOf = otherCellsReader(register, readDate);
  return rows.map((row) => ({ ...readRecord(row, register, readDate, warnings), otherCells: otherCellsOf(row) }));
}

/** A row with nothing but a further model or provider continues the record above it. */
const findUsageRows: RecordFinder<UsageRole> = ({ rows, columns }) => ({
  rows: rows.filter(({ cells }, index) => index === 0 || COLUMN_NAMES.some((name) => cells.has(columns[name] ?? 0))),
  doubts: [],
});

/** What each part of a usage register is taken to be, and its records so far. Hidden sheets and rows count too. */
export function outlineUsageRegister(
  sheets: readonly Sheet[],
  mapping: Mapping = {},
): { outline: Outline; records: UsageRecord[]; warnings: Diagnostic[] } {
  const { outline, registers } = outlineRegister(sheets, mapping, USAGE_LAYOUT, findUsageRows);
  const warnings: Diagnostic[] = [];
  return { outline, records: registers.flatMap((register) => recordsIn(register, warnings)), warnings };
}

export async function readUsage(
  bytes: Uint8Array,
  file: string,
  warnings: Diagnostic[],
  mapping?: Mapping,
): Promise<UsageRecord[]> {
  const { outline, records, warnings: found } = outlineUsageRegister(await readSheets(bytes, file), mapping);
  refuseDoubts(outline, file);
  for (const warning of found) warnings.push(warning);
  for (const { message, columns } of outline.unread) {
    const caveat = columns ? ' What is written there can only add doubt.' : '';
    warnings.push(diagnostic('incomplete-usage', { file }, message + caveat));
  }
  return records.length > 0
    ? records
    : refuse('empty-file', { file }, 'This register has headings and no records. Add a row for each system.');
}

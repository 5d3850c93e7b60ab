import { shortened } from '../../base/words.js';
import type { Mapping } from '../../generated/mapping.js';
import type { Outline, TableOutline } from '../../spreadsheet/outline.js';
import { columnName, filledColumns, firstRowFrom, type Row, type Sheet, textAt } from '../../spreadsheet/sheet.js';
import { statedSheet } from './edit-mapping.js';
import { headingsDigest } from './known-headings.js';
import type { Grid, TablePlace, WantedPart } from './shapes.js';

const ROWS_SHOWN = 25;
const COLUMNS_SHOWN = 20;
const CELL_CHARACTERS = 160;
/** How far down another sheet its headings are looked for. */
const ROWS_SEARCHED = 50;

const NO_TABLE: TableOutline = { headerRow: 0, firstRow: 1, lastRow: Infinity, columns: new Map() };

const startOf = ({ headerRow, firstRow }: TableOutline): number => Math.min(headerRow || firstRow, firstRow);

/** A table's rows, with those above the first table and those between it and the next, so that every row is in some grid. */
function rowsOf({ rows }: Sheet, tables: readonly TableOutline[], table: TableOutline): readonly Row[] {
  const start = startOf(table);
  const starts = tables.map(startOf);
  const from = starts.some((other) => other < start) ? start : 1;
  return rows.slice(firstRowFrom(rows, from), firstRowFrom(rows, starts.find((other) => other > start) ?? Infinity));
}

function tableWith(tables: readonly TableOutline[], { table, row, column }: WantedPart): number {
  if (table) return Math.min(table, Math.max(1, tables.length));
  const start = Math.max(0, ...tables.map(startOf).filter((each) => each <= (row ?? 0)));
  const inRow = tables.filter((each) => start === 0 || startOf(each) === start);
  const found = inRow.find(({ columns }) => columns.has(column ?? 0)) ?? inRow[0];
  return found ? tables.indexOf(found) + 1 : 1;
}

/** The further tables of a document are included even if they are not read yet, unless the mapping leaves them out. */
function findSameHeadings(
  sheets: readonly Sheet[],
  outline: Outline,
  mapping: Mapping,
  own: Sheet,
  heading: Row,
): TablePlace[] {
  const digest = headingsDigest(heading);
  return sheets.flatMap((sheet, at) => {
    const { isRead = false, tables = [] } = outline.sheets[at] ?? {};
    if (
      sheet === own ||
      tables.length > 1 ||
      !(isRead || (sheet.table && statedSheet(mapping, sheet.name)?.read !== false))
    )
      return [];
    const same = sheet.rows.slice(0, ROWS_SEARCHED).find((row) => headingsDigest(row) === digest);
    return same ? { sheet: sheet.name, table: 1, header_row: same.number } : [];
  });
}

/** A window on one table of the sheet with this number. */
export function gridOf(
  sheets: readonly Sheet[],
  outline: Outline,
  mapping: Mapping,
  number: number,
  wanted: WantedPart,
): Grid {
  const sheet = sheets[number - 1] as Sheet;
  const { tables = [], rows: roles } = outline.sheets[number - 1] ?? {};
  const tableNumber = tableWith(tables, wanted);
  const table = tables[tableNumber - 1] ?? NO_TABLE;
  const rows = rowsOf(sheet, tables, table);
  const heading = rows.find((row) => row.number === table.headerRow);
  const beside = tables.filter((other) => other !== table && startOf(other) === startOf(table));
  const columns = filledColumns(rows).filter((column) => !beside.some((other) => other.columns.has(column)));

  // A long introduction would otherwise fill the first window.
  const usualTop = Math.max(0, rows.findIndex((row) => (roles?.get(row.number) ?? 'ignore') !== 'ignore') - 3);
  const top = wanted.row ? Math.min(firstRowFrom(rows, wanted.row), Math.max(0, rows.length - 1)) : usualTop;
  const at = Math.max(
    0,
    columns.findIndex((column) => column >= (wanted.column ?? 0)),
  );
  const left = at - (at % COLUMNS_SHOWN);
  const shown = columns.slice(left, left + COLUMNS_SHOWN);
  const cut = (row: Row | undefined, column: number) => (row ? shortened(textAt(row, column), CELL_CHARACTERS) : '');
  return {
    sheet: number,
    table: tableNumber,
    header_row: table.headerRow,
    same_headings: heading && tables.length === 1 ? findSameHeadings(sheets, outline, mapping, sheet, heading) : [],
    columns: shown.map((column) => ({
      number: column,
      letter: columnName(column),
      heading: cut(heading, column),
      role: table.columns.get(column) ?? 'ignore',
      hidden: sheet.hiddenColumns.has(column),
    })),
    rows: rows.slice(top, top + ROWS_SHOWN).map((row) => ({
      number: row.number,
      role: roles?.get(row.number) ?? 'ignore',
      hidden: sheet.hiddenRows.has(row.number),
      cells: shown.map((column) => cut(row, column)),
    })),
    total_rows: rows.length,
    total_columns: columns.length,
    previous_row: top > 0 ? (rows[Math.max(0, top - ROWS_SHOWN)]?.number ?? null) : null,
    next_row: rows[top + ROWS_SHOWN]?.number ?? null,
    previous_column: columns[left - COLUMNS_SHOWN] ?? null,
    next_column: columns[left + COLUMNS_SHOWN] ?? null,
  };
}

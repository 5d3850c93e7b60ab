import type { Mapping, SheetMapping, TableMapping } from '../generated/mapping.js';
import { recordCells } from '../spreadsheet/made-for.js';
import { columnName, type Sheet } from '../spreadsheet/sheet.js';
import type { Questionnaire } from './questionnaire.js';
import { COLUMN_ROLES } from './tables/column-roles.js';
import { answerHeadedColumns } from './tables/header.js';
import type { ReadSheet } from './tables/read-sheet.js';
import { statedSheets } from './tables/stated.js';
import { usesOf } from './tables/table.js';

// The mapping that an import used. It states every column that was read. It leaves out what was only proposed to be
// ignored, since the next vendor's copy may have answers there.

function tableMapping({ stated, headerRow, read }: ReadSheet['parts'][number]): TableMapping {
  const uses = [...new Map([...stated.columns, ...(read ? usesOf(read.table) : [])])].sort(([a], [b]) => a - b);
  const ids = uses.map(([column, use]) => [columnName(column), use === 'ignore' ? use : COLUMN_ROLES[use].id]);
  return { header_row: read ? (read.table.header.row?.number ?? 0) : headerRow, columns: Object.fromEntries(ids) };
}

/** The headings of the stated columns and of any that may hold answers, the first question of a table that has none, and a cell of each stated row. */
function cellsReliedOn({ sheet, stated, parts }: ReadSheet): { row: number; column: number }[] {
  const headings = parts.flatMap(({ stated: own, headerRow, read }) => {
    const columns = [
      ...new Set([
        ...own.columns.keys(),
        ...(read ? [...usesOf(read.table).keys(), ...answerHeadedColumns(read.table.header)] : []),
      ]),
    ].sort((a, b) => a - b);
    const rows = read ? [read.table.header.row?.number, read.table.header.marks?.number] : [headerRow];
    const [first] = read?.items ?? [];
    if (first && !rows[0]) return { row: first.row.number, column: first.table.question };
    return rows.flatMap((row) => (row ? columns.map((column) => ({ row, column })) : []));
  });
  const byNumber = new Map(sheet.rows.map((row) => [row.number, row]));
  const rows = [...stated.rows.keys()].map((row) => {
    const cells = byNumber.get(row)?.cells;
    const questions = parts.flatMap(({ read }) => (read?.rows.has(row) ? read.table.question : []));
    return {
      row,
      column: questions.find((column) => cells?.has(column)) ?? cells?.keys().next().value ?? questions[0] ?? 1,
    };
  });
  return [...headings, ...rows];
}

function sheetMapping(read: ReadSheet): SheetMapping {
  const { sheet, stated, parts } = read;
  // What was decided about this file's hidden rows says nothing of the rows that the next vendor hides.
  const use = stated.hidden_rows === 'read' ? undefined : 'ignore';
  const hidden = stated.hidden_rows ? [...sheet.hiddenRows] : [];
  const decided = hidden.flatMap((row) => {
    const found = use ?? parts.map((part) => part.read?.rows.get(row)).find(Boolean);
    return found && found !== 'header' ? [[row, found] as const] : [];
  });
  const rows = new Map([...decided, ...stated.rows]);
  return {
    name: sheet.name || undefined,
    read: true,
    tables: parts.map(tableMapping),
    rows: rows.size > 0 ? Object.fromEntries(rows) : undefined,
    made_for: recordCells(sheet, cellsReliedOn({ ...read, stated: { ...stated, rows } })),
  };
}

export function usedMapping(sheets: readonly Sheet[], mapping: Mapping, questionnaire: Questionnaire): Mapping {
  const stated = statedSheets(sheets, mapping);
  const entries = sheets.flatMap((sheet): SheetMapping[] => {
    const read = questionnaire.sheets.find((each) => each.sheet === sheet);
    if (read) return [sheetMapping(read)];
    return stated.get(sheet.name)?.read === false ? [{ name: sheet.name, read: false }] : [];
  });
  const { format: _format, sheets: _sheets, ...rest } = mapping;
  return { format: 1, sheets: entries, ...rest };
}

export const MAPPING_COMMENT = [
  'How the file was read. Change it, and import again with --mapping. What it leaves out is proposed from the file.',
  'A row can be a question, a section or ignore. A column can be ignore, or one of these:',
  ...(
    Object.values(COLUMN_ROLES)
      .map(({ id }) => id)
      .join(', ')
      .match(/\S.{0,105}(?:,|$)/g) ?? []
  ).map((line) => `  ${line}`),
  '`made_for` holds the cells that this mapping relies on. A file in which they differ is not read by it.',
  '`scoring` gives each question its good answer or points from 0 to 10, its weight, and whether it is a knock-out.',
  'The doubtful ones come first. Correct them, and then confirm them all by setting `confirmed` to true.',
];

import { fold } from '../../base/spellings.js';
import type { Mapping, RowRole, SheetMapping, TableMapping } from '../../generated/mapping.js';
import type { TablePlace } from './shapes.js';

// Each function changes one statement of a mapping, in place.

export const MEANINGS = ['yes', 'no', 'not_applicable'] as const;

/** An entry without a name is about the only sheet. */
export const statedSheet = ({ sheets = [] }: Mapping, name: string): SheetMapping | undefined =>
  sheets.find((each) => (each.name ?? name) === name);

/** As the readers match them: by the row of headings, or else by its place. */
export function statedTable(
  sheet: SheetMapping | undefined,
  { table, header_row }: TablePlace,
): TableMapping | undefined {
  const inPlace = sheet?.tables?.[table - 1];
  if (inPlace?.header_row === header_row) return inPlace;
  const byRow = sheet?.tables?.find((each) => each.header_row === header_row);
  return byRow ?? (inPlace?.header_row === undefined ? inPlace : undefined);
}

export function sheetEntry(mapping: Mapping, name: string): SheetMapping {
  const found = statedSheet(mapping, name);
  if (found) return found;
  const added = name ? { name } : {};
  mapping.sheets = [...(mapping.sheets ?? []), added];
  return added;
}

function insertTable(sheet: SheetMapping, number: number, table: TableMapping): TableMapping {
  const tables = sheet.tables ?? [];
  const above = Array.from({ length: number - 1 }, (_, at) => tables[at] ?? {});
  sheet.tables = [...above, table, ...tables.slice(number - 1)];
  return table;
}

function tableEntry(mapping: Mapping, place: TablePlace): TableMapping {
  const sheet = sheetEntry(mapping, place.sheet);
  return statedTable(sheet, place) ?? insertTable(sheet, place.table, {});
}

export function stateColumn(mapping: Mapping, place: TablePlace, letter: string, role: string): void {
  const table = tableEntry(mapping, place);
  table.columns = { ...table.columns, [letter]: role };
  // The person chose by the headings that were shown, so those stay the headings.
  if (place.header_row > 0) table.header_row ??= place.header_row;
}

/** `header` makes the row the table's headings, and `table` those of a further table below it. */
export function stateRow(mapping: Mapping, place: TablePlace, row: number, role: RowRole | 'header' | 'table'): void {
  const sheet = sheetEntry(mapping, place.sheet);
  if (role === 'header' || role === 'table') {
    delete sheet.rows?.[row];
    const table = tableEntry(mapping, place);
    if (role === 'header') table.header_row = row;
    else {
      table.header_row ??= place.header_row;
      insertTable(sheet, (sheet.tables?.indexOf(table) ?? 0) + 2, { header_row: row });
    }
    return;
  }
  sheet.rows ??= {};
  sheet.rows[row] = role;
  if (row !== place.header_row) return;
  const table = tableEntry(mapping, place);
  // Without its headings, a further table is part of the one above.
  if (place.table > 1) sheet.tables = sheet.tables?.filter((each) => each !== table);
  else table.header_row = 0;
}

/** Any other `meaning` takes back what was stated about the word. */
export function stateWord(mapping: Mapping, word: string, meaning: string): void {
  const lists = MEANINGS.map((each) => {
    const others = (mapping.words?.[each] ?? []).filter((other) => fold(other) !== fold(word));
    return [each, each === meaning ? [...others, word] : others] as const;
  }).filter(([, words]) => words.length > 0);
  mapping.words = lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

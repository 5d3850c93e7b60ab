import { refuse } from '../../base/diagnostic.js';
import { fold } from '../../base/spellings.js';
import { listOf, quote, suggest } from '../../base/words.js';
import type { Mapping, RowRole, SheetMapping, TableMapping } from '../../generated/mapping.js';
import { type Locate, locateUnder, originOf } from '../../input/origin.js';
import { columnNumber, type Sheet } from '../../spreadsheet/sheet.js';
import { COLUMN_ROLES, type Use, useNamed } from './column-roles.js';

// A mapping, checked against the sheets of one file and keyed as the reader needs it.

export interface StatedTable {
  readonly headerRow?: number;
  readonly columns: ReadonlyMap<number, Use | 'ignore'>;
}

export interface StatedSheet extends Pick<SheetMapping, 'read' | 'hidden_rows' | 'made_for'> {
  readonly tables: readonly StatedTable[];
  readonly rows: ReadonlyMap<number, Exclude<RowRole, 'record'>>;
}

export const NO_TABLE: StatedTable = { columns: new Map() };
export const NO_SHEET: StatedSheet = { tables: [], rows: new Map() };

const ROLE_IDS = [...Object.values(COLUMN_ROLES).map(({ id }) => id), 'ignore'];

function statedTable({ header_row, columns = {} }: TableMapping, locate: Locate): StatedTable {
  const uses = Object.entries(columns).map(([letter, id]) => {
    const advice = suggest(id, ROLE_IDS, `Use ${listOf(ROLE_IDS.map(quote), 'or')}.`);
    const message = `A column of a questionnaire cannot be ${quote(id)}. ${advice}`;
    const use = id === 'ignore' ? id : (useNamed(id) ?? refuse('wrong-value', locate(['columns', letter]), message));
    return [columnNumber(letter), use] as const;
  });
  return { headerRow: header_row, columns: new Map(uses.sort(([a], [b]) => a - b)) };
}

function statedSheet({ tables = [], rows = {}, ...rest }: SheetMapping, locate: Locate): StatedSheet {
  return {
    ...rest,
    tables: tables.map((table, index) => statedTable(table, locateUnder(locate, 'tables', index))),
    rows: new Map(Object.entries(rows).map(([row, role]) => [Number(row), role === 'record' ? 'question' : role])),
  };
}

/** The sheet that an entry of a mapping is about. */
export function sheetNamed(name: string | undefined, sheets: readonly Sheet[], locate: Locate = () => ({})): Sheet {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const place = { file: sheets[0]?.file, ...locate(['name']) };
  const names = sheets.map((each) => each.name).filter(Boolean);
  if (!name) {
    const only = filled.length === 1 ? filled[0] : sheets.find((sheet) => sheet.name === '');
    return only ?? refuse('usage', place, `The file has several sheets, so the mapping must name the one it means.`);
  }
  return (
    sheets.find((sheet) => sheet.name === name) ??
    sheets.find((sheet) => fold(sheet.name) === fold(name)) ??
    refuse('usage', place, `There is no sheet ${quote(name)}. ${suggest(name, names)}`)
  );
}

/** What the mapping states about each sheet, by the sheet's name. */
export function statedSheets(sheets: readonly Sheet[], mapping: Mapping): Map<string, StatedSheet> {
  const stated = new Map<string, StatedSheet>();
  for (const [index, entry] of (mapping.sheets ?? []).entries()) {
    const locate = locateUnder(originOf(mapping).locate, 'sheets', index);
    const { name } = sheetNamed(entry.name, sheets, locate);
    if (stated.has(name)) refuse('usage', locate([]), 'The mapping has two entries for one sheet. Join them.');
    stated.set(name, statedSheet(entry, locate));
  }
  return stated;
}

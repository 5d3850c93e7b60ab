import { diagnostic, InputError, refuse } from '../base/diagnostic.js';
import { listFirstFew, listOf, quote, suggest } from '../base/words.js';
import type { Mapping, RowRole, SheetMapping } from '../generated/mapping.js';
import { findRegisters } from './find-registers.js';
import {
  type Outline,
  ofSheet,
  type Remark,
  type SheetOutline,
  sheetInWords,
  type TableOutline,
  unreadText,
} from './outline.js';
import { hasNeededColumn, type Register, type RegisterLayout, refuseLongRegister, usedColumns } from './register.js';
import { columnName, type Row, type Sheet, textAt } from './sheet.js';

/** A table's records, without the rows that are none, such as totals, and with the rows that could be either. */
export type RecordFinder<Name extends string> = (register: Register<Name>) => {
  readonly rows: readonly Row[];
  readonly doubts: readonly Remark[];
};

function columnInWords(heading: Row, column: number): string {
  const title = textAt(heading, column);
  return title ? `${columnName(column)} (${quote(title)})` : columnName(column);
}

/** What the mapping states about each sheet. One that does not fit the file is refused, or it would silently do nothing. */
function statedSheets(sheets: readonly Sheet[], { sheets: stated = [] }: Mapping, roles: readonly string[]) {
  const place = { file: sheets[0]?.file };
  const names = sheets.map(({ name }) => name);
  const bySheet = new Map<Sheet, SheetMapping>();
  for (const each of stated) {
    const { name, tables = [], rows = {} } = each;
    const sheet = sheets.length === 1 && !name ? sheets[0] : sheets.find((other) => other.name === name);
    if (!sheet) {
      const message = name
        ? `The mapping names the sheet ${quote(name)}, which this file lacks. ${suggest(name, names.filter(Boolean), 'Leave the name out for a CSV file.')}`
        : 'This file has several sheets, so the mapping must name each one that it describes.';
      refuse('unclear-layout', place, message);
    }
    if (bySheet.has(sheet)) refuse('unclear-layout', place, 'The mapping describes one sheet twice. Join the two.');
    const unknown = tables.flatMap(({ columns = {} }) => Object.values(columns)).find((role) => !roles.includes(role));
    if (unknown !== undefined) {
      const advice = suggest(unknown, roles, `Use ${listOf(roles.map(quote), 'or')}.`);
      refuse('unclear-layout', place, `No column of this kind of register holds ${quote(unknown)}. ${advice}`);
    }
    if (Object.values(rows).includes('question')) {
      refuse('unclear-layout', place, 'A register has no questions. Call such a row a `record`.');
    }
    bySheet.set(sheet, each);
  }
  return bySheet;
}

function columnDoubts<Name extends string>(register: Register<Name>, layout: RegisterLayout<Name>): Remark[] {
  const { heading, candidates } = register;
  const sheet = register.sheet.name;
  const doubts = layout.roles.flatMap(({ id, label, repeats }): Remark[] => {
    const columns = candidates[id] ?? [];
    if (repeats || columns.length < 2) return [];
    const named = listOf(
      columns.map((column) => columnInWords(heading, column)),
      'and',
    );
    return [
      {
        sheet,
        columns,
        message: `Columns ${named}${ofSheet(register.sheet)} could each be ${quote(label)}. Say which is.`,
      },
    ];
  });
  if (hasNeededColumn(candidates, layout)) return doubts;
  const wanted = layout.roles.filter(({ id }) => layout.needed.includes(id)).map(({ label }) => quote(label));
  const message = `No column${ofSheet(register.sheet)} is headed ${listOf(wanted, 'or')}, or anything known to mean that. Say which column it is.`;
  return [{ sheet, message }, ...doubts];
}

const rowDoubts = ({ sheet, doubtfulRows }: Register<string>): Remark[] =>
  doubtfulRows.map((row) => ({
    sheet: sheet.name,
    rows: [row],
    message: `Row ${row}${ofSheet(sheet)} could be a record, or the headings of a further table. Say which it is.`,
  }));

function outlineTable({ sheet, heading, candidates, lastRow }: Register<string>): TableOutline {
  const filled = new Set(sheet.rows.flatMap(({ cells }) => [...cells.keys()]));
  const columns = new Map([...filled].sort((a, b) => a - b).map((column) => [column, 'ignore']));
  for (const [role, own = []] of Object.entries(candidates)) for (const column of own) columns.set(column, role);
  return { headerRow: heading.number, firstRow: heading.number + 1, lastRow, columns };
}

function unreadColumns({ sheet, heading, candidates }: Register<string>): Remark[] {
  const filled = new Set(
    sheet.rows.flatMap(({ number, cells }) => (number === heading.number ? [] : [...cells.keys()])),
  );
  for (const column of usedColumns(candidates)) filled.delete(column);
  const columns = [...filled].sort((a, b) => a - b);
  if (columns.length === 0) return [];
  const named = listOf(
    columns.map((column) => columnInWords(heading, column)),
    'and',
  );
  const [noun, verb] = columns.length === 1 ? ['Column', 'is'] : ['Columns', 'are'];
  return [{ sheet: sheet.name, columns, message: `${noun} ${named}${ofSheet(sheet)} ${verb} not read.` }];
}

function unreadRows(sheet: Sheet, roles: SheetOutline['rows']): Remark[] {
  const unread = sheet.rows.filter(({ number }) => roles.get(number) !== 'record' && roles.get(number) !== 'header');
  if (unread.length === 0) return [];
  const firstText = ({ cells }: Row) => quote([...cells.values()][0]?.text.trim() ?? '');
  const named = listFirstFew(unread.map((row) => `${row.number} (${firstText(row)})`));
  const [noun, verb] = unread.length === 1 ? ['Row', 'is not read as a record'] : ['Rows', 'are not read as records'];
  const message = `${noun} ${named}${ofSheet(sheet)} ${verb}.`;
  return [{ sheet: sheet.name, rows: unread.map(({ number }) => number), message }];
}

function rowRoles(sheet: Sheet, registers: readonly Register<string>[]): SheetOutline['rows'] {
  const roles = new Map<number, RowRole | 'header'>(
    sheet.rows.map(({ number }) => [number, registers[0]?.statedRows[number] === 'section' ? 'section' : 'ignore']),
  );
  for (const { heading, repeatedHeadings, rows } of registers) {
    for (const number of [heading.number, ...repeatedHeadings]) if (roles.has(number)) roles.set(number, 'header');
    for (const { number } of rows) roles.set(number, 'record');
  }
  return roles;
}

/** Finds the tables of a register, given the user's mapping. An unclear layout gives doubts, and is not refused. */
export function outlineRegister<Name extends string>(
  sheets: readonly Sheet[],
  mapping: Mapping,
  layout: RegisterLayout<Name>,
  findRecords: RecordFinder<Name>,
): { outline: Outline; registers: Register<Name>[] } {
  const stated = statedSheets(sheets, mapping, [...layout.roles.map(({ id }) => id), 'ignore']);
  const statedFor = (sheet: Sheet): SheetMapping => stated.get(sheet) ?? {};
  const isAskedFor = (sheet: Sheet) => statedFor(sheet).read ?? Boolean(statedFor(sheet).tables?.length);
  const mayBeRead = (sheet: Sheet) =>
    statedFor(sheet).read !== false && (isAskedFor(sheet) || !sheet.isHidden || layout.readsHiddenSheets);
  const readable = sheets.filter((sheet) => sheet.rows.length > 0 && mayBeRead(sheet));
  const found = new Map(
    readable.map((sheet) => [sheet, findRegisters(sheet, layout, statedFor(sheet), isAskedFor(sheet))]),
  );
  const doubts: Remark[] = [];
  if ([...found.values()].flat().length === 0) {
    const [longest] = readable.toSorted((a, b) => b.rows.length - a.rows.length);
    const headingsOf = ({ rows }: Sheet) => [...(rows[0]?.cells.values() ?? [])].map(({ text }) => text).join();
    for (const sheet of readable.filter((each) => longest && headingsOf(each) === headingsOf(longest)))
      found.set(sheet, findRegisters(sheet, layout, statedFor(sheet), true));
    if (!longest)
      doubts.push({ sheet: sheets[0]?.name ?? '', message: 'No sheet is read. Say which one holds the register.' });
  }
  const logs = readable.filter((sheet) => !isAskedFor(sheet) && layout.namesOfLogs?.test(sheet.name));
  if (readable.some((sheet) => !logs.includes(sheet) && found.get(sheet)?.length))
    for (const log of logs) found.delete(log);

  const unread = unreadText(sheets);
  const registers: Register<Name>[] = [];
  const outlines = sheets.map((sheet): SheetOutline => {
    const { name } = sheet;
    const own = (found.get(sheet) ?? []).map((register) => {
      const records = findRecords(register);
      doubts.push(...columnDoubts(register, layout), ...rowDoubts(register), ...records.doubts);
      return { ...register, rows: records.rows };
    });
    const rows = rowRoles(sheet, own);
    registers.push(...own);
    if (own.length > 0) unread.push(...own.flatMap(unreadColumns), ...unreadRows(sheet, rows));
    else if (sheet.rows.length > 0) {
      const fault = logs.includes(sheet) ? ' seems to be a log, and' : ' lacks the headings of a register, and';
      unread.push({ sheet: name, message: `The ${sheetInWords(sheet)}${mayBeRead(sheet) ? fault : ''} is not read.` });
    }
    return { name, isRead: own.length > 0, tables: own.map(outlineTable), rows };
  });
  const records = registers.reduce((sum, { rows }) => sum + rows.length, 0);
  if (records > layout.mostRecords) refuseLongRegister(sheets[0]?.file, layout.mostRecords);
  return { outline: { roles: layout.roles, sheets: outlines, doubts, unread }, registers };
}

/** Nothing is taken from a register until a mapping answers each doubt. */
export function refuseDoubts({ doubts, roles }: Outline, file: string): void {
  if (doubts.length === 0) return;
  throw new InputError(
    doubts.map(({ message, sheet, rows, columns }) => {
      const [row] = rows ?? [];
      const column = `tables: [{ columns: { ${columnName(columns?.[0] ?? 1)}: ${columns ? 'ignore' : roles[0]?.id} } }]`;
      const entry = [sheet && `name: ${JSON.stringify(sheet)}`, row ? `rows: { ${row}: record }` : column].filter(
        Boolean,
      );
      const advice = `A mapping says so, for example: sheets: [{ ${entry.join(', ')} }]`;
      return diagnostic('unclear-layout', { file, line: row }, `${message} ${advice}`);
    }),
  );
}

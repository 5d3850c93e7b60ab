import type { SheetMapping, TableMapping } from '../generated/mapping.js';
import {
  type Candidates,
  fillMergedCells,
  hasNeededColumn,
  type Register,
  type RegisterLayout,
  refuseLongRegister,
  usedColumns,
} from './register.js';
import { headingKey } from './register-headings.js';
import { columnNumber, firstRowFrom, type Row, type Sheet, textAt } from './sheet.js';

const DEEPEST_HEADING = 50;
/** A record may hold a word such as "Vendor" or "Application", so it takes several to start a further table. */
const FEWEST_LATER_HEADINGS = 3;

/** How many roles a row names, or 0 if it cannot head a register. */
function rolesNamedBy<Name extends string>(row: Row, sheet: Sheet, layout: RegisterLayout<Name>): number {
  const candidates = layout.propose(row, sheet);
  const named = layout.roles.filter(({ id }) => candidates[id]?.length).length;
  return hasNeededColumn(candidates, layout) && named >= layout.fewestHeadings ? named : 0;
}

function findHeading<Name extends string>(top: readonly Row[], sheet: Sheet, layout: RegisterLayout<Name>) {
  const named = top.map((row) => rolesNamedBy(row, sheet, layout));
  return top.find(({ cells, number }, index) => {
    const roles = named[index] ?? 0;
    // Such as the title "Vendors", or "Company" and our own name, above the true headings.
    const isTitle =
      cells.size <= 2 && top.some((row, at) => at > index && row.cells.size > cells.size && (named[at] ?? 0) >= roles);
    // Such as a record of the type "Supplier", under headings that are not known.
    const block = top.slice(0, index).filter((row, at) => number - row.number === index - at);
    const isRecord = roles === 1 && block.some((row) => row.cells.size >= Math.max(2, cells.size));
    return roles > 0 && !(isTitle && (roles === 1 || cells.size === 1)) && !isRecord;
  });
}

/** Where no heading is known, the first row that is about as wide as the table is offered as the headings. */
function firstWideRow(top: readonly Row[]): Row | undefined {
  const widest = Math.max(...top.map(({ cells }) => cells.size));
  return top.find(({ cells }) => cells.size > widest / 2);
}

/** What the mapping states replaces the proposal, both for that column and for a role that only one column can have. */
function withStated<Name extends string>(
  proposed: Candidates<Name>,
  layout: RegisterLayout<Name>,
  table?: TableMapping,
) {
  const stated = new Map(Object.entries(table?.columns ?? {}).map(([letter, role]) => [columnNumber(letter), role]));
  const candidates: Candidates<Name> = {};
  for (const { id, repeats } of layout.roles) {
    const given = [...stated].flatMap(([column, role]) => (role === id ? column : []));
    const kept = given.length > 0 && !repeats ? [] : (proposed[id] ?? []).filter((column) => !stated.has(column));
    if (given.length + kept.length > 0) candidates[id] = [...given, ...kept].sort((a, b) => a - b);
  }
  return candidates;
}

type Table<Name extends string> = Pick<Register<Name>, 'heading' | 'candidates'> & { readonly doubtfulRows: number[] };

/** Whether a row has the same headings as the table, in the columns that are read. */
function repeatsHeading({ heading, candidates }: Table<string>, row: Row): boolean {
  const headed = usedColumns(candidates).filter((column) => heading.cells.has(column));
  const isSame = (column: number) => headingKey(textAt(row, column)) === headingKey(textAt(heading, column));
  return headed.length > 0 && headed.every((column) => row.cells.has(column) && isSame(column));
}

/** Whether a row under a table starts a further one. */
function kindOfRow<Name extends string>(row: Row, above: Table<Name>, sheet: Sheet, layout: RegisterLayout<Name>) {
  const known = [...row.cells.values()].filter(({ text }) => layout.knownHeadings.has(headingKey(text)));
  const hasSeveral = new Set(known.map(({ text }) => headingKey(text))).size >= FEWEST_LATER_HEADINGS;
  if (known.length === 0 || repeatsHeading(above, row)) return 'record';
  const at = firstRowFrom(sheet.rows, row.number);
  const [before, after] = [sheet.rows[at - 1], sheet.rows[at + 1]];
  const isSetApart = before?.number !== row.number - 1 || before.cells.size === 1;
  const nameColumns = layout.needed.flatMap((name) => above.candidates[name] ?? []);
  const headsNames = nameColumns.every((column) => known.some((cell) => cell.column === column));
  const mayHead = hasSeveral || (isSetApart && headsNames && row.cells.size > 1);
  if (!mayHead || rolesNamedBy(row, sheet, layout) === 0) return 'record';
  if (headsNames) return 'heading';
  // A word that a neighbour has in the same column is a value, such as the type "Supplier".
  const isValue = known.some(({ column, text }) =>
    [before, after].some((other) => other !== above.heading && other?.cells.get(column)?.text === text),
  );
  return isValue ? 'record' : isSetApart ? 'heading' : 'doubtful';
}

function findTables<Name extends string>(
  sheet: Sheet,
  layout: RegisterLayout<Name>,
  { tables: stated = [], rows: statedRows = {} }: SheetMapping,
  mustHaveTable: boolean,
): Table<Name>[] {
  const rowAt = (number: number): Row =>
    sheet.rows.find((row) => row.number === number) ?? { number, cells: new Map() };
  const free = sheet.rows.filter(({ number }) => !statedRows[number]);
  const top = free.slice(0, DEEPEST_HEADING);
  const firstStated = stated[0]?.header_row;
  const first =
    firstStated === undefined
      ? (findHeading(top, sheet, layout) ?? (mustHaveTable ? (firstWideRow(top) ?? rowAt(0)) : undefined))
      : rowAt(firstStated);
  if (!first) return [];
  // Even with a total under each record there would be too many, so the rows need not be looked at.
  if (free.length > 2 * layout.mostRecords + DEEPEST_HEADING) refuseLongRegister(sheet.file, layout.mostRecords);

  const statedHeadings = stated.flatMap(({ header_row }) => (header_row === undefined ? [] : rowAt(header_row)));
  const headings = new Map([first, ...statedHeadings].map((row) => [row.number, row]));
  const further = free.filter(({ number }) => number > first.number && !headings.has(number));
  const tables: Table<Name>[] = [];
  for (const heading of [...headings.values(), ...further].sort((a, b) => a.number - b.number)) {
    const above = tables.at(-1);
    const kind = above && !headings.has(heading.number) ? kindOfRow(heading, above, sheet, layout) : 'heading';
    if (kind === 'doubtful') above?.doubtfulRows.push(heading.number);
    if (kind !== 'heading') continue;
    const inSamePlace = stated[tables.length]?.header_row === undefined ? stated[tables.length] : undefined;
    const table = stated.find(({ header_row }) => header_row === heading.number) ?? inSamePlace;
    tables.push({ heading, doubtfulRows: [], candidates: withStated(layout.propose(heading, sheet), layout, table) });
  }
  return tables;
}

/**
 * The tables of a sheet. One under another is read by its own headings. With `mustHaveTable`, a sheet whose headings
 * are not known gives a table too, for the user to map.
 */
export function findRegisters<Name extends string>(
  whole: Sheet,
  layout: RegisterLayout<Name>,
  stated: SheetMapping,
  mustHaveTable: boolean,
): Register<Name>[] {
  const statedRows = stated.rows ?? {};
  return findTables(whole, layout, stated, mustHaveTable).map((table, index, tables) => {
    const { heading, candidates } = table;
    const end = firstRowFrom(whole.rows, tables[index + 1]?.heading.number ?? Infinity);
    const own = whole.rows.slice(firstRowFrom(whole.rows, heading.number), end);
    const sheet = { ...whole, rows: own.filter(({ number }) => (statedRows[number] ?? 'record') === 'record') };
    const used = usedColumns(candidates);
    const filled = fillMergedCells(sheet, used).filter(({ number }) => number !== heading.number);
    const repeated = new Set(filled.filter((row) => !statedRows[row.number] && repeatsHeading(table, row)));
    const firstColumns = layout.roles.flatMap(({ id }) => (candidates[id] ? [[id, candidates[id][0]]] : []));
    return {
      ...table,
      sheet,
      statedRows,
      columns: Object.fromEntries(firstColumns),
      rows: filled.filter((row) => !repeated.has(row) && used.some((column) => row.cells.has(column))),
      repeatedHeadings: [...repeated].map(({ number }) => number),
      lastRow: own.at(-1)?.number ?? heading.number,
    };
  });
}

import { readDataKinds } from '../incident/data-kinds.js';
import { saysNothing } from '../incident/name-text.js';
import type { OtherCell } from '../incident/other-cells.js';
import type { Use, UseDate } from '../incident/overlap.js';
import { fillMergedCells, type Register, usedColumns } from '../spreadsheet/register.js';
import { addressOf, firstRowFrom, type Row } from '../spreadsheet/sheet.js';
import { COLUMN_NAMES, furtherColumn, saysNone, type UsageRole } from './usage-columns.js';
import { fallbackIn, saysInUse, trialDay } from './usage-remarks.js';

/**
 * Gives the cells of a record other than its model. A row that has only such cells continues the record above it, as
 * where a second fallback stands under the first.
 */
export function otherCellsReader(
  { sheet, heading, columns, candidates, rows }: Register<UsageRole>,
  readDate: (typed: string) => UseDate,
): (row: Row) => OtherCell[] {
  const filled = fillMergedCells(sheet, [...heading.cells.keys(), ...usedColumns(candidates)]);
  const read = COLUMN_NAMES.map((name) => columns[name]);
  // A column of fallbacks adds doubt even where the mapping leaves it out.
  const holds = new Map(
    [...heading.cells].map(([column, { text }]) => [column, read.includes(column) ? undefined : furtherColumn(text)]),
  );
  for (const column of candidates.further_model ?? []) holds.set(column, 'model');
  for (const column of candidates.further_provider ?? []) holds.set(column, 'provider');
  return ({ number }) => {
    const next = rows[firstRowFrom(rows, number + 1)]?.number ?? Infinity;
    return filled
      .slice(firstRowFrom(filled, number), firstRowFrom(filled, next))
      .flatMap(({ cells }) => [...cells.values()])
      .filter(({ column, text }) => column !== columns.model && text !== heading.cells.get(column)?.text)
      .flatMap((cell): OtherCell[] => {
        const text = cell.text.trim().replace(/\s*\n\s*/g, '; ');
        if (saysNone(cell)) return [];
        const found = { address: addressOf(cell), text, holds: holds.get(cell.column) ?? 'text' } as const;
        if (read.includes(cell.column)) return [found];
        const title = heading.cells.get(cell.column)?.text ?? '';
        const since = trialDay(title, text, readDate);
        return [{ ...found, fallback: fallbackIn(text), isInUse: saysInUse(title, text), since }];
      });
  };
}

/** A comma too many pushes a name into the first day, and one too few pulls the kind of data into the last. */
export function seemsShifted({ first, last }: Use): boolean {
  if (first.kind === 'unclear' && last.kind === 'day') {
    return !/(?<!\d)(19|20)\d\d(?!\d)/.test(first.typed) && !saysNothing(first.typed);
  }
  return first.kind === 'day' && last.kind === 'unclear' && !readDataKinds(last.typed).includes('unknown');
}

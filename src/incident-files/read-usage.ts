import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { listOf, quote } from '../base/words.js';
import { readDataKinds } from '../incident/data-kinds.js';
import type { UsageRecord } from '../incident/exposure.js';
import { whyUnreadable } from '../spreadsheet/cell-value.js';
import { readSheets } from '../spreadsheet/read-sheets.js';
import { findRegister, type Register } from '../spreadsheet/register.js';
import { addressOf, placeOf, textAt } from '../spreadsheet/sheet.js';
import { COLUMN_NAMES, type ColumnName, USAGE_LAYOUT } from './usage-columns.js';
import { dateReader, lastDay } from './usage-dates.js';

function recordsIn({ sheet, columns, rows }: Register<ColumnName>, warnings: Diagnostic[]): UsageRecord[] {
  const missing = COLUMN_NAMES.filter((name) => columns[name] === undefined);
  if (missing.length > 0) {
    const message = `${sheet.name ? `The sheet ${quote(sheet.name)}` : 'This file'} has no column ${listOf(missing.map(quote), 'or')}, so that is unknown for every record. Add or rename the heading.`;
    warnings.push(diagnostic('incomplete-usage', { file: sheet.file }, message));
  }
  const readDate = dateReader(rows.flatMap((row) => [textAt(row, columns.first_used), textAt(row, columns.last_used)]));

  return rows.map((row) => {
    const position = (name: ColumnName) => ({
      file: sheet.file,
      sheet: sheet.name,
      row: row.number,
      column: columns[name] ?? 1,
    });
    const warn = (name: ColumnName, message: string) =>
      warnings.push(diagnostic('incomplete-usage', placeOf(position(name)), message));
    /** `undefined` where the column is missing or the cell cannot be read, which is not the same as a blank. */
    const read = (name: ColumnName): string | undefined => {
      const cell = row.cells.get(columns[name] ?? 0);
      const problem = cell && whyUnreadable(cell);
      if (problem) warn(name, problem);
      // A list in one cell keeps its items apart.
      const text = textAt(row, columns[name]).replace(/\s*\n\s*/g, name === 'model' || name === 'data' ? '; ' : ' ');
      return problem || columns[name] === undefined ? undefined : text.replace(/\s+/g, ' ').normalize();
    };
    if (row.cells.size === 1)
      warn('system', 'This row has only one cell. It is checked as a record; if it is a note, remove it.');
    const lastTyped = read('last_used');
    const first = readDate(read('first_used') ?? '');
    const last = lastTyped === undefined ? readDate('') : lastDay(lastTyped, readDate);
    for (const [name, date] of [
      ['first_used', first],
      ['last_used', last],
    ] as const) {
      if (date.kind === 'unclear')
        warn(name, `${quote(date.typed)} is not a clear date, so it clears nothing. Write it as YYYY-MM-DD.`);
    }
    return {
      system: read('system') || `Row ${row.number}`,
      provider: read('provider') ?? '',
      model: read('model') ?? '',
      first,
      last,
      data: readDataKinds(read('data') ?? ''),
      cell: addressOf(position('system')),
    };
  });
}

/** Reads every sheet that has the headings of a usage register. Hidden sheets and rows count too. */
export async function readUsage(bytes: Uint8Array, file: string, warnings: Diagnostic[]): Promise<UsageRecord[]> {
  const sheets = await readSheets(bytes, file);
  const tables = sheets.flatMap((sheet) => findRegister(sheet, USAGE_LAYOUT) ?? []);
  if (tables.length === 0) {
    refuse(
      'unclear-layout',
      { file },
      `No row holds the headings of a usage register. Add one with ${listOf(COLUMN_NAMES.map(quote), 'and')}.`,
    );
  }
  for (const { name } of sheets.filter(
    (sheet) => sheet.rows.length > 0 && !tables.some((table) => table.sheet === sheet),
  )) {
    warnings.push(
      diagnostic(
        'incomplete-usage',
        { file },
        `The sheet ${quote(name)} lacks the headings of a usage register, and was not checked.`,
      ),
    );
  }
  const records = tables.flatMap((table) => recordsIn(table, warnings));
  return records.length > 0
    ? records
    : refuse('empty-file', { file }, 'This register has headings and no records. Add a row for each system.');
}

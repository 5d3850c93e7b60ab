import { CsvError, type Options, parse } from 'csv-parse/sync';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { count } from '../base/words.js';
import { escapeFormula, unescapeFormula } from './formula-escapes.js';
import { Budget, type Cell, type Row, type Sheet } from './sheet.js';

/** UTF-8 with a byte order mark, without which Excel takes it for a local encoding. No text file can hold NUL. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  const field = (text: string) =>
    text === '' ? '' : `"${escapeFormula(text).replaceAll('"', '""').replaceAll('\0', '\uFFFD')}"`;
  return `\uFEFF${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LENIENT: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'] };
const SAMPLE_CHARACTERS = 200_000;

/** The delimiter that splits the most rows into the same number of fields, and leaves no quoted field half read. */
function detectDelimiter(text: string): string {
  const fit = (delimiter: string): number => {
    const options = { ...LENIENT, delimiter, skip_records_with_error: true, skip_empty_lines: true, to: 200 };
    const rowsByWidth = new Map<number, number>();
    for (const fields of parse(text.slice(0, SAMPLE_CHARACTERS), options)) {
      const others = DELIMITERS.filter((other) => other !== delimiter);
      const isTorn = fields.some((field) => others.some((other) => field.includes(`"${other}"`)));
      if (fields.length > 1 && !isTorn) rowsByWidth.set(fields.length, (rowsByWidth.get(fields.length) ?? 0) + 1);
    }
    return Math.max(0, ...[...rowsByWidth].map(([width, rows]) => rows + 1 - 1 / width));
  };
  const fits = DELIMITERS.map(fit);
  return DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',';
}

export function readCsv(whole: string, file: string): Sheet {
  const [hint = '', stated] = /^"?sep=(.)"?[ \t]*(?:\r\n|\n|\r)/i.exec(whole) ?? [];
  // A sheet that is styled to its last row is saved with a million empty ones.
  let end = whole.length;
  while (end > 0 && ',;\t \r\n'.includes(whole.charAt(end - 1))) end -= 1;
  const text = whole.slice(hint.length, end);
  const delimiter = stated ?? detectDelimiter(text);
  let budget = new Budget(file);
  let rows: Row[] = [];
  let number = 0;
  const addRow = (fields: string[]): null => {
    number += 1;
    if (number > LIMITS.csvRows || fields.length > LIMITS.csvColumns) {
      const limit = `${count(LIMITS.csvRows, 'row')} or ${count(LIMITS.csvColumns, 'column')}`;
      refuse('limit-exceeded', { file, line: number }, `This file is past the limit of ${limit}.`);
    }
    const cells = new Map<number, Cell>();
    for (const [index, field] of fields.entries()) {
      if (field.trim() === '') continue;
      const column = index + 1;
      const text = unescapeFormula(field);
      const cell: Cell = { file, sheet: '', row: number, column, kind: 'text', text, isFormula: false };
      budget.add(cell);
      cells.set(column, cell);
    }
    if (cells.size > 0) rows.push({ number, cells });
    return null;
  };
  const failure = (options: Options): CsvError | undefined => {
    [rows, number, budget] = [[], 0, new Budget(file)];
    // For each row of another length than the first, csv-parse makes an error and drops it. Their stacks take seconds.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      parse(text, { ...LENIENT, ...options, delimiter, on_record: addRow });
      return undefined;
    } catch (error) {
      if (error instanceof CsvError) return error;
      throw error;
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  };

  // Trimming allows spaces around a quoted field, but not an unquoted one that starts with a quotation.
  if (failure({ trim: true }) && failure({})) {
    const message =
      'A quoted cell in this row is never closed. The file may be cut short: ask for it to be sent again.';
    refuse('unreadable-file', { file, line: number + 1 }, message);
  }
  return { file, name: '', isHidden: false, rows, merges: [], dropDowns: [] };
}

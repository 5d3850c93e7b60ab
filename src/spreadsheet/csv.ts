import { CsvError, type Options, parse } from 'csv-parse/sync';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { count } from '../base/words.js';
import { withoutStackTraces } from '../input/stack-traces.js';
import { escapeFormula, unescapeFormula } from './formula-escapes.js';
import { Budget, type Cell, plainSheet, type Row, type Sheet } from './sheet.js';

/** UTF-8 with a byte order mark, without which Excel takes it for a local encoding. No text file can hold NUL. */
export function writeCsv(rows: readonly (readonly string[])[]): string {
  const field = (text: string) =>
    text === '' ? '' : `"${escapeFormula(text).replaceAll('"', '""').replaceAll('\0', '\uFFFD')}"`;
  return `\uFEFF${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LENIENT: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'] };
const SAMPLE_CHARACTERS = 200_000;

/** Whether a field holds the ends of two fields that are quoted and parted by `delimiter`, or the start of one. */
const tears = (field: string, delimiter: string): boolean =>
  field.includes(`"${delimiter}"`) || (field.includes(`${delimiter}"`) && field.split('"').length % 2 === 0);

/** The delimiter that splits the most rows into the same number of fields, and leaves no quoted field half read. */
function detectDelimiter(text: string): string {
  const fit = (delimiter: string): number => {
    const options = { ...LENIENT, delimiter, skip_records_with_error: true, skip_empty_lines: true, to: 200 };
    const rowsByWidth = new Map<number, number>();
    for (const fields of parse(text.slice(0, SAMPLE_CHARACTERS), options)) {
      const others = DELIMITERS.filter((other) => other !== delimiter);
      const isTorn = fields.some((field) => others.some((other) => tears(field, other)));
      if (fields.length > 1 && !isTorn) rowsByWidth.set(fields.length, (rowsByWidth.get(fields.length) ?? 0) + 1);
    }
    return Math.max(0, ...[...rowsByWidth].map(([width, rows]) => rows + 1 - 1 / width));
  };
  const fits = DELIMITERS.map(fit);
  return DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',';
}

/** A sheet that is styled down to its last row is saved with a million empty ones. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t \r\n'.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

function rowOf(fields: readonly string[], number: number, file: string, budget: Budget): Row {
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
  return { number, cells };
}

/** The rows that hold something, or the number of the row that could not be parsed. */
function parseRows(text: string, file: string, options: Options): { rows: Row[] } | { badRow: number } {
  const budget = new Budget(file);
  const rows: Row[] = [];
  let number = 0;
  const addRow = (fields: string[]): null => {
    number += 1;
    const row = rowOf(fields, number, file, budget);
    if (row.cells.size > 0) rows.push(row);
    return null;
  };
  try {
    // For each row of another length than the first, csv-parse makes an error and drops it.
    withoutStackTraces(() => parse(text, { ...LENIENT, ...options, on_record: addRow }));
    return { rows };
  } catch (error) {
    if (error instanceof CsvError) return { badRow: number + 1 };
    throw error;
  }
}

export function readCsv(whole: string, file: string): Sheet {
  const [separatorLine = '', stated] = /^"?sep=(.)"?[ \t]*(?:\r\n|\n|\r)/i.exec(whole) ?? [];
  const text = withoutEmptyEnd(whole.slice(separatorLine.length));
  return readDelimited(text, file, stated ?? detectDelimiter(text));
}

/** Reads one column, whose commas are part of its sentences. No text file holds NUL, so that splits no line. */
export const readList = (text: string, file: string): Sheet => readDelimited(withoutEmptyEnd(text), file, '\0');

function readDelimited(text: string, file: string, delimiter: string): Sheet {
  // Trimming allows spaces around a quoted field, but not an unquoted one that starts with a quotation.
  const trimmed = parseRows(text, file, { delimiter, trim: true });
  const parsed = 'rows' in trimmed ? trimmed : parseRows(text, file, { delimiter });
  if ('badRow' in parsed) {
    const message =
      'A quoted cell in this row is never closed. The file may be cut short: ask for it to be sent again.';
    refuse('unreadable-file', { file, line: parsed.badRow }, message);
  }
  return plainSheet(file, '', parsed.rows);
}

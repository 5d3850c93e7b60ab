import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { questionsOf } from '../../../src/bank/bank.js';
import { parseResponse } from '../../../src/forms/read-response.js';
import { loadBank, readResponse, renderForm, score } from '../../../src/index.js';
import { cellXml, csv, letters, workbook } from '../../spreadsheet/build.js';
import { ROOT } from '../../support/files.js';

// Fills forms as a vendor would: by what they show, as independent readers see it.

export const RELEASED = join(ROOT, 'test/released/0.1.0/sheet-form');
export const bank = await loadBank(join(RELEASED, 'bank'));
export const sample = await readResponse(join(RELEASED, 'response.yaml'));
const context = { buyer_secret: 'no' };
const questions = new Map(questionsOf(bank).map((question) => [question.id, question]));

export const blankForm = (format, options = {}) => renderForm(bank, { format, context, ...options });
export const resultOf = (response) => score(bank, response, { context, asOf: '2026-12-01' });
export const scoreFile = async (bytes) => resultOf(await parseResponse(bytes, 'returned'));
export const questionIn = (result, id) => result.questions.find((question) => question.id === id);

/** The rows of each sheet, by its name. */
export async function gridsOf(bytes) {
  if (bytes[0] !== 0x50) return { csv: parse(Buffer.from(bytes), { bom: true }) };
  const sheets = await readExcelFile(Buffer.from(bytes), { trim: false });
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

/** A new file of the same format, as another program would save it. */
export const saved = (grids) => (grids.csv ? Buffer.from(csv(grids.csv)) : workbook(grids));

/** Types into the row that has `key` as its ID or code. */
export function type(grids, key, cells) {
  for (const rows of Object.values(grids)) {
    const header = rows.find((row) => row.includes('ID'));
    const row =
      header && rows.find((each) => each[header.indexOf('ID')] === key || each[header.indexOf('Code')] === key);
    if (!row) continue;
    for (const [heading, value] of Object.entries(cells)) row[header.indexOf(heading)] = value;
    return grids;
  }
  throw new Error(`The form has no row ${key}`);
}

const STATUSES = { dont_know: "Don't know", not_applicable: 'Not applicable', declined: 'Declined' };

function shown(value, field, isCsv) {
  if (field.options.length > 0)
    return field.options.flatMap(({ id, label }) => ([value].flat().includes(id) ? label : [])).join('\n');
  if (field.type === 'date' && !isCsv) return new Date(value);
  return field.type === 'number' && isCsv ? value.toFixed(4) : value;
}

function fillTable(grids, question, rows) {
  const sheet = grids[question.code];
  for (const [index, row] of rows.entries()) {
    const cells = question.columns.map((column) => (column.id in row ? shown(row[column.id], column, !sheet) : null));
    if (sheet) sheet[2 + index] = cells;
    else
      for (const [at, { id }] of question.columns.entries())
        type(grids, `${question.code}[${index + 1}].${id}`, { Answer: cells[at] });
  }
}

export function fill(grids, { vendor, service, attestation, answers }) {
  for (const [id, value] of Object.entries({ vendor, service, ...attestation }))
    type(grids, `_${id}`, { Answer: value });
  for (const [id, entry] of Object.entries(answers)) {
    const question = questions.get(id);
    const { value, status, comment } = typeof entry === 'object' && !Array.isArray(entry) ? entry : { value: entry };
    type(grids, id, { Comment: comment, 'No answer because': STATUSES[status] });
    if (value === undefined) continue;
    if (question.type === 'table') fillTable(grids, question, value);
    else if (question.type === 'multi_choice' && !grids.csv)
      for (const option of value) type(grids, `${id}.${option}`, { Answer: 'Yes' });
    else type(grids, id, { Answer: shown(value, question, Boolean(grids.csv)) });
  }
  return grids;
}

export const filled = async (format, response = sample, options = {}) =>
  fill(await gridsOf(await blankForm(format, options)), response);

/** Writes the grids' new values into the empty cells of the workbook itself, which keeps its styles and rules. */
export function inPlace(bytes, grids) {
  const parts = unzipSync(bytes);
  for (const [index, rows] of Object.values(grids).entries()) {
    const path = `xl/worksheets/sheet${index + 1}.xml`;
    const values = new Map(rows.flatMap((row, at) => row.map((value, column) => [letters(column) + (at + 1), value])));
    const xml = strFromU8(parts[path]).replace(/<c r="(\w+)" (s="\d+")\/>/g, (empty, reference, style) => {
      const cell = cellXml(values.get(reference), reference);
      return cell ? cell.replace(/^<c (r="\w+") (s="\d+")?/, `<c $1 ${style} `) : empty;
    });
    parts[path] = strToU8(xml);
  }
  return zipSync(parts);
}

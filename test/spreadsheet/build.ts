import { strToU8, zipSync } from 'fflate';

// Writes workbooks as other programs do, with none of the product's code.

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';

/** The number of each style in `workbook`. */
export const STYLE = { date: 1, percent: 2, twoDecimals: 3, germanDate: 4, days: 5, time: 6 };
const STYLES = `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="[$-407]dd\\.mm\\.yyyy"/>
<numFmt numFmtId="165" formatCode="0&quot; days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
<cellXfs>${[0, 14, 10, 2, 164, 165, 20].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;

export const xmlText = (text) =>
  text
    .replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]/giu, (c) => `_x${c.charCodeAt(0).toString(16).padStart(4, '0')}_`)
    .replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

export const letters = (index) =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** A formula with the result that was saved for it, if any. */
export const formula = (result) => ({ formula: 'Elsewhere!A1', result });

/** From a text, number, boolean, Date, `formula(…)`, or `{ attributes, xml }` to be written as it is. */
export function cellXml(value, reference) {
  const cell = (attributes, xml) => `<c r="${reference}" ${attributes}>${xml}</c>`;
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return cell('t="inlineStr"', `<is><t xml:space="preserve">${xmlText(value)}</t></is>`);
  if (typeof value === 'number') return cell('', `<v>${value}</v>`);
  if (typeof value === 'boolean') return cell('t="b"', `<v>${Number(value)}</v>`);
  if (value instanceof Date) return cell(`s="${STYLE.date}"`, `<v>${value.getTime() / 86_400_000 + 25_569}</v>`);
  if (!value.formula) return cell(value.attributes ?? '', value.xml);
  const saved = value.result === undefined ? '' : `<v>${xmlText(String(value.result))}</v>`;
  return cell(typeof value.result === 'string' ? 't="str"' : '', `<f>${value.formula}</f>${saved}`);
}

function sheetXml({ rows = [], merges = [], lists = {}, before = '', after = '' }) {
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, at) => cellXml(value, letters(at) + (row + 1))).join('')}</row>`,
  );
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  const validations = Object.entries(lists)
    .map(
      ([range, source]) =>
        `<dataValidation type="list" sqref="${range}"><formula1>${xmlText(source)}</formula1></dataValidation>`,
    )
    .join('');
  return `<worksheet ${MAIN}>${before}<sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells>
<dataValidations>${validations}</dataValidations>${after}</worksheet>`;
}

/** `sheets` has, for each name, its rows or `{ rows, merges, lists, hidden, xml }`. `parts` adds or replaces files. */
export function workbook(sheets, { strings = '', properties = '', names = '', parts = {} } = {}) {
  const all = Object.entries(sheets).map(([name, sheet]) => ({
    name,
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  const relation = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const relations = (xml) => `<Relationships xmlns="${PACKAGE}/relationships">${xml}</Relationships>`;
  const listed = all.map(
    ({ name, hidden }, at) =>
      `<sheet name="${xmlText(name)}" sheetId="${at + 1}" ${hidden ? 'state="hidden"' : ''} r:id="s${at}"/>`,
  );
  const files = {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>`,
    '_rels/.rels': relations(relation('w', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><workbookPr ${properties}/><sheets>${listed.join('')}</sheets><definedNames>${names}</definedNames></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      all.map((_, at) => relation(`s${at}`, 'worksheet', `/xl/worksheets/s${at}.xml`)).join('') +
        relation('t', 'sharedStrings', 'sharedStrings.xml') +
        relation('y', 'styles', 'styles.xml'),
    ),
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings}</sst>`,
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(all.map((sheet, at) => [`xl/worksheets/s${at}.xml`, sheet.xml ?? sheetXml(sheet)])),
    ...parts,
  };
  const bytes = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(bytes), { level: 1 });
}

export const csv = (rows, delimiter = ',') =>
  rows
    .map((row) =>
      row.map((cell) => (/["\r\n,;\t|]/.test(cell ?? '') ? `"${cell.replaceAll('"', '""')}"` : (cell ?? ''))),
    )
    .map((row) => `${row.join(delimiter)}\n`)
    .join('');

/** The first diagnostic of a refusal. */
export const refusal = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It was not refused')),
    (error) => error.diagnostics?.[0] ?? Promise.reject(error),
  );

import type { Sheet } from './sheet.js';

// A spreadsheet program runs text that starts like a formula, so a CSV file has such text behind an apostrophe. Text
// that already has apostrophes there gets one more, which makes taking one off again exact.
const LIKE_A_FORMULA = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

export const escapeFormula = (text: string): string => (LIKE_A_FORMULA.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string): string =>
  text.startsWith("'") && LIKE_A_FORMULA.test(text) ? text.slice(1) : text;

/** For a sheet that was a CSV file: a spreadsheet program keeps the apostrophes as part of the text. */
export function unescapeFormulas(sheet: Sheet): Sheet {
  const rows = sheet.rows.map(({ number, cells }) => ({
    number,
    cells: new Map([...cells].map(([column, cell]) => [column, { ...cell, text: unescapeFormula(cell.text) }])),
  }));
  return { ...sheet, rows };
}

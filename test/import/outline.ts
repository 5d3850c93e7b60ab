import { outlineQuestionnaire } from '../../src/import/outline-questionnaire.js';
import { plainSheet } from '../../src/spreadsheet/sheet.js';

/** A sheet from one text: a line for each row, and `|` between its cells. */
export function sheetOf(text, name = '', more = {}) {
  const rows = text.split('\n').map((line, at) => {
    const place = { file: 'theirs', sheet: name, row: at + 1, kind: 'text', isFormula: false };
    const cells = line.split('|').map((cell, index) => ({ ...place, column: index + 1, text: cell.trim() }));
    return { number: at + 1, cells: new Map(cells.filter((cell) => cell.text).map((cell) => [cell.column, cell])) };
  });
  return {
    ...plainSheet(
      'theirs',
      name,
      rows.filter(({ cells }) => cells.size > 0),
    ),
    ...more,
  };
}

/** The outline of some sheets, with each answer in a word: `yes?` is proposed, `!` is unclear and `-` is blank. */
export function outlined(sheets, mapping = {}) {
  const all = [sheets].flat().map((sheet) => (typeof sheet === 'string' ? sheetOf(sheet) : sheet));
  const { outline, questions, warnings } = outlineQuestionnaire(all, mapping);
  const inWords = ({ answer, isUnclear }) =>
    isUnclear ? '!' : (answer.status ?? answer.value ?? (answer.proposed ? `${answer.proposed}?` : '-'));
  return {
    outline,
    questions,
    warnings,
    answers: questions.map(inWords),
    types: questions.map(({ type }) => type),
    doubts: outline.doubts.map(({ message }) => message),
    unread: outline.unread.map(({ message }) => message),
  };
}

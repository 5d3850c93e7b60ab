import { fold } from '../../base/spellings.js';
import { type Cell, columnName, firstRowFrom, type Row, textAt } from '../../spreadsheet/sheet.js';
import type { AnswerKinds, Vocabulary } from '../words/answer-kinds.js';
import { isEmptyBox, readMark, tickedIn } from '../words/marks.js';
import { hasQuestionMark, isPlaceholder, type Phrases } from '../words/phrases.js';
import { asksSomething, isRule } from '../words/wording.js';
import { headingOf } from './header.js';
import { answerMarkedBy, type Table } from './table.js';

/** A formula that copies an empty cell gives 0, so such a cell counts as empty. */
export const hasContent = (cell: Cell | undefined): cell is Cell =>
  cell !== undefined && !(cell.isFormula && cell.text === '0');

/** Reads a column, in which a cell that is merged down over several rows counts for each of them. */
export function columnReader({ sheet }: Table, column: number): (row: Row) => Cell | undefined {
  const tall = sheet.merges
    .filter(({ left, top, bottom }) => left === column && bottom > top)
    .map(({ top, bottom }) => ({ number: top, bottom }))
    .sort((a, b) => a.number - b.number);
  return (row) => {
    const merge = tall[firstRowFrom(tall, row.number + 1) - 1];
    const first = merge && merge.bottom >= row.number ? sheet.rows[firstRowFrom(sheet.rows, merge.number)] : row;
    return first?.cells.get(column);
  };
}

/** The answers in a table's only answer column: its text, or each ticked box of `☒ Yes ☐ No`. */
function writtenAnswers(cells: readonly Cell[], question: string, kinds: AnswerKinds): Cell[] {
  const isPrompt = (text: string) =>
    isPlaceholder(text, question) || isRule(text) || Array.isArray(kinds.namedBy(text));
  return cells
    .filter(({ text }) => text === '' || !isPrompt(text.trim()))
    .flatMap((cell) => tickedIn(cell.text)?.map((text) => ({ ...cell, text })) ?? cell);
}

/** The answer that a cell under Yes, No or the like gives. Anything but a mark stays as typed, after the heading. */
function markedAnswer(cell: Cell, table: Table, phrases: Phrases): Cell | undefined {
  if (isEmptyBox(cell.text)) return undefined;
  const heading = answerMarkedBy(table, cell.column) ?? '';
  const meaning = phrases.meaningOf(cell.text);
  if (meaning && meaning === phrases.meaningOf(heading)) return { ...cell, text: heading };
  const isTicked = readMark(cell.text);
  if (isTicked === false) return undefined;
  return { ...cell, kind: 'text', text: isTicked ? heading : `${heading}: ${cell.text.trim()}` };
}

export function answerReader(table: Table, { phrases, kinds }: Vocabulary): (row: Row, question: string) => Cell[] {
  const readers = table.answers.map((column) => columnReader(table, column));
  const hasMarks = table.answers.some((column) => answerMarkedBy(table, column) !== undefined);
  return (row, question) => {
    const cells = readers.map((read) => read(row)).filter(hasContent);
    if (!hasMarks) return writtenAnswers(cells, question, kinds);
    return cells.flatMap((cell) => markedAnswer(cell, table, phrases) ?? []);
  };
}

export function commentsIn(row: Row, { comments, header }: Table): string[] {
  return comments.flatMap((column) => {
    const cell = row.cells.get(column);
    if (!hasContent(cell) || cell.text === '' || isRule(cell.text) || isPlaceholder(cell.text.trim(), '-')) return [];
    const heading = headingOf(header, column).replace(/ ?\(.*\)$/, '') || `Column ${columnName(column)}`;
    return comments.length > 1 ? `${heading}: ${cell.text.trim()}` : cell.text.trim();
  });
}

/** Some sheets repeat their header above each section. */
export function repeatsHeader(row: Row, { header, question, answers, comments }: Table, phrases: Phrases): boolean {
  const isRepeated = (column: number) => {
    const heading = header.row ? textAt(header.row, column) : '';
    return heading !== '' && heading.length < 200 && fold(textAt(row, column).slice(0, 200)) === fold(heading);
  };
  const isMarks = (column: number) => fold(textAt(row, column)) === fold(headingOf(header, column));
  // A row with Yes under Yes and No under No repeats the header, unless it asks a question: then it answers twice.
  if (answers.length > 1 && answers.every(isMarks) && !hasQuestionMark(textAt(row, question))) return true;
  // The title of a section may stand in place of the heading of the questions.
  const isTitled = !header.roles.has(question) && answers.length === 1 && !asksSomething(textAt(row, question));
  const heading = headingOf(header, answers[0] ?? 0);
  if (isTitled && answers.every(isRepeated) && !phrases.verdictOf(heading) && !phrases.meaningOf(heading)) return true;
  return isRepeated(question) || (!row.cells.has(question) && [...answers, ...comments].some(isRepeated));
}

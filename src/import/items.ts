import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { fold } from '../base/spellings.js';
import { quote } from '../base/words.js';
import { type Cell, columnName, firstRowFrom, placeOf, type Row, textAt } from '../spreadsheet/sheet.js';
import { headingOf } from './header.js';
import { isEmptyBox, readMark, tickedIn } from './marks.js';
import { hasQuestionMark, isCode, isPlaceholder, isSentence, isTitle, type Phrases } from './phrases.js';
import type { Table } from './table.js';

/** One question as a sheet has it. */
export interface Item {
  readonly table: Table;
  readonly row: Row;
  /** Empty when it has none. */
  readonly code: string;
  readonly text: string;
  readonly section: string;
  /** A mark stands as the heading that it is under. More than one cell is more than one answer. */
  readonly answers: readonly Cell[];
  readonly comments: readonly string[];
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The same for every way of spacing a code. */
export const codeKey = (code: string): string => code.replace(/\s/g, '').toUpperCase();

/** A formula that copies an empty cell gives 0. */
const hasContent = (cell: Cell | undefined): cell is Cell =>
  cell !== undefined && !(cell.isFormula && cell.text === '0');

/** Reads a column, where a cell that is merged down over several rows speaks for each. */
function columnReader({ sheet }: Table, column: number): (row: Row) => Cell | undefined {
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

function answerReader(table: Table, phrases: Phrases): (row: Row, question: string) => Cell[] {
  const readers = table.answers.map((column) => columnReader(table, column));
  return (row, question) => {
    const cells = readers.map((read) => read(row)).filter(hasContent);
    if (readers.length === 1) {
      return cells
        .filter(({ text }) => !isPlaceholder(text.trim(), question) || text === '')
        .flatMap((cell) => tickedIn(cell.text)?.map((text) => ({ ...cell, text })) ?? cell);
    }
    return cells.flatMap((cell) => {
      if (isEmptyBox(cell.text)) return [];
      const heading = headingOf(table.header, cell.column);
      const meaning = phrases.meaningOf(cell.text);
      if (meaning && meaning === phrases.meaningOf(heading)) return { ...cell, text: heading };
      const isTicked = readMark(cell.text);
      if (isTicked === false) return [];
      return { ...cell, kind: 'text' as const, text: isTicked ? heading : `${heading}: ${cell.text.trim()}` };
    });
  };
}

function commentsIn(row: Row, { comments, header }: Table): string[] {
  return comments.flatMap((column) => {
    const cell = row.cells.get(column);
    if (!hasContent(cell) || cell.text === '') return [];
    const heading = headingOf(header, column).replace(/ ?\(.*\)$/, '') || `Column ${columnName(column)}`;
    return comments.length > 1 ? `${heading}: ${cell.text.trim()}` : cell.text.trim();
  });
}

/** Some sheets repeat their header above each section. */
function repeatsHeader(row: Row, { header, question, answers, comments }: Table): boolean {
  const isRepeated = (column: number) => {
    const heading = header.row ? textAt(header.row, column) : '';
    return heading !== '' && heading.length < 200 && fold(textAt(row, column).slice(0, 200)) === fold(heading);
  };
  const isMarks = (column: number) => fold(textAt(row, column)) === fold(headingOf(header, column));
  // Yes under Yes and also No under No is an answer given twice only where a question is asked.
  if (answers.length > 1 && answers.every(isMarks) && !hasQuestionMark(textAt(row, question))) return true;
  return isRepeated(question) || (!row.cells.has(question) && [...answers, ...comments].some(isRepeated));
}

const IS_SUM = /^(?:(?:sub|grand |overall )?total(?: score| weight| points)?|summe|gesamt)[ :]*$/i;

/** The questions of a table. What looks like an answer and belongs to none is reported in `warnings`. */
export function readItems(table: Table, phrases: Phrases, warnings: Diagnostic[]): Item[] {
  const { sheet, question, top } = table;
  const answersIn = answerReader(table, phrases);
  const wide = new Set(
    sheet.merges.flatMap(({ top, left, right }) => (left <= question && right > question ? top : [])),
  );
  const questionOver = columnReader(table, question);
  const items: (Item & { answers: Cell[]; comments: string[] })[] = [];
  let section = '';
  let lastRow = 0;

  for (const [index, row] of sheet.rows.entries()) {
    const code = oneLine(textAt(row, table.code));
    const text = oneLine(textAt(row, question));
    const isHeader = row.number === top || row.number === table.header.row?.number || repeatsHeader(row, table);
    if (isHeader) {
      // Where the column of codes has no heading, its place in the header names the section.
      if (table.header.roles.get(table.code ?? 0) !== 'code' && !row.cells.has(question) && code)
        section = code.replace(/ - .*/, '');
      else if (table.answers.length > 1 && !table.header.roles.has(question) && isTitle(text) && !table.section)
        section = text;
      continue;
    }
    if (row.number > (table.header.row?.number ?? 0) && row.number < top) continue;
    const answers = answersIn(row, text);
    const comments = commentsIn(row, table);
    const isFilled = answers.length + comments.length > 0;
    const isAbove = row.number < top;
    const named = oneLine(textAt(row, table.section).split('\n')[0] ?? '');
    if (named && !isAbove) section = named;

    const above = items.at(-1);
    if (above && !row.cells.has(question) && questionOver(row)?.row === above.row.number) {
      // The question's cell is merged down over this row, so what the row holds is about it.
      above.answers.push(...answers.filter((cell) => cell.row === row.number));
      above.comments.push(...comments);
      lastRow = row.number;
      continue;
    }
    if (!row.cells.has(question)) {
      const alone = [...row.cells.values()].find(({ column }) => column < question);
      const title = !isFilled && table.section === undefined && alone ? oneLine(alone.text) : '';
      if (isTitle(title) && !isCode(title)) section = title;
      const own = answers.find((cell) => cell.row === row.number);
      const continued = lastRow === row.number - 1 && !own ? above : undefined;
      const stray = own ?? table.comments.map((column) => row.cells.get(column)).find(hasContent);
      if (continued && comments.length > 0) {
        continued.comments.push(...comments);
        lastRow = row.number;
      } else if (stray?.text && !isAbove) {
        const message = `${quote(stray.text)} was not read, because its row has no question. If it is an answer, move it to its place.`;
        warnings.push(diagnostic('unread-cell', placeOf(stray), message));
      }
      continue;
    }
    if (isAbove && !(isCode(code) && /^\p{Lu}.*-/u.test(code)) && !answers.some((cell) => phrases.isYesOrNo(cell.text)))
      continue;

    // Where both are formulas with no saved result, the row is at most a copy of another.
    if (code === '' && text === '' && answers.every(({ isFormula }) => isFormula)) continue;

    if (code === '' && IS_SUM.test(text)) continue;

    const next = sheet.rows[index + 1];
    const headsCodes = code !== '' && next && textAt(next, table.code).startsWith(`${code.replace(/\.0?$/, '')}.`);
    // A requirement that was added between two others, and never numbered, must not leave the maximum by going unanswered.
    const isBetween = lastRow === row.number - 1 && next?.number === row.number + 1 && next.cells.has(question);
    const isAdded = isBetween && !table.asks && isSentence(text) && !wide.has(row.number);
    const lacksCode =
      code === '' && !isAdded && (table.code !== undefined || wide.has(row.number) || (table.asks && isTitle(text)));
    if (!isFilled && !hasQuestionMark(text) && ((headsCodes && isTitle(text)) || lacksCode)) {
      if (isTitle(text) && table.section === undefined) section = text;
      continue;
    }
    items.push({ table, row, code, text, section: section || sheet.name, answers, comments });
    lastRow = row.number;
    // One more is enough to have the file refused, if this turns out to be a sheet that is needed.
    if (items.length > LIMITS.questions) break;
  }
  return items;
}

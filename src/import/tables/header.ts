import { type Row, type Sheet, textAt } from '../../spreadsheet/sheet.js';
import { type Role, roleOf } from '../words/headings.js';
import { isEmptyBox } from '../words/marks.js';
import { hasQuestionMark, isCode, isProse, isSentence, type Phrases } from '../words/phrases.js';

export interface Header {
  /** Absent when the sheet starts with its first question. */
  readonly row?: Row;
  /** By column. Empty when no heading is in a language that is known. */
  readonly roles: ReadonlyMap<number, Role>;
  /** The row that has Yes and No as headings: the header, or one just below it. */
  readonly marks?: Row;
}

/** A header is near the top of its sheet, though pages of instructions may come before it. */
const ROWS_SEARCHED = 300;
const CELLS_SEARCHED = 100;

const textsOf = ({ cells }: Row): string[] =>
  [...cells.values()].slice(0, CELLS_SEARCHED).map(({ text }) => text.trim());

export function rolesIn({ cells }: Row): Map<number, Role> {
  return new Map(
    [...cells].slice(0, CELLS_SEARCHED).flatMap(([column, { text }]) => {
      const role = roleOf(text);
      return role ? [[column, role] as const] : [];
    }),
  );
}

export function hasMarkHeadings(row: Row, phrases: Phrases): boolean {
  const meanings = textsOf(row).map((text) =>
    isEmptyBox(text) ? undefined : (phrases.meaningOf(text) ?? phrases.verdictOf(text)),
  );
  return meanings.includes('yes') && meanings.includes('no') && !textsOf(row).some(isQuestion);
}

/** A Yes and a No that each stand under a heading of their own are answers, not more headings. */
function isAnswered(row: Row, header: Row, phrases: Phrases): boolean {
  const answered = [...row.cells.values()].filter(({ text }) => phrases.isYesOrNo(text) || phrases.verdictOf(text));
  const headings = answered.map(({ column }) => textAt(header, column));
  return row.number !== header.number && !headings.includes('') && new Set(headings).size === headings.length;
}

const isQuestion = (text: string): boolean => hasQuestionMark(text) && isProse(text);

function holdsQuestion(row: Row, phrases: Phrases): boolean {
  if (hasMarkHeadings(row, phrases)) return false;
  const texts = textsOf(row);
  // In the first cell, "No." is the heading of the numbers and not an answer.
  return (
    texts.some(isQuestion) ||
    (texts.some(isProse) && texts.some((text, at) => isCode(text) || (at > 0 && phrases.isYesOrNo(text))))
  );
}

/** A header that is repeated above each section starts at the first of them, and has the headings of them all. */
function mergeRepeatedHeaders(header: Row, rows: readonly Row[]): Row {
  const roles = [...rolesIn(header)];
  const [column] = roles.find(([, role]) => role === 'answer') ?? [];
  if (column === undefined) return header;
  const repeats = rows.filter((row) => textAt(row, column) === textAt(header, column));
  const [first = header] = repeats;
  const headings = repeats.flatMap((row) => [...row.cells].filter(([at, { text }]) => at > column && roleOf(text)));
  return { number: first.number, cells: new Map([...headings, ...header.cells, ...first.cells]) };
}

/** How many kinds of known heading a row has; 0 for a row that cannot be the header. */
function headingKindsIn(row: Row, phrases: Phrases): number {
  const roles = new Set(rolesIn(row).values());
  if (!roles.has('question') && !roles.has('answer')) return 0;
  const texts = textsOf(row);
  const hasMarks = hasMarkHeadings(row, phrases);
  const startsWithCode = texts.slice(0, 2).some((text) => isCode(text) && !roleOf(text));
  const holdsAnswer = !hasMarks && texts.some((text) => phrases.meaningOf(text) === 'yes');
  const hasQuestionThatSoundsLikeHeading = texts.some((text) => isQuestion(text) && roleOf(text) !== undefined);
  return startsWithCode || holdsAnswer || hasQuestionThatSoundsLikeHeading ? 0 : roles.size + Number(hasMarks);
}

/** The last row of several cells above the first question, for a sheet whose headings are not known. */
function rowAboveQuestions(rows: readonly Row[], phrases: Phrases): Row | undefined {
  const isQuestionRow = (row: Row) => holdsQuestion(row, phrases);
  const first = rows.findIndex((row) => row.cells.size > 1 && isQuestionRow(row));
  const above = rows.slice(0, first < 0 ? Math.max(1, rows.findIndex(isQuestionRow)) : first);
  // With no header, the first requirements may be unanswered. A sentence in the questions' column gives them away.
  const questionColumn = [...(rows[first]?.cells.values() ?? [])].find(({ text }) => isProse(text))?.column;
  return above.findLast((row) => row.cells.size > 1 && !isQuestionRow(row) && !isSentence(textAt(row, questionColumn)));
}

/** The first row with the most kinds of known heading, if it has at least two, else the row above the questions. */
function headerRowIn(rows: readonly Row[], phrases: Phrases): Row | undefined {
  const kinds = rows.map((row) => headingKindsIn(row, phrases));
  const best = rows[kinds.indexOf(Math.max(2, ...kinds))];
  return best ? mergeRepeatedHeaders(best, rows) : rowAboveQuestions(rows, phrases);
}

export function findHeader(sheet: Sheet, phrases: Phrases, stated: number | undefined): Header {
  if (stated === 0) return { roles: new Map() };
  const proposed = headerRowIn(sheet.rows.slice(0, ROWS_SEARCHED), phrases);
  const row =
    stated === undefined || stated === proposed?.number
      ? proposed
      : (sheet.rows.find(({ number }) => number === stated) ?? { number: stated, cells: new Map() });
  if (!row) return { roles: new Map() };
  const marks = sheet.rows
    .filter(({ number }) => number >= row.number)
    .slice(0, 3)
    .find(
      (candidate) =>
        hasMarkHeadings(candidate, phrases) && !textsOf(candidate).some(isCode) && !isAnswered(candidate, row, phrases),
    );
  return { row, roles: rolesIn(row), marks };
}

/** A column's heading on one line; under a heading that spans the columns of marks, its own. */
export const headingOf = ({ row, marks }: Header, column: number): string =>
  ((marks && textAt(marks, column)) || (row ? textAt(row, column) : '')).slice(0, 200).replace(/\s+/g, ' ');

export const answerHeadedColumns = ({ roles }: Header): number[] =>
  [...roles].flatMap(([column, role]) => (role === 'answer' ? column : []));

import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { quote } from '../base/words.js';
import { type Cell, placeOf, type Row, textAt } from '../spreadsheet/sheet.js';
import { answerReader, columnReader, commentsIn, hasContent, repeatsHeader } from './item-cells.js';
import { hasQuestionMark, isCode, isSentence, isTitle, type Phrases } from './phrases.js';
import type { Table } from './table.js';

/** One question as a sheet has it. */
export interface Item {
  readonly table: Table;
  readonly row: Row;
  /** Empty when it has none. */
  readonly code: string;
  readonly text: string;
  readonly section: string;
  /** A mark has the text of the heading above it. Several cells mean that the row gives several answers. */
  readonly answers: readonly Cell[];
  readonly comments: readonly string[];
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A key under which codes match whatever their spacing and case. */
export const codeKey = (code: string): string => code.replace(/\s/g, '').toUpperCase();

const TOTAL_LABEL = /^(?:(?:sub|grand |overall )?total(?: score| weight| points)?|summe|gesamt)[ :]*$/i;

/** What one row holds in the table's columns. */
interface Line {
  readonly row: Row;
  readonly code: string;
  readonly text: string;
  readonly answers: Cell[];
  readonly comments: string[];
}

const isFilled = ({ answers, comments }: Line): boolean => answers.length + comments.length > 0;

/** Goes down a table row by row, and tells its questions from headers, section titles, notes and totals. */
class ItemReader {
  readonly items: (Item & Line)[] = [];
  readonly #table: Table;
  readonly #phrases: Phrases;
  readonly #warnings: Diagnostic[];
  readonly #answersIn: ReturnType<typeof answerReader>;
  readonly #questionCellOf: ReturnType<typeof columnReader>;
  /** The numbers of the rows in which the question's cell is merged with the next column, as titles often are. */
  readonly #wideRows: ReadonlySet<number>;
  #section = '';
  /** The number of the last row that belongs to the latest item. */
  #lastItemRow = 0;

  constructor(table: Table, phrases: Phrases, warnings: Diagnostic[]) {
    const { sheet, question } = table;
    this.#table = table;
    this.#phrases = phrases;
    this.#warnings = warnings;
    this.#answersIn = answerReader(table, phrases);
    this.#questionCellOf = columnReader(table, question);
    this.#wideRows = new Set(
      sheet.merges.flatMap(({ top, left, right }) => (left <= question && right > question ? top : [])),
    );
  }

  read(row: Row, next: Row | undefined): void {
    const table = this.#table;
    const code = oneLine(textAt(row, table.code));
    const text = oneLine(textAt(row, table.question));
    if (row.number === table.top || row.number === table.header.row?.number || repeatsHeader(row, table)) {
      this.#takeSectionFromHeader(row, code, text);
      return;
    }
    const isInsideHeader = row.number > (table.header.row?.number ?? 0) && row.number < table.top;
    if (isInsideHeader) return;

    const section = oneLine(textAt(row, table.section).split('\n')[0] ?? '');
    if (section && !this.#isAboveHeader(row)) this.#section = section;
    const line = { row, code, text, answers: this.#answersIn(row, text), comments: commentsIn(row, table) };
    if (!row.cells.has(table.question)) this.#readRowWithoutQuestion(line);
    else if (!this.#isIgnored(line)) this.#readQuestionOrTitle(line, next);
  }

  #isAboveHeader(row: Row): boolean {
    return row.number < this.#table.top;
  }

  /** Some sheets put a section's title in the header, in place of the heading of the codes or of the questions. */
  #takeSectionFromHeader(row: Row, code: string, text: string): void {
    const { header, question, answers, section, code: codeColumn = 0 } = this.#table;
    if (header.roles.get(codeColumn) !== 'code' && !row.cells.has(question) && code) {
      this.#section = code.replace(/ - .*/, '');
    } else if (answers.length > 1 && !header.roles.has(question) && isTitle(text) && !section) {
      this.#section = text;
    }
  }

  /** Such a row continues the item above it, starts a section, or holds an answer that has no question. */
  #readRowWithoutQuestion(line: Line): void {
    const { row, comments } = line;
    const previous = this.items.at(-1);
    const ownAnswers = line.answers.filter((cell) => cell.row === row.number);
    const isMergedWithPrevious = this.#questionCellOf(row)?.row === previous?.row.number;
    const addsOnlyComments = this.#lastItemRow === row.number - 1 && ownAnswers.length === 0 && comments.length > 0;
    if (previous && (isMergedWithPrevious || addsOnlyComments)) {
      previous.answers.push(...ownAnswers);
      previous.comments.push(...comments);
      this.#lastItemRow = row.number;
    } else if (isFilled(line)) this.#warnOfStray(row, ownAnswers);
    else this.#takeSectionFromLeft(row);
  }

  #takeSectionFromLeft({ cells }: Row): void {
    const { question, section } = this.#table;
    const title = oneLine([...cells.values()].find(({ column }) => column < question)?.text ?? '');
    if (section === undefined && isTitle(title) && !isCode(title)) this.#section = title;
  }

  #warnOfStray(row: Row, [answer]: readonly Cell[]): void {
    const stray = answer ?? this.#table.comments.map((column) => row.cells.get(column)).find(hasContent);
    if (!stray?.text || this.#isAboveHeader(row)) return;
    const message = `${quote(stray.text)} was not read, because its row has no question. If it is an answer, move it to its place.`;
    this.#warnings.push(diagnostic('unread-cell', placeOf(stray), message));
  }

  /** Whether a row is an instruction above the header, a total, or only formulas that have no saved result. */
  #isIgnored({ row, code, text, answers }: Line): boolean {
    if (this.#isAboveHeader(row)) {
      const hasQuestionCode = isCode(code) && /^\p{Lu}.*-/u.test(code);
      if (!hasQuestionCode && !answers.some((cell) => this.#phrases.isYesOrNo(cell.text))) return true;
    }
    if (code !== '') return false;
    return TOTAL_LABEL.test(text) || (text === '' && answers.every(({ isFormula }) => isFormula));
  }

  #readQuestionOrTitle(line: Line, next: Row | undefined): void {
    const table = this.#table;
    if (!this.#isTitleOrNote(line, next)) {
      this.items.push({ table, section: this.#section || table.sheet.name, ...line });
      this.#lastItemRow = line.row.number;
    } else if (isTitle(line.text) && table.section === undefined) this.#section = line.text;
  }

  #isTitleOrNote(line: Line, next: Row | undefined): boolean {
    const { row, code, text } = line;
    const table = this.#table;
    if (isFilled(line) || hasQuestionMark(text)) return false;
    if (code !== '') {
      // Row 3 is a title if row 3.1 follows it.
      const nextCode = next ? textAt(next, table.code) : '';
      return isTitle(text) && nextCode.startsWith(`${code.replace(/\.0?$/, '')}.`);
    }
    if (this.#wideRows.has(row.number)) return true;
    return !this.#isInsertedRequirement(line, next) && (table.code !== undefined || (table.asks && isTitle(text)));
  }

  /** A requirement that was added between two others without a number must count, even when it is unanswered. */
  #isInsertedRequirement({ row, text }: Line, next: Row | undefined): boolean {
    const { question, asks } = this.#table;
    const isBetweenItems =
      this.#lastItemRow === row.number - 1 && next?.number === row.number + 1 && next.cells.has(question);
    return isBetweenItems && !asks && isSentence(text);
  }
}

/** The questions of a table. What looks like an answer and belongs to none is reported in `warnings`. */
export function readItems(table: Table, phrases: Phrases, warnings: Diagnostic[]): Item[] {
  const { rows } = table.sheet;
  const reader = new ItemReader(table, phrases, warnings);
  for (const [index, row] of rows.entries()) {
    reader.read(row, rows[index + 1]);
    // One item past the limit is enough to have the file refused, if this sheet turns out to be needed.
    if (reader.items.length > LIMITS.questions) break;
  }
  return reader.items;
}

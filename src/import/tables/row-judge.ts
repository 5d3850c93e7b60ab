import { type Cell, type Row, textAt } from '../../spreadsheet/sheet.js';
import { isCode, isSentence, isTitle, type Phrases } from '../words/phrases.js';
import {
  asksSomething,
  isDetailLabel,
  isExample,
  isMarkedAsTitle,
  isStatement,
  isTotalLabel,
  isWordedAsQuestion,
} from '../words/wording.js';
import { repeatsHeader } from './item-cells.js';
import type { Table } from './table.js';

/** What one row holds in the table's columns. */
export interface Line {
  readonly row: Row;
  readonly code: string;
  readonly text: string;
  readonly answers: Cell[];
  readonly comments: string[];
}

export const isFilled = ({ answers, comments }: Line): boolean => answers.length + comments.length > 0;

export const isAboveHeader = (row: Row, { top }: Table): boolean => row.number < top;

interface Around {
  readonly next: Row | undefined;
  /** The row just above belongs to a question. */
  readonly followsItem: boolean;
  /** No question has come before it. */
  readonly isFirst: boolean;
}

/** Tells which rows are no questions, although they have something in the column of the questions. */
export class RowJudge {
  readonly #table: Table;
  readonly #phrases: Phrases;
  /** The numbers of the rows in which the question's cell is merged with the next column, as titles often are. */
  readonly #wideRows: ReadonlySet<number>;

  constructor(table: Table, phrases: Phrases) {
    const { sheet, question } = table;
    this.#table = table;
    this.#phrases = phrases;
    this.#wideRows = new Set(
      sheet.merges.flatMap(({ top, left, right }) => (left <= question && right > question ? top : [])),
    );
  }

  /** Whether a row is an instruction above the header, a total, or only formulas that have no saved result. */
  isIgnored({ row, code, text, answers }: Line): boolean {
    if (isAboveHeader(row, this.#table)) {
      const hasQuestionCode = isCode(code) && /^\p{Lu}.*-/u.test(code);
      const isAnswered = answers.some((cell) => this.#phrases.isYesOrNo(cell.text));
      if (!hasQuestionCode && !isAnswered) return !this.#isTitleAboveHeader(row, text);
    }
    if (isExample(code) || isExample(text)) return true;
    if (isCode(code)) return false;
    // A row just under the headings may say how to fill in each column.
    const isFirstWithoutCode = row.number === this.#table.top + 1 && this.#table.code !== undefined && code === '';
    if (isFirstWithoutCode && row.cells.size > 2 && answers.length === 0 && !asksSomething(text) && !isStatement(text))
      return true;
    const hasOnlyFigures =
      answers.every((cell) => cell.isFormula || !/\p{L}{3}/u.test(cell.text)) &&
      !answers.some((cell) => this.#phrases.meaningOf(cell.text));
    return (
      isTotalLabel(text, hasOnlyFigures) || (text === '' && code === '' && answers.every(({ isFormula }) => isFormula))
    );
  }

  /** A table's title may stand just above its headings, in the column of the questions. */
  #isTitleAboveHeader(row: Row, text: string): boolean {
    const isJustAbove = (this.#table.header.row?.number ?? 0) - row.number <= 2;
    return isJustAbove && row.cells.size === 1 && row === this.#table.sheet.rows[0] && row.number > 1 && isTitle(text);
  }

  isTitleOrNote(line: Line, around: Around): boolean {
    const { next } = around;
    const { row, code, text } = line;
    const table = this.#table;
    if (isFilled(line)) return false;
    if (isAboveHeader(row, this.#table) && code === '') return true;
    if (isWordedAsQuestion(text)) return false;
    if (code !== '') {
      // Row 3 is a title if row 3.1 follows it.
      const nextCode = next ? textAt(next, table.code) : '';
      return isTitle(text) && !asksSomething(text) && nextCode.startsWith(`${code.replace(/\.0?$/, '')}.`);
    }
    if (this.#wideRows.has(row.number) || this.#standsOverHeader(row, around)) return true;
    if (this.#isInsertedItem(line, around)) return false;
    if (table.code !== undefined) return true;
    // A list of questions with no headings may start by saying how to answer, and may have remarks behind a `#`.
    const isIntroduction = around.isFirst && table.asks && !table.header.row && !isStatement(text);
    if (row.cells.size === 1 && (isMarkedAsTitle(text) || isIntroduction) && !asksSomething(text)) return true;
    if (row.cells.size > 1 || !isTitle(text)) return false;
    return isMarkedAsTitle(text) || ((table.asks || table.requires) && !asksSomething(text) && !isStatement(text));
  }

  #standsOverHeader(row: Row, { next, followsItem }: Around): boolean {
    return (
      !followsItem && row.cells.size === 1 && next !== undefined && repeatsHeader(next, this.#table, this.#phrases)
    );
  }

  /** A requirement or a request that was added without a number must count, even when it is unanswered. */
  #isInsertedItem({ row, text }: Line, { next, followsItem }: Around): boolean {
    const { question, asks } = this.#table;
    if (!followsItem || /^(?:note|please (?:note|return|send)|thank)/i.test(text)) return false;
    // Such as "Status page:", which is a title only if something stands under it.
    if (text.endsWith(':') && this.#table.code === undefined && (!next || isDetailLabel(text))) return true;
    const isBetweenItems = next?.number === row.number + 1 && next.cells.has(question);
    return isStatement(text) || (isSentence(text) && (asksSomething(text) || (isBetweenItems && !asks)));
  }
}

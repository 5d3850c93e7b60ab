import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { quote } from '../base/words.js';
import { type Cell, placeOf, type Row, textAt } from '../spreadsheet/sheet.js';
import type { Vocabulary } from './answer-kinds.js';
import { isItemHeading } from './headings.js';
import { answerReader, columnReader, commentsIn, hasContent, repeatsHeader } from './item-cells.js';
import { isCode, isSentence, isTitle, type Phrases } from './phrases.js';
import type { StatedSheet } from './stated.js';
import type { Table } from './table.js';
import {
  asksSomething,
  isExample,
  isMarkedAsTitle,
  isRule,
  isStatement,
  isTotalLabel,
  isWordedAsQuestion,
} from './wording.js';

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

export type RowUse = 'header' | 'question' | 'section' | 'ignore';

/** A table with what was read from it. */
export interface ReadTable {
  readonly table: Table;
  readonly items: readonly Item[];
  readonly rows: ReadonlyMap<number, RowUse>;
  /** These name what looks like an answer and belongs to no question. */
  readonly warnings: readonly Diagnostic[];
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A key under which codes match whatever their spacing and case. */
export const codeKey = (code: string): string => code.replace(/\s/g, '').toUpperCase();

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
  readonly warnings: Diagnostic[] = [];
  readonly #table: Table;
  readonly #phrases: Phrases;
  readonly #answersIn: ReturnType<typeof answerReader>;
  readonly #questionCellOf: ReturnType<typeof columnReader>;
  /** The numbers of the rows in which the question's cell is merged with the next column, as titles often are. */
  readonly #wideRows: ReadonlySet<number>;
  #section = '';
  /** The number of the last row that belongs to the latest item. */
  #lastItemRow = 0;

  constructor(table: Table, vocabulary: Vocabulary) {
    const { sheet, question } = table;
    this.#table = table;
    this.#phrases = vocabulary.phrases;
    this.#answersIn = answerReader(table, vocabulary);
    this.#questionCellOf = columnReader(table, question);
    this.#wideRows = new Set(
      sheet.merges.flatMap(({ top, left, right }) => (left <= question && right > question ? top : [])),
    );
  }

  /** Reads a row as what the mapping states, or else as what it looks like, and says what that was. */
  read(row: Row, next: Row | undefined, stated: RowUse | undefined): RowUse {
    const table = this.#table;
    const code = oneLine(textAt(row, table.code));
    const text = oneLine(textAt(row, table.question));
    const firstText = () => oneLine([...row.cells.values()][0]?.text ?? '');
    if (stated === 'ignore') return stated;
    if (stated === 'section') return this.#startSection(text || firstText());
    const isHeader = row.number >= (table.header.row?.number ?? Infinity) && row.number <= table.top;
    if (!stated && (isHeader || repeatsHeader(row, table, this.#phrases))) {
      this.#takeSectionFromHeader(row, code, text);
      return 'header';
    }
    if (!stated && [...row.cells.values()].every((cell) => isRule(cell.text))) return 'ignore';

    const section = oneLine(textAt(row, table.section).split('\n')[0] ?? '');
    if (section && !this.#isAboveHeader(row)) this.#section = section;
    const line = { row, code, text, answers: this.#answersIn(row, text), comments: commentsIn(row, table) };
    if (!row.cells.has(table.question)) {
      return stated && !this.#continuesItem(line)
        ? this.#addItem({ ...line, text: firstText() })
        : this.#readRowWithoutQuestion(line);
    }
    if (stated) return this.#addItem(line);
    if (this.#isIgnored(line)) return 'ignore';
    if (!this.#isTitleOrNote(line, next)) return this.#addItem(line);
    return isTitle(text) && table.section === undefined ? this.#startSection(text) : 'ignore';
  }

  #addItem(line: Line): RowUse {
    const table = this.#table;
    this.items.push({ table, section: this.#section || table.sheet.name, ...line });
    this.#lastItemRow = line.row.number;
    return 'question';
  }

  #startSection(title: string): RowUse {
    this.#section = title;
    return 'section';
  }

  #isAboveHeader(row: Row): boolean {
    return row.number < this.#table.top;
  }

  /** Some sheets put a section's title in the header, in place of the heading of the codes or of the questions. */
  #takeSectionFromHeader(row: Row, code: string, text: string): void {
    const { header, question, answers, section, sheet, code: codeColumn = 0 } = this.#table;
    if (header.roles.get(codeColumn) !== 'code' && !row.cells.has(question) && code) {
      this.#section = code.replace(/ - .*/, '');
    } else if (header.roles.get(question) !== 'question' && isTitle(text) && !section) {
      const isRetitled = (other: Row) =>
        textAt(other, question) !== textAt(row, question) && repeatsHeader(other, this.#table, this.#phrases);
      if ((answers.length > 1 && !isItemHeading(text)) || row.number > this.#table.top || sheet.rows.some(isRetitled))
        this.#section = text;
    }
  }

  #continuesItem({ row, answers, comments }: Line): boolean {
    const previous = this.items.at(-1);
    const isMergedWithPrevious = this.#questionCellOf(row)?.row === previous?.row.number;
    const hasOwnAnswer = answers.some((cell) => cell.row === row.number);
    const addsOnlyComments = this.#lastItemRow === row.number - 1 && !hasOwnAnswer && comments.length > 0;
    return previous !== undefined && (isMergedWithPrevious || addsOnlyComments);
  }

  /** Such a row continues the item above it, starts a section, or holds an answer that has no question. */
  #readRowWithoutQuestion(line: Line): RowUse {
    const { row, comments } = line;
    const { question, section } = this.#table;
    const ownAnswers = line.answers.filter((cell) => cell.row === row.number);
    if (this.#continuesItem(line)) {
      this.items.at(-1)?.answers.push(...ownAnswers);
      this.items.at(-1)?.comments.push(...comments);
      this.#lastItemRow = row.number;
      return 'question';
    }
    const left = [...row.cells.values()].filter(({ column }) => column < question).map(({ text }) => oneLine(text));
    const title = left.find((text) => !/^[\d.]+$/.test(text)) ?? '';
    if (isTotalLabel(title, true)) return 'ignore';
    // Where the answers are in the first column, so are the titles.
    const isAlone = row.cells.size === 1 && title !== '' && !this.#phrases.meaningOf(title) && isTitle(title);
    if (isFilled(line) && !isAlone) this.#warnOfStray(row, ownAnswers);
    else if (section === undefined && isTitle(title) && !isCode(title)) return this.#startSection(title);
    return textAt(row, section) && !this.#isAboveHeader(row) ? 'section' : 'ignore';
  }

  #warnOfStray(row: Row, [answer]: readonly Cell[]): void {
    const stray = answer ?? this.#table.comments.map((column) => row.cells.get(column)).find(hasContent);
    if (!stray?.text || this.#isAboveHeader(row)) return;
    const message = `${quote(stray.text)} was not read, because its row has no question. If it is an answer, move it to its place.`;
    this.warnings.push(diagnostic('unread-cell', placeOf(stray), message));
  }

  /** Whether a row is an instruction above the header, a total, or only formulas that have no saved result. */
  #isIgnored({ row, code, text, answers }: Line): boolean {
    if (this.#isAboveHeader(row)) {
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

  #isTitleOrNote(line: Line, next: Row | undefined): boolean {
    const { row, code, text } = line;
    const table = this.#table;
    if (isFilled(line)) return false;
    if (this.#isAboveHeader(row) && code === '') return true;
    if (isWordedAsQuestion(text)) return false;
    if (code !== '') {
      // Row 3 is a title if row 3.1 follows it.
      const nextCode = next ? textAt(next, table.code) : '';
      return isTitle(text) && !asksSomething(text) && nextCode.startsWith(`${code.replace(/\.0?$/, '')}.`);
    }
    if (this.#wideRows.has(row.number) || this.#standsOverHeader(row, next)) return true;
    if (this.#isInsertedItem(line, next)) return false;
    if (table.code !== undefined) return true;
    if (row.cells.size > 1 || !isTitle(text)) return false;
    return isMarkedAsTitle(text) || ((table.asks || table.requires) && !asksSomething(text) && !isStatement(text));
  }

  #standsOverHeader(row: Row, next: Row | undefined): boolean {
    const followsGap = this.#lastItemRow !== row.number - 1;
    return followsGap && row.cells.size === 1 && next !== undefined && repeatsHeader(next, this.#table, this.#phrases);
  }

  /** A requirement or a request that was added without a number must count, even when it is unanswered. */
  #isInsertedItem({ row, text }: Line, next: Row | undefined): boolean {
    const { question, asks } = this.#table;
    if (this.#lastItemRow !== row.number - 1 || /^(?:note|please (?:note|return|send)|thank)/i.test(text)) return false;
    const isBetweenItems = next?.number === row.number + 1 && next.cells.has(question);
    return isStatement(text) || (isSentence(text) && (asksSomething(text) || (isBetweenItems && !asks)));
  }
}

export function readTable(table: Table, vocabulary: Vocabulary, stated: StatedSheet): ReadTable {
  const { rows, hiddenRows } = table.sheet;
  const reader = new ItemReader(table, vocabulary);
  const uses = new Map<number, RowUse>();
  for (const [index, row] of rows.entries()) {
    const isLeftOut = stated.hidden_rows === 'ignore' && hiddenRows.has(row.number) && row.number > table.top;
    uses.set(
      row.number,
      reader.read(row, rows[index + 1], stated.rows.get(row.number) ?? (isLeftOut ? 'ignore' : undefined)),
    );
    // One item past the limit is enough to have the file refused, if this sheet turns out to be needed.
    if (reader.items.length > LIMITS.questions) break;
  }
  // A title with no question under it is none, and is named among what was not read.
  const last = reader.items.at(-1)?.row.number ?? 0;
  for (const [row, use] of uses) if (use === 'section' && row > last && !stated.rows.has(row)) uses.set(row, 'ignore');
  return { table, items: reader.items, rows: uses, warnings: reader.warnings };
}

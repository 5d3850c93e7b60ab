import { type Diagnostic, diagnostic } from '../../base/diagnostic.js';
import { LIMITS } from '../../base/limits.js';
import { quote } from '../../base/words.js';
import { type Cell, placeOf, type Row, textAt } from '../../spreadsheet/sheet.js';
import type { Vocabulary } from '../words/answer-kinds.js';
import { isItemHeading } from '../words/headings.js';
import { isCode, isTitle, type Phrases } from '../words/phrases.js';
import { isRule, isTotalLabel, withoutBullet } from '../words/wording.js';
import { answerReader, columnReader, commentsIn, hasContent, repeatsHeader } from './item-cells.js';
import { isAboveHeader, isFilled, type Line, RowJudge } from './row-judge.js';
import type { StatedSheet } from './stated.js';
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

/** Goes down a table row by row, and tells its questions from headers, section titles, notes and totals. */
class ItemReader {
  readonly items: (Item & Line)[] = [];
  readonly warnings: Diagnostic[] = [];
  readonly #table: Table;
  readonly #phrases: Phrases;
  readonly #answersIn: ReturnType<typeof answerReader>;
  readonly #questionCellOf: ReturnType<typeof columnReader>;
  readonly #judge: RowJudge;
  #section = '';
  /** The number of the last row that belongs to the latest item. */
  #lastItemRow = 0;

  constructor(table: Table, vocabulary: Vocabulary) {
    this.#table = table;
    this.#phrases = vocabulary.phrases;
    this.#answersIn = answerReader(table, vocabulary);
    this.#questionCellOf = columnReader(table, table.question);
    this.#judge = new RowJudge(table, vocabulary.phrases);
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
    if (section && !isAboveHeader(row, this.#table)) this.#section = section;
    const line = { row, code, text, answers: this.#answersIn(row, text), comments: commentsIn(row, table) };
    if (!row.cells.has(table.question)) {
      return stated && !this.#continuesItem(line)
        ? this.#addItem({ ...line, text: firstText() })
        : this.#readRowWithoutQuestion(line);
    }
    if (stated) return this.#addItem(line);
    if (this.#judge.isIgnored(line)) return 'ignore';
    if (
      !this.#judge.isTitleOrNote(line, {
        next,
        followsItem: this.#lastItemRow === row.number - 1,
        isFirst: this.items.length === 0,
      })
    )
      return this.#addItem(line);
    return isTitle(text) && table.section === undefined ? this.#startSection(text) : 'ignore';
  }

  #addItem(line: Line): RowUse {
    const table = this.#table;
    const code = line.code || (table.code === undefined && line.row.cells.get(table.question)?.listNumber) || '';
    const text = withoutBullet(line.text);
    this.items.push({ table, section: this.#section || table.sheet.name, ...line, code, text });
    this.#lastItemRow = line.row.number;
    return 'question';
  }

  #startSection(title: string): RowUse {
    this.#section = withoutBullet(title);
    return 'section';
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
    return textAt(row, section) && !isAboveHeader(row, this.#table) ? 'section' : 'ignore';
  }

  #warnOfStray(row: Row, [answer]: readonly Cell[]): void {
    const stray = answer ?? this.#table.comments.map((column) => row.cells.get(column)).find(hasContent);
    if (!stray?.text || isAboveHeader(row, this.#table)) return;
    const message = `${quote(stray.text)} was not read, because its row has no question. If it is an answer, move it to its place.`;
    this.warnings.push(diagnostic('unread-cell', placeOf(stray), message));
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

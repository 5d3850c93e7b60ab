import { readTick } from '../language/spellings.js';
import { type Cell, type Row, type Sheet, textAt } from '../spreadsheet/sheet.js';
import { type Header, headingOf } from './header.js';
import type { Role } from './headings.js';
import { hasQuestionMark, isCode, isProse, type Phrases } from './phrases.js';

/** The first of the items with the highest measure, if that is above 0. */
function highest<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  const most = Math.max(0, ...measures);
  return most > 0 ? items[measures.indexOf(most)] : undefined;
}

/** Judges the columns of one sheet by what they hold, and by their headings where those are known. */
export class Columns {
  /** Those with a heading or any content, from the left. */
  readonly all: readonly number[];
  readonly #cells = new Map<number, Cell[]>();
  readonly #texts = new Map<number, string[]>();
  readonly #sheet: Sheet;
  readonly #header: Header;
  readonly #phrases: Phrases;

  constructor(sheet: Sheet, header: Header, body: readonly Row[], phrases: Phrases) {
    this.#sheet = sheet;
    this.#header = header;
    this.#phrases = phrases;
    for (const { cells } of body) {
      for (const [column, cell] of cells) if (!this.#cells.get(column)?.push(cell)) this.#cells.set(column, [cell]);
    }
    for (const [column, cells] of this.#cells) {
      const heading = header.row && textAt(header.row, column);
      const texts = cells.map(({ text }) => text.trim());
      this.#texts.set(
        column,
        texts.filter((text) => text && text !== heading),
      );
    }
    const headed = [header.row, header.marks].flatMap((row) => [...(row?.cells.keys() ?? [])]);
    this.all = [...new Set([...headed, ...this.#cells.keys()])].sort((a, b) => a - b);
  }

  /** What was typed in a column, without its heading where that is repeated. */
  textsIn(column: number): readonly string[] {
    return this.#texts.get(column) ?? [];
  }

  headed(role: Role | undefined): number[] {
    return this.all.filter((column) => this.#header.roles.get(column) === role);
  }

  /** Whether a column is mostly answered, or offers to be answered, with yes or no. */
  isClosed(column: number): boolean {
    const texts = this.textsIn(column);
    const closed = texts.filter((text) => this.#phrases.meaningOf(text)).length;
    const offered = this.#sheet.dropDowns.some(
      ({ ranges, items }) =>
        ranges.some(({ left, right }) => left <= column && column <= right) &&
        items.some((item) => this.#phrases.meaningOf(item) === 'yes'),
    );
    return offered || (texts.some((text) => this.#phrases.isYesOrNo(text)) && closed >= 0.3 * texts.length);
  }

  question(): number | undefined {
    const weigh = (column: number): number => {
      const texts = [...new Set(this.textsIn(column))];
      const unsaved = this.#cells.get(column)?.filter(({ kind }) => kind === 'unsaved').length ?? 0;
      return 3 * texts.filter(hasQuestionMark).length + texts.filter(isProse).length + unsaved;
    };
    // A section called "Required questions" can stand above the codes.
    const isCodes = (texts: readonly string[]) => texts.filter(isCode).length > texts.length / 2;
    const headed = this.headed('question').filter((column) => !isCodes(this.textsIn(column)));
    if (headed.length > 0) return highest(headed, (column) => weigh(column) + this.textsIn(column).length / 1e6);
    // Comments can be as wordy as the questions, and stand to their right.
    const candidates = this.headed(undefined);
    const most = Math.max(0, ...candidates.map(weigh));
    return most > 0 ? candidates.find((column) => weigh(column) >= 0.7 * most) : undefined;
  }

  /** The column with the most distinct codes: a control's id, say, repeats over its questions. */
  code(question: number): number | undefined {
    // Beside Yes, the heading No is no abbreviation.
    const marks = this.marks(question);
    const headed = this.headed('code').filter((column) => !marks.includes(column));
    const asked = this.#cells.get(question)?.length ?? 0;
    const distinct = (column: number): number => {
      const texts = this.textsIn(column);
      const isHeaded = headed.includes(column);
      const codes = texts.filter((text) => isCode(text) || (isHeaded && /^\S{1,40}$/.test(text)));
      if (codes.length < 0.4 * asked) return 0;
      return new Set(codes).size + (isHeaded ? 0.5 : 0) + (codes.some((text) => /\p{L}/u.test(text)) ? 0.25 : 0);
    };
    const candidates = this.all.filter(
      (column) => column !== question && (column < question || headed.includes(column)),
    );
    return highest(candidates, distinct);
  }

  /** Yes, No and their neighbours, where the answer is a mark under one of them. */
  marks(question: number): number[] {
    if (!this.#header.marks) return [];
    const means = (column: number) => column > question && this.#phrases.meaningOf(headingOf(this.#header, column));
    const isTicked = (column: number) => {
      const texts = this.textsIn(column);
      return texts.length > 0 && texts.every((text) => readTick(text) !== undefined);
    };
    const isBeside = (column: number) => column > question && (means(column - 1) || means(column + 1));
    const marks = this.all.filter((column) => means(column) || (isBeside(column) && isTicked(column)));
    return marks.length > 1 ? marks : [];
  }

  /** Every column that could hold the answers. More than one is for the user to choose from. */
  answers(free: (column: number) => boolean): number[] {
    const headed = this.headed('answer').filter(free);
    const closed = (headed.length > 0 ? headed : this.headed(undefined).filter(free)).filter((c) => this.isClosed(c));
    return closed.length > 0 ? closed : headed.slice(0, 1);
  }

  /** Whether a column holds a few short texts many times over, as answers in an unknown language would. */
  isRepetitive(column: number): boolean {
    const texts = this.textsIn(column);
    const distinct = new Set(texts);
    return distinct.size < Math.min(6, texts.length) && texts.every((text) => text.length < 25 && !isCode(text));
  }
}

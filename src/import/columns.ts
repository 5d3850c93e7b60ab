import { fold } from '../base/spellings.js';
import { type Cell, type Row, type Sheet, textAt } from '../spreadsheet/sheet.js';
import type { AnswerKinds, Vocabulary } from './answer-kinds.js';
import { type Header, headingOf } from './header.js';
import { isBuyersHeading, type Role } from './headings.js';
import { readMark, tickedIn } from './marks.js';
import { isCode, isPlaceholder, isProse, isTitle, type Phrases } from './phrases.js';
import { isRule, isWordedAsQuestion } from './wording.js';

/** The first of the items with the highest measure, if that is above 0. */
function highest<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  const most = Math.max(0, ...measures);
  return most > 0 ? items[measures.indexOf(most)] : undefined;
}

/** This many cells are enough to tell what each column is for. Judging all of a million cells would take seconds. */
const CELLS_JUDGED = 50_000;
const LEAST_IN_A_COLUMN = 20;

/** Judges the columns of one sheet by what they hold, and by their headings where those are known. */
export class Columns {
  /** Those with a heading or any content, from the left. */
  readonly all: readonly number[];
  readonly #cells = new Map<number, Cell[]>();
  readonly #texts = new Map<number, string[]>();
  readonly #sheet: Sheet;
  readonly #header: Header;
  readonly #phrases: Phrases;
  readonly #kinds: AnswerKinds;

  constructor(sheet: Sheet, header: Header, body: readonly Row[], { phrases, kinds }: Vocabulary) {
    this.#kinds = kinds;
    this.#sheet = sheet;
    this.#header = header;
    this.#phrases = phrases;
    for (const { cells } of body) {
      for (const [column, cell] of cells) if (!this.#cells.get(column)?.push(cell)) this.#cells.set(column, [cell]);
    }
    const isLarge = body.reduce((sum, { cells }) => sum + cells.size, 0) > CELLS_JUDGED;
    const judged = Math.max(LEAST_IN_A_COLUMN, Math.floor(CELLS_JUDGED / this.#cells.size));
    for (const [column, cells] of this.#cells) {
      if (isLarge) cells.splice(judged);
      const heading = header.row && textAt(header.row, column);
      const texts = cells.map(({ text }) => text.trim());
      this.#texts.set(
        column,
        texts.filter((text) => text && text !== heading && !isRule(text) && !isPlaceholder(text, '-')),
      );
    }
    const headed = [header.row, header.marks].flatMap((row) => [...(row?.cells.keys() ?? [])]);
    this.all = [...new Set([...headed, ...this.#cells.keys()])].sort((a, b) => a - b);
  }

  /** What was typed in a column, without its heading where that is repeated. */
  textsIn(column: number): readonly string[] {
    return this.#texts.get(column) ?? [];
  }

  /** Whether a person typed into it. */
  isTyped(column: number): boolean {
    return this.textsIn(column).length > 0 && (this.#cells.get(column) ?? []).some(({ isFormula }) => !isFormula);
  }

  /** The columns whose heading has this role, or with `undefined` those whose heading is not known. */
  headed(role: Role | undefined): number[] {
    return this.all.filter((column) => this.#header.roles.get(column) === role);
  }

  /** Whether a column is mostly answered, or offers to be answered, with yes or no. */
  isClosed(column: number): boolean {
    const texts = this.textsIn(column).flatMap((text) => tickedIn(text) ?? (this.#kinds.namedBy(text) ? [] : text));
    const meanings = texts.flatMap(
      (text) => this.#phrases.meaningOf(text) ?? this.#phrases.leadingMeaningOf(text) ?? [],
    );
    const offered = this.#sheet.dropDowns.some(
      ({ ranges, items }) =>
        ranges.some(({ left, right }) => left <= column && column <= right) &&
        items.some((item) => this.#phrases.meaningOf(item) === 'yes'),
    );
    return offered || ((meanings.includes('yes') || meanings.includes('no')) && meanings.length >= 0.3 * texts.length);
  }

  /** Whether a column holds answers whose meaning the mapping states. */
  hasStatedWords(column: number): boolean {
    return this.textsIn(column).some((text) => this.#phrases.isStated(text));
  }

  /** Whether a column says what kind of answer each question wants, whatever its heading. */
  holdsKinds(column: number): boolean {
    const texts = this.textsIn(column);
    const kinds = texts.flatMap((text) => (this.#kinds.namedBy(text) ? fold(text) : []));
    // One prompt all the way down, such as "Yes/No", marks the cells that are to be filled in.
    const isPrompt = new Set(kinds).size === 1 && this.#header.roles.get(column) === 'answer';
    return kinds.length > 0.6 * texts.length && !isPrompt && !this.isClosed(column);
  }

  /** Whether a column gives the points of each answer, as in "Yes = 10, No = 0", whatever its heading. */
  holdsScoringGuides(column: number): boolean {
    const texts = this.textsIn(column);
    const isGuide = (text: string) => text.length < 300 && (text.match(/\S ?= ?[+-]?\d/g)?.length ?? 0) > 1;
    return texts.filter(isGuide).length > texts.length / 2;
  }

  /** The column of the questions: the one headed so, else the first that is full of prose. */
  question(isFree: (column: number) => boolean): number | undefined {
    const weigh = (column: number): number => {
      const texts = [...new Set(this.textsIn(column))];
      const unsaved = this.#cells.get(column)?.filter(({ kind }) => kind === 'unsaved').length ?? 0;
      return 3 * texts.filter(isWordedAsQuestion).length + texts.filter(isProse).length + unsaved;
    };
    // A section called "Required questions" can stand above the codes.
    const isCodes = (texts: readonly string[]) => texts.filter(isCode).length > texts.length / 2;
    const asks = (column: number) =>
      this.textsIn(column).filter(isWordedAsQuestion).length > this.textsIn(column).length / 2;
    const headed = this.headed('question').filter((column) => isFree(column) && !isCodes(this.textsIn(column)));
    // "Requirement" may head the titles of the questions, and a section's title over them may sound like any heading.
    const asking = this.all.filter(
      (column) => isFree(column) && asks(column) && this.#header.roles.get(column) !== 'guidance',
    );
    if (headed.length > 0) {
      const rivals = asking.filter(
        (column) => !this.#header.roles.has(column) && !isBuyersHeading(headingOf(this.#header, column)),
      );
      return highest(
        [...headed, ...(headed.some(asks) ? [] : rivals)],
        (column) => weigh(column) + this.textsIn(column).length / 1e6,
      );
    }
    // Comments can be as wordy as the questions, and stand to their right.
    const candidates = this.all.filter(
      (column) => isFree(column) && (!this.#header.roles.has(column) || asking.includes(column)),
    );
    const most = Math.max(0, ...candidates.map(weigh));
    const wordy = most > 0 ? candidates.find((column) => weigh(column) >= 0.7 * most) : undefined;
    const answer = this.headed('answer').find((column) => this.isClosed(column) || this.holdsVerdicts(column)) ?? 0;
    if (wordy && (wordy < answer || this.textsIn(wordy).some(isWordedAsQuestion))) return wordy;
    // A checklist may name its items in a word or two, left of the answers.
    const named = [...candidates, ...this.headed('section')].filter(
      (column) => isFree(column) && column < answer && !isCodes(this.textsIn(column)) && !this.isClosed(column),
    );
    const variety = (column: number) => new Set(this.textsIn(column)).size;
    const brief = highest(named, variety);
    return brief && variety(brief) >= variety(wordy ?? 0) ? brief : wordy;
  }

  /** The column with the most distinct codes: a control's id, say, repeats over its questions. */
  code(question: number, isFree: (column: number) => boolean): number | undefined {
    // Beside a column headed Yes, the heading No is an answer and not short for "number".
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
      (column) => isFree(column) && (headed.includes(column) || (column < question && !this.#holdsFigures(column))),
    );
    return highest(candidates, distinct);
  }

  /** Yes, No and their neighbours, where the answer is a mark under one of them. */
  marks(question: number): number[] {
    if (!this.#header.marks) return [];
    const meaningOver = (column: number) => {
      const heading = headingOf(this.#header, column);
      return this.#phrases.meaningOf(heading) ?? this.#phrases.verdictOf(heading);
    };
    // Left of the questions, the heading No is short for "number", unless a column there is headed Yes.
    const isLeft = this.all.some((column) => column < question && meaningOver(column) === 'yes');
    const means = (column: number) =>
      (column > question || (isLeft && !this.textsIn(column).some(isCode))) && meaningOver(column);
    const isTicked = (column: number) => {
      const texts = this.textsIn(column);
      return texts.length > 0 && texts.every((text) => readMark(text) !== undefined);
    };
    const isBeside = (column: number) => column > question && (means(column - 1) || means(column + 1));
    const isEmptyBetween = (column: number) =>
      means(column - 1) && means(column + 1) && this.textsIn(column).length === 0 && !this.#header.roles.has(column);
    const marks = this.all.filter(
      (column) => means(column) || (isBeside(column) && isTicked(column)) || isEmptyBetween(column),
    );
    return marks.length > 1 ? marks : [];
  }

  /** Scores, weights and levels can look like numbering. */
  #holdsFigures(column: number): boolean {
    const role = this.#header.roles.get(column);
    const isNumbers = this.textsIn(column).every((text) => !/\p{L}/u.test(text));
    const isOfFigures = role
      ? ['answer', 'weight', 'points', 'potential'].includes(role)
      : isBuyersHeading(headingOf(this.#header, column));
    return isNumbers && isOfFigures;
  }

  /** Whether a column is mostly answered with words such as "Compliant". */
  holdsVerdicts(column: number): boolean {
    const texts = this.textsIn(column).flatMap((text) => tickedIn(text) ?? text);
    return texts.filter((text) => this.#phrases.verdictOf(text)).length > 0.3 * texts.length;
  }

  /** Whether a column holds titles, each for one run of rows, as that of the sections does. */
  isGrouped(column: number): boolean {
    const texts = this.textsIn(column);
    const runs = texts.filter((text, at) => text !== texts[at - 1]);
    const isName = (text: string) =>
      isTitle(text) &&
      !isCode(text) &&
      text.length > 1 &&
      !this.#phrases.meaningOf(text) &&
      !this.#phrases.verdictOf(text);
    return runs.length > 1 && runs.length < texts.length && new Set(runs).size === runs.length && runs.every(isName);
  }

  /** Whether a column holds a few short texts many times over, as answers in an unknown language would. */
  isRepetitive(column: number): boolean {
    const texts = this.textsIn(column);
    const distinct = new Set(texts);
    return distinct.size < Math.min(6, texts.length) && texts.every((text) => text.length < 25 && !isCode(text));
  }
}

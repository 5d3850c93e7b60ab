import { fold } from '../../base/spellings.js';
import { type Cell, type Row, type Sheet, textAt } from '../../spreadsheet/sheet.js';
import type { AnswerKinds, Vocabulary } from '../words/answer-kinds.js';
import { isBuyersHeading, type Role } from '../words/headings.js';
import { boxLabelsIn, tickedIn } from '../words/marks.js';
import { isCode, isPlaceholder, isTitle, type Phrases } from '../words/phrases.js';
import { isRule } from '../words/wording.js';
import { type Header, headingOf } from './header.js';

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
  readonly header: Header;
  readonly phrases: Phrases;
  readonly #kinds: AnswerKinds;

  constructor(sheet: Sheet, header: Header, body: readonly Row[], { phrases, kinds }: Vocabulary) {
    this.#kinds = kinds;
    this.#sheet = sheet;
    this.header = header;
    this.phrases = phrases;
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

  cellsIn(column: number): readonly Cell[] {
    return this.#cells.get(column) ?? [];
  }

  /** What was typed in a column, without its heading where that is repeated. */
  textsIn(column: number): readonly string[] {
    return this.#texts.get(column) ?? [];
  }

  /** Whether a person typed into it. */
  isTyped(column: number): boolean {
    return this.textsIn(column).length > 0 && this.cellsIn(column).some(({ isFormula }) => !isFormula);
  }

  /** The columns whose heading has this role, or with `undefined` those whose heading is not known. */
  headed(role: Role | undefined): number[] {
    return this.all.filter((column) => this.header.roles.get(column) === role);
  }

  /** What a column says, without the prompts and the empty boxes of a blank form. */
  answersIn(column: number): string[] {
    return this.textsIn(column).flatMap((text) => tickedIn(text) ?? (this.#kinds.namedBy(text) ? [] : text));
  }

  /** Whether a column is mostly answered, or offers to be answered, with yes or no. */
  isClosed(column: number): boolean {
    const texts = this.answersIn(column);
    const meanings = texts.flatMap((text) => this.phrases.meaningOf(text) ?? this.phrases.leadingMeaningOf(text) ?? []);
    const offered = this.#sheet.dropDowns.some(
      ({ ranges, items }) =>
        ranges.some(({ left, right }) => left <= column && column <= right) &&
        items.some((item) => this.phrases.meaningOf(item) === 'yes'),
    );
    return offered || ((meanings.includes('yes') || meanings.includes('no')) && meanings.length >= 0.3 * texts.length);
  }

  /** Whether a column holds answers whose meaning the mapping states. */
  hasStatedWords(column: number): boolean {
    return this.textsIn(column).some((text) => this.phrases.isStated(text));
  }

  /** Whether a column says what kind of answer each question wants, whatever its heading. */
  holdsKinds(column: number): boolean {
    const texts = this.textsIn(column);
    const kinds = texts.flatMap((text) => (this.#kinds.namedBy(text) ? fold(text) : []));
    // One prompt all the way down, such as "Yes/No", marks the cells that are to be filled in.
    const heading = headingOf(this.header, column);
    const isToFill = this.header.roles.get(column) === 'answer' || (isBuyersHeading(heading) && !/type/i.test(heading));
    return kinds.length > 0.6 * texts.length && !(new Set(kinds).size === 1 && isToFill) && !this.isClosed(column);
  }

  /** Whether each cell of a column offers a choice such as "Yes / No", as on a blank checklist. */
  promptsForChoice(column: number): boolean {
    const texts = this.textsIn(column);
    return texts.length > 0 && texts.every((text) => boxLabelsIn(text) ?? Array.isArray(this.#kinds.namedBy(text)));
  }

  /** Whether a column gives the points of each answer, as in "Yes = 10, No = 0" or, beside the options, "10 / 0", whatever its heading. */
  holdsScoringGuides(column: number): boolean {
    const texts = this.textsIn(column);
    const followsOptions = this.header.roles.get(column - 1) === 'options';
    const isGuide = (text: string) =>
      text.length < 300 &&
      ((text.match(/\S ?= ?[+-]?\d/g)?.length ?? 0) > 1 ||
        (followsOptions && /^\d{1,3}(?: ?[/;|] ?\d{1,3})+$/.test(text)));
    return texts.filter(isGuide).length > texts.length / 2;
  }

  /** Whether a column is mostly answered with words such as "Compliant". */
  holdsVerdicts(column: number): boolean {
    const texts = this.textsIn(column).flatMap((text) => tickedIn(text) ?? text);
    return texts.filter((text) => this.phrases.verdictOf(text)).length > 0.3 * texts.length;
  }

  /** Whether a column holds titles, each for one run of rows, as that of the sections does. */
  isGrouped(column: number): boolean {
    const texts = this.textsIn(column);
    const runs = texts.filter((text, at) => text !== texts[at - 1]);
    const isName = (text: string) =>
      isTitle(text) &&
      !isCode(text) &&
      text.length > 1 &&
      !this.phrases.meaningOf(text) &&
      !this.phrases.verdictOf(text);
    return runs.length > 1 && runs.length < texts.length && new Set(runs).size === runs.length && runs.every(isName);
  }

  /** Whether a column holds a few short texts many times over, as answers in an unknown language would. */
  isRepetitive(column: number): boolean {
    const texts = this.textsIn(column);
    const distinct = new Set(texts);
    return distinct.size < Math.min(6, texts.length) && texts.every((text) => text.length < 25 && !isCode(text));
  }
}

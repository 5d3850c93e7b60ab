import { LIMITS } from '../../base/limits.js';
import { type Budget, type Cell, filledColumns, LAST_COLUMN, type Range, type Row, refuseLongCell } from '../sheet.js';
import { type Attributes, refuseDamaged } from '../xml.js';
import { cellContent } from './cell-content.js';

const LAST_ROW = 16_777_216;

/** One count of the file's, such as how often a row is repeated. */
const countIn = (stated: string | undefined): number => Math.max(1, Math.trunc(Number(stated)) || 1);

const isHidden = (attributes: Attributes): boolean => (attributes['table:visibility'] ?? 'visible') !== 'visible';

interface OpenCell {
  readonly attributes: Attributes;
  readonly isCovered: boolean;
  readonly paragraphs: string[];
  readonly note: string[];
}

/** Gathers one sheet from the events of its XML. Repeated rows and cells are written out only if they hold something. */
export class TableReader {
  readonly rows: Row[] = [];
  readonly merges: Range[] = [];
  readonly notes: Cell[] = [];
  readonly hiddenRows = new Set<number>();
  /** The cells to which each validation applies, by its name. */
  readonly validated = new Map<string, Range[]>();
  readonly #hiddenColumns = new Uint8Array(LAST_COLUMN + 1);
  #describedColumns = 0;
  #row = 1;
  #height = 1;
  #column = 1;
  #cells: Cell[] = [];
  #isRowHidden = false;
  #cell: OpenCell | undefined;
  #isInNote = false;
  /** In the open cell and its note. */
  #characters = 0;
  #paragraph: string | undefined;

  constructor(
    readonly file: string,
    readonly name: string,
    readonly isHidden: boolean,
    private readonly budget: Budget,
  ) {}

  get hiddenColumns(): Set<number> {
    return new Set(filledColumns(this.rows).filter((column) => this.#hiddenColumns[column]));
  }

  open(name: string, attributes: Attributes, text: string): void {
    if (this.#paragraph !== undefined) {
      const spaces = name === 's' ? Math.min(countIn(attributes['text:c']), LIMITS.cellCharacters) : 0;
      this.#addText(text + (name === 'line-break' ? '\n' : name === 'tab' ? '\t' : ' '.repeat(spaces)));
    } else if (this.#cell) {
      if (name === 'p' || name === 'h') this.#paragraph = '';
      else if (name === 'annotation') this.#isInNote = true;
    } else if (name === 'table-cell' || name === 'covered-table-cell') {
      this.#cell = { attributes, isCovered: name !== 'table-cell', paragraphs: [], note: [] };
    } else if (name === 'table-row') {
      this.#height = countIn(attributes['table:number-rows-repeated']);
      this.#isRowHidden = isHidden(attributes);
      this.#column = 1;
    } else if (name === 'table-column') {
      const first = this.#describedColumns + 1;
      this.#describedColumns += countIn(attributes['table:number-columns-repeated']);
      if (isHidden(attributes)) this.#hiddenColumns.fill(1, first, this.#describedColumns + 1);
    }
  }

  close(name: string, text: string): void {
    const cell = this.#cell;
    if (cell && this.#paragraph !== undefined) {
      this.#addText(text);
      if (name !== 'p' && name !== 'h') return;
      (this.#isInNote ? cell.note : cell.paragraphs).push(this.#paragraph);
      this.#paragraph = undefined;
    } else if (name === 'annotation') this.#isInNote = false;
    else if (cell && name.endsWith('table-cell')) this.#closeCell(cell);
    else if (name === 'table-row') this.#closeRow();
  }

  #addText(text: string): void {
    this.#paragraph += text;
    this.#characters += text.length;
    if (this.#characters > LIMITS.cellCharacters) refuseLongCell({ file: this.file });
  }

  #closeCell({ attributes, isCovered, paragraphs, note }: OpenCell): void {
    const { file, name: sheet, budget } = this;
    const top = this.#row;
    const left = this.#column;
    this.#column += countIn(attributes['table:number-columns-repeated']);
    this.#cell = undefined;
    this.#characters = 0;
    // A merged range shows only its first cell. What the others still hold is stale, and nobody has seen it.
    if (isCovered) return;
    const content = cellContent(attributes, paragraphs);
    const isFormula = attributes['table:formula'] !== undefined;
    if (content && (this.#column > LAST_COLUMN + 1 || top > LAST_ROW))
      refuseDamaged(file, 'a cell has no valid address');
    for (let column = left; content && column < this.#column; column += 1) {
      const cell = { file, sheet, row: top, column, ...content, isFormula };
      budget.add(cell);
      this.#cells.push(cell);
    }
    const text = note.join('\n').trim();
    if (text) {
      const cell: Cell = { file, sheet, row: top, column: left, kind: 'text', text, isFormula: false };
      budget.add(cell);
      this.notes.push(cell);
    }
    const bottom = top + countIn(attributes['table:number-rows-spanned']) - 1;
    const right = left + countIn(attributes['table:number-columns-spanned']) - 1;
    // Identical rows are saved once, even if each has a merged range. Empty ones hide nothing, and are left out.
    for (let row = top; (bottom > top || right > left) && row < top + (content ? this.#height : 1); row += 1) {
      budget.add();
      this.merges.push({ top: row, left, bottom: bottom + row - top, right });
    }
    const validation = attributes['table:content-validation-name'];
    if (validation) this.#validate(validation, { top, left, bottom: top + this.#height - 1, right: this.#column - 1 });
  }

  /** A range right below a recent one extends it, so that a column with a drop-down is one range. */
  #validate(name: string, range: Range): void {
    const ranges = this.validated.get(name) ?? [];
    this.validated.set(name, ranges);
    const above = ranges
      .slice(-20)
      .find(({ left, right, bottom }) => left === range.left && right === range.right && bottom === range.top - 1);
    if (above) Object.assign(above, { bottom: range.bottom });
    else {
      this.budget.add();
      ranges.push(range);
    }
  }

  #closeRow(): void {
    this.budget.checkRoom(this.#cells.length * (this.#height - 1));
    for (let number = this.#row; this.#cells.length > 0 && number < this.#row + this.#height; number += 1) {
      const cells = number === this.#row ? this.#cells : this.#cells.map((cell) => ({ ...cell, row: number }));
      if (number > this.#row) for (const cell of cells) this.budget.add(cell);
      this.rows.push({ number, cells: new Map(cells.map((cell) => [cell.column, cell])) });
      if (this.#isRowHidden) this.hiddenRows.add(number);
    }
    this.#row += this.#height;
    this.#cells = [];
  }
}

import { type Diagnostic, diagnostic, refuse } from '../../base/diagnostic.js';
import { fold } from '../../base/spellings.js';
import { quote } from '../../base/words.js';
import { addressOf, type Cell, type Position, placeOf, type Row, type Sheet } from '../../spreadsheet/sheet.js';
import { CELL_CODE, COLUMN_MARK, HEADINGS, type Heading, KEY_HEADINGS, OPTION_LINE } from './layout.js';

const INPUT_COLUMNS = ['answer', 'status', 'comment', 'confirm'] as const;
const READ_COLUMNS = [...INPUT_COLUMNS, 'proposed', 'source'] as const;
type Content = Partial<Record<(typeof READ_COLUMNS)[number], Cell>>;

/** The cells that belong to one question, one of its options or one cell of its table. */
export interface Slot extends Content {
  readonly id: string;
  /** The id of an option, or with `index` of a table's column. */
  readonly part?: string;
  /** Orders the rows of a table. */
  readonly index?: number;
  /** Of the answer, even when that is empty. */
  readonly position: Position;
}

const LONGEST_MARK = 300;
const PLAIN_ANSWER = /^\s*(?:yes|no|y|n|n\/?a)\s*$/i;
const trimmedText = (cell: Cell | undefined): string => cell?.text.trim() ?? '';
const textTail = (cell: Cell | undefined): string => trimmedText(cell).slice(-LONGEST_MARK);

/** The row with the `required` headings, wherever it now is, and the column of each heading in it. */
function findHeader<Name extends string>(sheet: Sheet, headings: Record<Name, string>, required: readonly Name[]) {
  const names = new Map(Object.entries<string>(headings).map(([name, text]) => [fold(text), name as Name]));
  for (const row of sheet.rows) {
    const found = [...row.cells.values()].flatMap((cell) => {
      // A program that takes the byte order mark for text leaves the quotes around the first heading too.
      const name = cell.text.length < LONGEST_MARK ? names.get(fold(cell.text.replaceAll('"', ''))) : undefined;
      return name ? { name, cell } : [];
    });
    if (!required.every((wanted) => found.some(({ name }) => name === wanted))) continue;
    const columns = new Map<Name, number>();
    for (const { name, cell } of found) {
      if (columns.has(name)) {
        refuse(
          'duplicate-key',
          placeOf(cell),
          `Two columns are headed ${quote(headings[name])}. Rename the one that was added.`,
        );
      }
      columns.set(name, cell.column);
    }
    const at = ({ cells }: Row, name: Name) => cells.get(columns.get(name) ?? 0);
    return { number: row.number, columns, at };
  }
  return undefined;
}

/** Whether a sheet has the headings of a form's questions. */
export const listsQuestions = (sheet: Sheet): boolean =>
  findHeader<Heading>(sheet, HEADINGS, ['id', 'code', 'answer', 'status']) !== undefined;

/** Finds what a filled form holds by its ids alone. No sheet name, row number or column order matters. */
export class Slots {
  readonly warnings: Diagnostic[] = [];
  readonly #slots = new Map<string, Slot>();
  readonly #codes = new Map<string, string>();
  /** Option ids by label, for each question id or `question.column`. */
  readonly #options = new Map<string, Map<string, string>>();

  constructor(sheets: readonly Sheet[]) {
    const others = sheets.filter((sheet) => !this.#readKey(sheet));
    for (const sheet of others) if (!this.#readLines(sheet)) this.#readTable(sheet);
  }

  get all(): Slot[] {
    return [...this.#slots.values()];
  }

  optionId(field: string, label: string): string | undefined {
    return this.#options.get(field)?.get(label);
  }

  #addOption(field: string, label: string, id: string): void {
    this.#options.set(field, (this.#options.get(field) ?? new Map()).set(label, id));
  }

  /** A row that was copied is harmless until the copies disagree. */
  #add(slot: Slot): void {
    const key = `${slot.id} ${slot.index} ${slot.part}`;
    const known = this.#slots.get(key) ?? slot;
    this.#slots.set(key, known);
    for (const heading of READ_COLUMNS) {
      const first = known[heading];
      const second = slot[heading];
      if (first && second && trimmedText(first) !== trimmedText(second)) {
        const message = `${quote(slot.id)} is answered twice: this cell differs from ${addressOf(first)}. Keep one of them.`;
        refuse('duplicate-key', placeOf(second), message);
      }
      known[heading] ??= second;
    }
  }

  #readKey(sheet: Sheet): boolean {
    const header = findHeader(sheet, KEY_HEADINGS, ['key', 'shown']);
    if (!header) return false;
    for (const row of sheet.rows.filter(({ number }) => number !== header.number)) {
      const key = trimmedText(header.at(row, 'key')).toLowerCase();
      const shown = trimmedText(header.at(row, 'shown'));
      const split = key.lastIndexOf('.');
      if (split < 0) this.#codes.set(key, shown);
      else this.#addOption(key.slice(0, split), shown, key.slice(split + 1));
    }
    return true;
  }

  #readLines(sheet: Sheet): boolean {
    const header = findHeader<Heading>(sheet, HEADINGS, ['id', 'answer']);
    if (!header) return false;
    const { at, columns } = header;
    for (const heading of columns.has('code') ? (['status', 'comment'] as const) : []) {
      if (columns.has(heading)) continue;
      const message = `No column is headed ${quote(HEADINGS[heading])} any more, so nothing was read from it. Put the heading back.`;
      const place = placeOf({ file: sheet.file, sheet: sheet.name, row: header.number, column: 1 });
      this.warnings.push(diagnostic('unread-cell', place, message));
    }
    const rows = sheet.rows.filter(
      (row) => fold(textTail(at(row, 'answer'))) !== 'answer' || fold(textTail(at(row, 'id'))) !== 'id',
    );
    const idsByCode = new Map(rows.map((row) => [textTail(at(row, 'code')), textTail(at(row, 'id'))]));

    for (const row of rows) {
      const code = textTail(at(row, 'code'));
      const [, parentCode, ...inCode] = CELL_CODE.exec(code) ?? [];
      const written = (textTail(at(row, 'id')) || (parentCode && idsByCode.get(parentCode)) || '').toLowerCase();
      const [, parentId, ...inId] = CELL_CODE.exec(written) ?? [];
      const [id = '', option] = parentId ? [parentId] : written.split(/\.(.*)/);
      const [index, column] = parentCode ? inCode : inId;
      const typed = INPUT_COLUMNS.map((heading) => at(row, heading)).find(Boolean);
      if (id === '') {
        if (typed && row.number > header.number) this.#unread(typed, `its row has no ${HEADINGS.id}`);
        continue;
      }
      this.#checkCode(id, at(row, 'code'));
      if (!at(row, 'answer') && !at(row, 'status') && !at(row, 'confirm')) this.#checkBeside(row, columns);

      const part = column?.toLowerCase() ?? option;
      for (const line of trimmedText(at(row, 'options')).split(/[\r\n]+/)) {
        const [whole, label = '', optionId = ''] = OPTION_LINE.exec(line.trim()) ?? [];
        for (const text of whole ? [whole, label] : [])
          this.#addOption(part ? `${id}.${part}` : id, text, optionId.toLowerCase());
      }
      const position = { file: sheet.file, sheet: sheet.name, row: row.number, column: columns.get('answer') ?? 1 };
      const content: Content = Object.fromEntries(READ_COLUMNS.map((heading) => [heading, at(row, heading)]));
      this.#add({ id, part, index: index === undefined ? undefined : Number(index), position, ...content });
    }
    return true;
  }

  /** In a row with no answer, a plain yes or no under Guidance or in an added column has likely missed its cell. */
  #checkBeside({ cells }: Row, columns: ReadonlyMap<Heading, number>): void {
    // An option's label stands under Question, and may well be Yes.
    const known = (['code', 'question', 'id', ...READ_COLUMNS] as const).map((heading) => columns.get(heading));
    const stray = [...cells.values()].find(({ column, text }) => !known.includes(column) && PLAIN_ANSWER.test(text));
    if (stray) this.#unread(stray, `it is not under ${HEADINGS.answer}`);
  }

  /** Sorting only some of the columns would hand every answer to another question. */
  #checkCode(id: string, code: Cell | undefined): void {
    const expected = this.#codes.get(id);
    if (!code || expected === undefined || fold(expected) === fold(code.text)) return;
    const message = `This row has the code ${quote(trimmedText(code))} but the ${HEADINGS.id} of ${quote(expected)}, so its answer could belong to either. Were only some columns sorted or moved? Put them back in line.`;
    refuse('wrong-value', placeOf(code), message);
  }

  #readTable({ rows }: Sheet): void {
    const markOf = (cell: Cell | undefined) => COLUMN_MARK.exec(textTail(cell));
    const header = rows.find(({ cells }) => [...cells.values()].some(markOf));
    if (!header) {
      const [first] = rows.flatMap(({ cells }) => [...cells.values()].slice(0, 1));
      if (first) this.#unread(first, 'no heading on its sheet has an id. Neither was the rest of the sheet');
      return;
    }
    // Above the headings stands the question, alone in its row.
    for (const { cells } of rows.filter((row) => row.number < header.number)) {
      const [first, second] = cells.values();
      if (first && second) this.#unread(first, 'its row is above the headings of the table');
    }
    const marks = new Map([...header.cells].map(([column, cell]) => [column, markOf(cell)]));
    const strays = new Set<number>();
    for (const { number, cells } of rows.filter((row) => row.number > header.number)) {
      for (const cell of cells.values()) {
        const [, isProposed, id, part] = marks.get(cell.column)?.map((text) => text?.toLowerCase()) ?? [];
        if (id) this.#add({ id, part, index: number, position: cell, [isProposed ? 'proposed' : 'answer']: cell });
        else if (!strays.has(cell.column)) {
          strays.add(cell.column);
          this.#unread(cell, 'the heading of its column has no id in square brackets');
        }
      }
    }
  }

  #unread(cell: Cell, why: string): void {
    const message = `${quote(trimmedText(cell))} was not read, because ${why}. If it is an answer, move it to its place.`;
    this.warnings.push(diagnostic('unread-cell', placeOf(cell), message));
  }
}

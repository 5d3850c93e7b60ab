import type { ZipEntry } from '../input/zip.js';
import { type DateSystem, formatNumber, type NumberFormat, PLAIN } from './number-formats.js';
import {
  type Budget,
  type Cell,
  columnNumber,
  filledColumns,
  LAST_COLUMN,
  type Range,
  rangeContains,
  readRange,
  type Sheet,
} from './sheet.js';
import { type Attributes, decodeEscapes, RunReader, refuseDamaged, visitXml } from './xml.js';

/** What the sheets of one workbook have in common. */
export interface WorkbookParts {
  readonly file: string;
  readonly strings: readonly string[];
  /** By the number of a cell's style. */
  readonly formats: readonly NumberFormat[];
  readonly dateSystem: DateSystem;
  readonly budget: Budget;
}

export interface Worksheet extends Pick<Sheet, 'rows' | 'merges' | 'hiddenRows' | 'hiddenColumns'> {
  /** Drop-downs, with the text that says where their items are. */
  readonly lists: readonly { readonly ranges: readonly Range[]; readonly source: string }[];
}

/**
 * Most of a real sheet is cells and rows that have a style and nothing else. They can be removed before parsing if
 * every cell and row states its own position.
 */
function withoutEmptyCells(xml: string): string {
  if (/<!\[CDATA\[|<(?:c|row)(?:[/>]|\s(?!r=))/.test(xml)) return xml;
  return xml.replace(/<c r="[^<>]*\/>/g, '').replace(/<row r="[^<>]*(?:\/>|><\/row>)/g, '');
}

function contentOf(
  { t: type = 'n', s: style }: Attributes,
  value: string,
  workbook: WorkbookParts,
): Pick<Cell, 'kind' | 'text'> {
  if (type === 's') {
    const text = workbook.strings[Number(value)] ?? refuseDamaged(workbook.file, 'a cell names a text that is missing');
    return { kind: 'text', text };
  }
  if (type === 'b') return { kind: 'boolean', text: value === '1' || value === 'true' ? 'TRUE' : 'FALSE' };
  if (type === 'e') return { kind: 'error', text: value };
  if (type === 'd') return { kind: 'date', text: value.slice(0, 10) };
  if (type !== 'n' || !Number.isFinite(Number(value))) return { kind: 'text', text: value };
  return formatNumber(Number(value), workbook.formats[Number(style ?? 0)] ?? PLAIN, workbook.dateSystem);
}

const rangesIn = (references = ''): Range[] => references.split(' ').flatMap((part) => readRange(part) ?? []);

/** A row or column with no height or width is as hidden as one that is marked so. */
const isHidden = ({ hidden, ht, width }: Attributes): boolean =>
  hidden === '1' || hidden === 'true' || Number(ht ?? width) === 0;

/** A cell whose element is open. */
interface OpenCell {
  readonly attributes: Attributes;
  isFormula: boolean;
  value?: string;
}

interface OpenList {
  ranges: Range[];
  source: string;
}

/** Gathers a worksheet's cells, merged ranges and drop-downs from the events of its XML. */
class WorksheetReader {
  readonly cellsByRow = new Map<number, Map<number, Cell>>();
  readonly merges: Range[] = [];
  readonly lists: OpenList[] = [];
  readonly hiddenRows = new Set<number>();
  /** 1 at the number of each hidden column. */
  readonly hiddenColumns = new Uint8Array(LAST_COLUMN + 1);
  readonly #sheet: string;
  readonly #workbook: WorkbookParts;
  readonly #runs = new RunReader();
  #row = 0;
  #column = 0;
  #cell: OpenCell | undefined;
  #list: OpenList | undefined;

  constructor(sheet: string, workbook: WorkbookParts) {
    this.#sheet = sheet;
    this.#workbook = workbook;
  }

  open(name: string, attributes: Attributes): void {
    const { r: reference } = attributes;
    if (name === 'c') {
      this.#column = reference ? columnNumber(reference) : this.#column + 1;
      if (reference) this.#row = Number(reference.replace(/^\D+/, ''));
      this.#cell = { attributes, isFormula: false };
    } else if (this.#cell) this.#runs.open(name);
    else if (name === 'row') {
      this.#row = reference ? Number(reference) : this.#row + 1;
      this.#column = 0;
      if (isHidden(attributes)) this.hiddenRows.add(this.#row);
    } else if (name === 'col' && isHidden(attributes)) {
      this.#workbook.budget.add();
      this.hiddenColumns.fill(1, Number(attributes.min), Number(attributes.max) + 1);
    } else if (name === 'mergeCell') {
      this.#workbook.budget.add();
      this.merges.push(...rangesIn(attributes.ref).slice(0, 1));
    } else if (name === 'dataValidation' && attributes.type === 'list') {
      this.#list = { ranges: rangesIn(attributes.sqref), source: '' };
    }
  }

  close(name: string, text: string): void {
    if (this.#cell) this.#closeInCell(this.#cell, name, text);
    else if (this.#list) this.#closeInList(this.#list, name, text);
  }

  /** Excel writes a list whose items are on another sheet as an extension, with elements in place of attributes. */
  #closeInList(list: OpenList, name: string, text: string): void {
    if (name === 'formula1' || name === 'f') list.source ||= text.trim();
    else if (name === 'sqref') list.ranges = rangesIn(text);
    else if (name === 'dataValidation') {
      this.lists.push(list);
      this.#list = undefined;
    }
  }

  #closeInCell(cell: OpenCell, name: string, text: string): void {
    if (name === 'v') cell.value ??= decodeEscapes(text);
    else if (name === 'f') cell.isFormula = true;
    else if (name === 'is') cell.value = this.#runs.take();
    else if (name !== 'c') this.#runs.close(name, text);
    else {
      this.#addCell(cell);
      this.#cell = undefined;
    }
  }

  #addCell(cell: OpenCell): void {
    const content = contentUnlessBlank(cell, this.#workbook);
    if (!content) return;
    const { file, budget } = this.#workbook;
    const row = this.#row;
    const column = this.#column;
    if (!(Number.isInteger(row) && row > 0 && column > 0 && column <= LAST_COLUMN)) {
      refuseDamaged(file, 'a cell has no valid address');
    }
    const { kind, text } = content;
    const added = { file, sheet: this.#sheet, row, column, kind, text, isFormula: cell.isFormula };
    budget.add(added);
    const cells = this.cellsByRow.get(row) ?? new Map<number, Cell>();
    this.cellsByRow.set(row, cells.set(column, added));
  }
}

function contentUnlessBlank(
  { attributes, isFormula, value }: OpenCell,
  workbook: WorkbookParts,
): Pick<Cell, 'kind' | 'text'> | undefined {
  // A formula that gave an empty text is saved with its type; one that was never calculated is not.
  const gaveEmptyText = value === '' && attributes.t === 'str';
  if (isFormula && !value && !gaveEmptyText) return { kind: 'unsaved', text: '' };
  const content = value?.trim() ? contentOf(attributes, value, workbook) : undefined;
  return content?.text.trim() ? content : undefined;
}

export async function readWorksheet(part: ZipEntry, sheet: string, workbook: WorkbookParts): Promise<Worksheet> {
  const reader = new WorksheetReader(sheet, workbook);
  await visitXml(part, workbook.file, {
    prune: withoutEmptyCells,
    open: (name, attributes) => reader.open(name, attributes),
    close: (name, text) => reader.close(name, text),
  });
  const { cellsByRow, merges, lists } = reader;
  const rows = [...cellsByRow].map(([number, cells]) => ({ number, cells })).sort((a, b) => a.number - b.number);
  // A merged range shows only its first cell. What the others still hold is stale, and nobody has seen it.
  for (const merge of merges) {
    for (const { number, cells } of workbook.budget.rowsIn(rows, merge)) {
      for (const at of cells.keys()) {
        if (rangeContains(merge, number, at) && (number !== merge.top || at !== merge.left)) cells.delete(at);
      }
    }
  }
  const filled = rows.filter(({ cells }) => cells.size > 0);
  return {
    rows: filled,
    hiddenRows: new Set(filled.map(({ number }) => number).filter((number) => reader.hiddenRows.has(number))),
    hiddenColumns: new Set(filledColumns(filled).filter((column) => reader.hiddenColumns[column])),
    merges,
    lists,
  };
}

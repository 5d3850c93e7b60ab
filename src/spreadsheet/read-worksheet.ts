import type { ZipEntry } from '../input/zip.js';
import { type DateSystem, formatNumber, type NumberFormat, PLAIN } from './number-formats.js';
import { type Budget, type Cell, columnNumber, type Range, type Row, rangeContains, readRange } from './sheet.js';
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

export interface Worksheet {
  readonly rows: readonly Row[];
  readonly merges: readonly Range[];
  /** Drop-downs, with the text that says where their items are. */
  readonly lists: readonly { readonly ranges: readonly Range[]; readonly source: string }[];
}

/** Most of a real sheet is cells and rows that have a style and nothing else. They go where no position hangs on them. */
function withoutEmptyCells(xml: string): string {
  if (/<!\[CDATA\[|<(?:c|row)(?:[/>]|\s(?!r=))/.test(xml)) return xml;
  return xml.replace(/<c r="[^<>]*\/>/g, '').replace(/<row r="[^<>]*(?:\/>|><\/row>)/g, '');
}

function contentOf(
  { t: type = 'n', s: style }: Attributes,
  value: string,
  shared: WorkbookParts,
): Pick<Cell, 'kind' | 'text'> {
  if (type === 's') {
    const text = shared.strings[Number(value)] ?? refuseDamaged(shared.file, 'a cell names a text that is missing');
    return { kind: 'text', text };
  }
  if (type === 'b') return { kind: 'boolean', text: value === '1' || value === 'true' ? 'TRUE' : 'FALSE' };
  if (type === 'e') return { kind: 'error', text: value };
  if (type === 'd') return { kind: 'date', text: value.slice(0, 10) };
  if (type !== 'n' || !Number.isFinite(Number(value))) return { kind: 'text', text: value };
  return formatNumber(Number(value), shared.formats[Number(style ?? 0)] ?? PLAIN, shared.dateSystem);
}

const LAST_COLUMN = 16_384;

const rangesIn = (references = ''): Range[] => references.split(' ').flatMap((part) => readRange(part) ?? []);

export function readWorksheet(part: ZipEntry, sheet: string, shared: WorkbookParts): Worksheet {
  const { file, budget } = shared;
  const filled = new Map<number, Map<number, Cell>>();
  const merges: Range[] = [];
  const lists: Worksheet['lists'][number][] = [];
  const runs = new RunReader();
  let row = 0;
  let column = 0;
  let cell: { attributes: Attributes; isFormula: boolean; value?: string } | undefined;
  let list: { ranges: Range[]; source: string } | undefined;

  function addCell({ attributes, isFormula, value = '' }: NonNullable<typeof cell>, hasValue: boolean): void {
    // A formula that gave an empty text is saved with its type; one that was never calculated is not.
    const isUnsaved = isFormula && value === '' && !(hasValue && attributes.t === 'str');
    if (!isUnsaved && value.trim() === '') return;
    const { kind, text } = isUnsaved ? ({ kind: 'unsaved', text: '' } as const) : contentOf(attributes, value, shared);
    if (!isUnsaved && text.trim() === '') return;
    if (!(Number.isInteger(row) && row > 0 && column > 0 && column <= LAST_COLUMN))
      refuseDamaged(file, 'a cell has no valid address');
    const added = { file, sheet, row, column, kind, text, isFormula };
    budget.add(added);
    const cells = filled.get(row) ?? new Map<number, Cell>();
    filled.set(row, cells.set(column, added));
  }

  visitXml(part, file, {
    prune: withoutEmptyCells,
    open(name, attributes) {
      if (name === 'c') {
        column = attributes.r ? columnNumber(attributes.r) : column + 1;
        if (attributes.r) row = Number(attributes.r.replace(/^\D+/, ''));
        cell = { attributes, isFormula: false };
      } else if (cell) runs.open(name);
      else if (name === 'row') [row, column] = [attributes.r ? Number(attributes.r) : row + 1, 0];
      else if (name === 'mergeCell') {
        budget.add();
        merges.push(...rangesIn(attributes.ref).slice(0, 1));
      } else if (name === 'dataValidation' && attributes.type === 'list') {
        list = { ranges: rangesIn(attributes.sqref), source: '' };
      }
    },
    close(name, text) {
      if (cell) {
        if (name === 'v') cell.value ??= decodeEscapes(text);
        else if (name === 'f') cell.isFormula = true;
        else if (name === 'is') cell.value = runs.take();
        else if (name !== 'c') runs.close(name, text);
        else {
          addCell(cell, cell.value !== undefined);
          cell = undefined;
        }
      } else if (list) {
        // Excel writes a list whose items are on another sheet as an extension, with elements for attributes.
        if (name === 'formula1' || name === 'f') list.source ||= text.trim();
        else if (name === 'sqref') list.ranges = rangesIn(text);
        else if (name === 'dataValidation') {
          lists.push(list);
          list = undefined;
        }
      }
    },
  });

  const rows = [...filled].map(([number, cells]) => ({ number, cells })).sort((a, b) => a.number - b.number);
  // A merged range shows only its first cell. What the others still hold is stale, and nobody has seen it.
  for (const merge of merges) {
    for (const { number, cells } of budget.rowsIn(rows, merge)) {
      for (const at of cells.keys()) {
        if (rangeContains(merge, number, at) && (number !== merge.top || at !== merge.left)) cells.delete(at);
      }
    }
  }
  return { rows: rows.filter(({ cells }) => cells.size > 0), merges, lists };
}

import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import type { Field } from '../base/field.js';
import { groupBy } from '../base/group-by.js';
import { fold, readNumber, readTick } from '../base/spellings.js';
import { quote } from '../base/words.js';
import { readCellValue } from '../spreadsheet/cell-value.js';
import { type Cell, placeOf, type Sheet, textAt } from '../spreadsheet/sheet.js';
import type { Questionnaire } from './questionnaire.js';
import { optionKey } from './scoring/table.js';
import { isHecvat } from './tables/framework.js';
import { codeKey, type Item } from './tables/items.js';
import type { Role } from './words/headings.js';

export interface Points {
  readonly points: number;
  readonly maximum: number;
}

/** What the workbook itself says about scoring one question. */
export interface WorkbookScoring {
  /** 0 when it does not count. Absent when the workbook gives it none. */
  readonly weight?: number;
  /** The answer that earns the points. */
  readonly expected?: string;
  readonly isQualitative: boolean;
  /** What the workbook's analyst put in place of the answer. */
  readonly override?: Cell;
  /** The workbook's analyst ticked it as a question that must be answered well. */
  readonly isNonNegotiable: boolean;
  /** What stands in the column of knock-outs, if that is neither a yes nor a no. */
  readonly unclearKnockout?: string;
  /** The workbook has dropped it, as a follow-up that does not apply. */
  readonly isDropped: boolean;
  /** The results that were saved with the workbook's formulas. They are only ever compared with ours. */
  readonly saved?: Points;
  /** The question's wording from any sheet, since the vendor's sheet may have it as a formula with no result. */
  readonly text: string;
}

const AMOUNT: Field = { id: 'amount', type: 'number', options: [], columns: [], unit: '%', min: 0, max: 1e9 };

function numberIn(cell: Cell | undefined): number | undefined {
  const typed = cell && readCellValue(cell);
  return typeof typed === 'string' || typeof typed === 'number' ? readNumber(typed, AMOUNT).value : undefined;
}

/** HECVAT 4 states an importance, and its formulas turn that into a weight. */
function weightOfImportance(importance: string): number {
  if (/not (apply|score)/i.test(importance)) return 0;
  return /^critical/i.test(importance) ? 20 : /^minor/i.test(importance) ? 5 : 10;
}

/** HECVAT leaves its general information and its qualifiers out of the total, though it gives the latter weights. */
const OUTSIDE_HECVAT_TOTAL = /^(GNRL|QUAL)-/;

// In the functions below, `rows` are those that ask one question: the vendor's first, then those of other sheets.

const cellsUnder = (role: Role, rows: readonly Item[]): Cell[] =>
  rows.flatMap(({ row, table }) => row.cells.get(table.roles[role] ?? 0) ?? []).filter(({ text }) => text);

const firstUnder = (role: Role, rows: readonly Item[]): Cell | undefined => cellsUnder(role, rows)[0];

/** Only what a person typed is an override: some workbooks' lookups copy one from the wrong row. */
const typedUnder = (role: Role, rows: readonly Item[]): Cell | undefined =>
  cellsUnder(role, rows).find(({ isFormula }) => !isFormula);

function readWeight(code: string, rows: readonly Item[], hecvat: boolean, warnings: Diagnostic[]): number | undefined {
  const scoredIn = firstUnder('scoredIn', rows);
  const isUnscored = /^not scored$/i.test((scoredIn ?? firstUnder('expected', rows))?.text.trim() ?? '');
  if (isUnscored || (hecvat && OUTSIDE_HECVAT_TOTAL.test(codeKey(code)))) return 0;
  const importance = hecvat && (typedUnder('importanceOverride', rows) ?? firstUnder('importance', rows));
  if (importance) return weightOfImportance(importance.text);

  const cell = typedUnder('weightOverride', rows) ?? firstUnder('statedWeight', rows) ?? firstUnder('weight', rows);
  const weight = numberIn(cell) ?? (hecvat && scoredIn ? weightOfImportance('') : undefined);
  if (cell && weight === undefined) {
    const message = `The weight ${quote(cell.text)} is not a clear number, and was not used.`;
    warnings.push(diagnostic('unread-cell', placeOf(cell), message));
  }
  return weight;
}

/** `undefined` when a cell in the column of knock-outs says neither. */
function isKnockout(text: string): boolean | undefined {
  if (/^(?:k\.? ?o|knock ?out|must|mandatory|required|muss|critical)$/.test(fold(text))) return true;
  if (/^(?:[-–—]?|n\/a|optional|kann)$/.test(fold(text))) return false;
  const meaning = optionKey(text);
  return meaning === 'yes' || meaning === 'no' ? meaning === 'yes' : readTick(text);
}

function savedPoints(rows: readonly Item[]): Points | undefined {
  const hasResult = ({ table: { roles }, row }: Item) =>
    roles.points && row.cells.get(roles.points)?.kind !== 'unsaved';
  if (!rows.some(hasResult)) return undefined;
  const maximum = firstUnder('potential', rows) ?? firstUnder('weight', rows);
  return { points: numberIn(firstUnder('points', rows)) ?? 0, maximum: numberIn(maximum) ?? 0 };
}

export function workbookScoringReader(
  { references, framework }: Questionnaire,
  warnings: Diagnostic[],
): (item: Item) => WorkbookScoring {
  const coded = references.filter(({ code }) => code !== '');
  const byCode = groupBy(coded, ({ code }) => codeKey(code));
  const hecvat = isHecvat(framework);

  return (item) => {
    // Outside a published questionnaire, one number may well stand for other questions on other sheets.
    const isSameQuestion = ({ text }: Item) => framework !== undefined || fold(text) === fold(item.text);
    const rows = [item, ...(byCode.get(codeKey(item.code)) ?? []).filter(isSameQuestion)];
    const knockouts = cellsUnder('nonNegotiable', rows).map(({ text }) => text.trim());
    return {
      weight: readWeight(item.code, rows, hecvat, warnings),
      expected: firstUnder('expected', rows)?.text.trim(),
      isQualitative: cellsUnder('expected', rows).some(({ text }) => /qualitative/i.test(text)),
      override: typedUnder('override', rows),
      isNonNegotiable: knockouts.some((text) => isKnockout(text) === true),
      unclearKnockout: knockouts.find((text) => isKnockout(text) === undefined),
      isDropped: hecvat && numberIn(firstUnder('required', rows)) === 0 && numberIn(firstUnder('weight', rows)) === 0,
      saved: savedPoints(rows),
      text: rows.find(({ text }) => text)?.text ?? '',
    };
  };
}

/** The total that was saved in the workbook: a row "Overall score" under the headings "Score" and "Max score". */
export function workbookTotal(sheets: readonly Sheet[]): Points | undefined {
  for (const { rows } of sheets) {
    let columns: { points: number; maximum: number } | undefined;
    for (const { cells } of rows) {
      const short = [...cells.values()].filter(({ text }) => text.length < 20 && /score/i.test(text));
      const columnOf = (pattern: RegExp) => short.find(({ text }) => pattern.test(fold(text)))?.column;
      const points = columnOf(/^score$/);
      const maximum = columnOf(/^max(imum)? score$/);
      if (points && maximum) columns = { points, maximum };
      if (!columns || !columnOf(/^(overall|total) score$/)) continue;
      const earned = numberIn(cells.get(columns.points));
      const most = numberIn(cells.get(columns.maximum));
      if (earned !== undefined && most) return { points: earned, maximum: most };
    }
  }
  return undefined;
}

/** The names of the sections whose box "Include in Score?" is cleared. Each name stands to the left of its box. */
export function untickedSections(sheets: readonly Sheet[]): string[] {
  const isHeading = ({ text }: Cell) => text.length < 30 && /^include in score\??$/.test(fold(text));
  return sheets.flatMap(({ rows }) => {
    const start = rows.findIndex(({ cells }) => [...cells.values()].some(isHeading));
    const column = [...(rows[start]?.cells.values() ?? [])].find(isHeading)?.column;
    if (column === undefined) return [];
    const below = rows.slice(start + 1);
    // The list of sections ends at its total, or at the headings of the questions, whose answers share the column.
    const end = below.findIndex((row) => /score$|^question$/i.test(textAt(row, column - 1)));
    return below
      .slice(0, end < 0 ? undefined : end)
      .filter((row) => row.cells.has(column) && readTick(textAt(row, column)) === false)
      .map((row) => textAt(row, column - 1) || `row ${row.number}`);
  });
}

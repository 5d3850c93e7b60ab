import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import type { Field } from '../base/field.js';
import { fold, readNumber } from '../base/spellings.js';
import { quote } from '../base/words.js';
import { readCellValue } from '../spreadsheet/cell-value.js';
import { type Cell, placeOf, type Sheet } from '../spreadsheet/sheet.js';
import { isHecvat } from './framework.js';
import type { Role } from './headings.js';
import { codeKey, type Item } from './items.js';
import type { Questionnaire } from './questionnaire.js';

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
  /** The workbook has dropped it, as a follow-up that does not apply. */
  readonly isDropped: boolean;
  /** The results that were saved with the workbook's formulas. They are only ever compared with ours. */
  readonly saved?: Points;
  /** From any sheet, for when the vendor's sheet has it as a formula with no result. */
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

export function workbookScoringReader(
  questionnaire: Questionnaire,
  warnings: Diagnostic[],
): (item: Item) => WorkbookScoring {
  const byCode = new Map<string, Item[]>();
  for (const item of questionnaire.references.filter(({ code }) => code !== '')) {
    if (!byCode.get(codeKey(item.code))?.push(item)) byCode.set(codeKey(item.code), [item]);
  }
  const hecvat = isHecvat(questionnaire.framework);

  return (item) => {
    // Outside a published questionnaire, one number may well stand for other questions on other sheets.
    const isSame = ({ text }: Item) => questionnaire.framework !== undefined || fold(text) === fold(item.text);
    const rows = [item, ...(byCode.get(codeKey(item.code)) ?? []).filter(isSame)];
    const cells = (role: Role) =>
      rows.flatMap(({ row, table }) => row.cells.get(table.roles[role] ?? 0) ?? []).filter(({ text }) => text);
    const first = (role: Role) => cells(role)[0];
    // Only what a person typed is an override: some workbooks' lookups copy one from the wrong row.
    const typed = (role: Role) => cells(role).find(({ isFormula }) => !isFormula);

    const weightCell = typed('weightOverride') ?? first('statedWeight') ?? first('weight');
    const importance = hecvat ? (typed('importanceOverride') ?? first('importance')) : undefined;
    const expected = first('expected')?.text.trim();
    const isUnscored = /^not scored$/i.test(first('scoredIn')?.text.trim() ?? expected ?? '');
    let weight = importance ? weightOfImportance(importance.text) : numberIn(weightCell);
    if (hecvat && first('scoredIn')) weight ??= weightOfImportance('');
    if (isUnscored || (hecvat && OUTSIDE_HECVAT_TOTAL.test(codeKey(item.code)))) weight = 0;
    if (weightCell && weight === undefined) {
      warnings.push(
        diagnostic(
          'unread-cell',
          placeOf(weightCell),
          `The weight ${quote(weightCell.text)} is not a clear number, and was not used. Set it in scoring.rules.`,
        ),
      );
    }

    const maximum = first('potential') ?? first('weight');
    return {
      weight,
      expected,
      isQualitative: cells('expected').some(({ text }) => /qualitative/i.test(text)),
      override: typed('override'),
      isDropped: hecvat && numberIn(first('required')) === 0 && numberIn(first('weight')) === 0,
      saved: rows.some(
        ({ table, row }) => row.cells.get(table.roles.points ?? 0)?.kind !== 'unsaved' && table.roles.points,
      )
        ? { points: numberIn(first('points')) ?? 0, maximum: numberIn(maximum) ?? 0 }
        : undefined,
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

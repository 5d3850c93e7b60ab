import { quote } from '../../../base/words.js';
import type { Use, UseDate } from '../../../incident/overlap.js';
import { seemsShifted } from '../../../incident-files/usage-cells.js';
import { lastDay } from '../../../incident-files/usage-dates.js';
import { whyUnreadable } from '../../../spreadsheet/cell-value.js';
import type { Cell } from '../../../spreadsheet/sheet.js';
import { endFrom, type Period, reachesPast, STILL_IN_USE, UNKNOWN_END, UNKNOWN_START } from './periods.js';

export const DAYS = ['first_used', 'last_used', 'model_first_used', 'model_last_used'] as const;
type DayColumn = (typeof DAYS)[number];

interface RowOfDays {
  cellOf(name: DayColumn): Cell | undefined;
  leaveBlank(cell: Cell | undefined, why: string): void;
  readDate(typed: string): UseDate;
  /** Without that column, a row with a first day does not say whether the use goes on. */
  readonly hasLastColumn: boolean;
}

/** The days that one row gives its service and its model. `isShifted` says that its cells seem to have slipped. */
export function readDays({ cellOf, leaveBlank, readDate, hasLastColumn }: RowOfDays) {
  let isShifted = false;

  function dateIn(name: DayColumn): Use['last'] {
    const cell = cellOf(name);
    if (!cell) return { kind: 'missing' };
    const typed = cell.text.trim() || '?';
    const date = name.endsWith('last_used') ? lastDay(typed, readDate) : readDate(typed);
    if (date.kind === 'unclear' || (date.kind === 'day' && date.others?.length)) {
      leaveBlank(cell, whyUnreadable(cell) ?? `${quote(typed)} is not a full date with only one meaning.`);
    }
    return date;
  }

  function periodIn(firstName: DayColumn, lastName: DayColumn): Period {
    const use = { first: dateIn(firstName), last: dateIn(lastName) } as Use;
    const first = endFrom(use.first, 'first');
    const last = endFrom(use.last, 'last');
    const isBackwards = first?.day && last?.day && last.day < first.day;
    isShifted ||= seemsShifted(use);
    if (!isBackwards && !seemsShifted(use)) return { first, last };
    const why = isBackwards ? 'The last day is before the first.' : 'The cells of this row may have slipped a column.';
    if (first?.day) leaveBlank(cellOf(firstName), why);
    if (last?.day) leaveBlank(cellOf(lastName), why);
    return { first: { isClear: false, furthest: last?.day }, last: UNKNOWN_END };
  }

  /** A model that has no days of its own takes its service's, so those must cover whatever its cells could mean. */
  function servicePeriod(ofModel: Period): Period {
    const own = periodIn('first_used', 'last_used');
    const open = hasLastColumn ? STILL_IN_USE : UNKNOWN_END;
    const period = {
      first: own.first ?? (own.last?.day ? UNKNOWN_START : undefined),
      last: own.last ?? (own.first && open),
    };
    for (const side of ['first', 'last'] as const) {
      const end = ofModel[side];
      if (end?.day || !end?.furthest || (period[side] && !reachesPast(end, side, period[side].day))) continue;
      if (period[side]) leaveBlank(cellOf(`${side}_used`), 'The model may have been used outside these days.');
      period[side] = { isClear: false, furthest: end.furthest };
    }
    return period;
  }

  const ofModel = periodIn('model_first_used', 'model_last_used');
  const period = servicePeriod(ofModel);
  return { period, ofModel, isShifted };
}

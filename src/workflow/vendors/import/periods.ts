// The days of use and the purpose can each clear a service in an incident, so no reading of them may say too little.

import type { Day } from '../../../base/dates.js';
import { possibleDays } from '../../../base/spellings.js';
import { END_OF_TIME, type Use } from '../../../incident/overlap.js';

/** What a row says about one end of a period. */
export interface End {
  /** Only a day with one meaning is stored. A last day that is clear and has none means still in use. */
  readonly day?: Day;
  readonly isClear: boolean;
  /** The furthest day that it could mean: the earliest for a start, and the latest for an end. */
  readonly furthest?: Day;
}

/** An end that the row does not speak of is left out. */
export interface Period {
  readonly first?: End;
  readonly last?: End;
}

export const UNKNOWN_START: End = { isClear: false };
export const UNKNOWN_END: End = { isClear: false, furthest: END_OF_TIME };
export const STILL_IN_USE: End = { isClear: true, furthest: END_OF_TIME };

export function endFrom(date: Use['last'], side: keyof Period): End | undefined {
  if (date.kind === 'missing') return undefined;
  if (date.kind === 'still_in_use') return STILL_IN_USE;
  if (date.kind === 'day' && !date.others?.length) return { day: date.day, isClear: true, furthest: date.day };
  const days = date.kind === 'day' ? [date.day, ...(date.others ?? [])] : daysMeantBy(date.typed);
  const furthest = days.sort().at(side === 'first' ? 0 : -1);
  return furthest ? { isClear: false, furthest } : side === 'first' ? UNKNOWN_START : UNKNOWN_END;
}

function daysMeantBy(typed: string): Day[] {
  const days = possibleDays(typed).filter((day) => day !== undefined);
  const years = typed.match(/(?<!\d)(19|20)\d\d(?!\d)/g) ?? [];
  return days.length > 0 ? days : years.flatMap((year) => [`${year}-01-01`, `${year}-12-31`]);
}

/** Whether an end may lie before this first day, or after this last day. */
export const reachesPast = (end: End | undefined, side: keyof Period, day: Day | null | undefined): boolean =>
  !!day && !!end?.furthest && (side === 'first' ? end.furthest < day : end.furthest > day);

/** The day that covers all of these ends. There is none if any of them is doubtful or open. */
export function widestDay(ends: readonly (End | undefined)[], side: keyof Period): Day | undefined {
  const days = ends.flatMap((end) => (end ? [end.day] : []));
  return days.includes(undefined) ? undefined : days.sort().at(side === 'first' ? 0 : -1);
}

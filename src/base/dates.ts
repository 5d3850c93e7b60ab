/** A calendar day as YYYY-MM-DD, so that text order is time order. */
export type Day = string;

export interface Period {
  readonly count: number;
  readonly unit: 'days' | 'months';
}

function utc(year: number, monthIndex: number, day: number): Date {
  const date = new Date(0);
  // Date.UTC would read years below 100 as 19xx.
  date.setUTCFullYear(year, monthIndex, day);
  return date;
}

export function dayOf(date: Date): Day {
  return date.getUTCFullYear() >= 0 ? date.toISOString().slice(0, 10) : '0000-01-01';
}

/** The day with these parts, if the calendar has it. */
export function calendarDay(year: number, month: number, day: number): Day | undefined {
  const date = utc(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? dayOf(date) : undefined;
}

const partsOf = (day: Day) => day.split('-').map(Number) as [number, number, number];

/** The days that every year has, which need no calendar. */
const ORDINARY_DAY =
  /^\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)$/;

export function isDay(text: string): boolean {
  return ORDINARY_DAY.test(text) || (/^\d{4}-02-29$/.test(text) && calendarDay(...partsOf(text)) !== undefined);
}

export const daysAfter = (day: Day, count: number): Day => periodStart({ count: -count, unit: 'days' }, day);

/** The earliest day within `period` of `asOf`. Months end on their last day where the same day does not exist. */
export function periodStart({ count, unit }: Period, asOf: Day): Day {
  const [year, month, day] = partsOf(asOf);
  if (unit === 'days') return dayOf(utc(year, month - 1, day - count));
  const lastDay = utc(year, month - count, 0).getUTCDate();
  return dayOf(utc(year, month - 1 - count, Math.min(day, lastDay)));
}

import { calendarDay, type Day, dayOf } from '../base/dates.js';
import { fold, readDay } from '../base/spellings.js';
import type { Use, UseDate } from '../incident/overlap.js';

const NUMERIC = /^(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?:,? \d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)?$/i;
const WITH_OFFSET = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)? ?[+-]\d\d:?\d\d$/;
const STILL_IN_USE =
  /^((still )?(in use|active|running)|ongoing|present|current|now|today|to date|open|laufend|heute|aktiv)$/;

interface Readings {
  readonly separator: string;
  readonly dayFirst?: Day;
  readonly monthFirst?: Day;
  readonly yearFirst?: Day;
}

function readingsOf(typed: string): Readings | undefined {
  const [, a, separator, b, c = ''] = NUMERIC.exec(typed.normalize('NFKC')) ?? [];
  if (separator === undefined) return undefined;
  const year = Number(c) + (c.length === 2 ? 2000 : 0);
  return {
    separator,
    dayFirst: calendarDay(year, Number(b), Number(a)),
    monthFirst: calendarDay(year, Number(a), Number(b)),
    yearFirst: c.length === 2 && a?.length === 2 ? calendarDay(2000 + Number(a), Number(b), Number(c)) : undefined,
  };
}

/** A year far from any use of a service is a slip, and must not clear a record. */
const isLikely = (day: Day) => day >= '1990' && day < '2100';

/**
 * Reads the dates of one register, given all of them. Dates with dots are day first. For `03/04/2026` the other dates
 * may show the order, but rows can come from different people, so its other reading is kept.
 */
export function dateReader(all: readonly string[]): (typed: string) => UseDate {
  const shown = new Set(
    all.map(readingsOf).flatMap((each) => {
      if (!each || Boolean(each.dayFirst) === Boolean(each.monthFirst)) return [];
      return `${each.separator}${each.dayFirst ? 'day' : 'month'}`;
    }),
  );
  const daysOf = (typed: string): (Day | undefined)[] => {
    const readings = readingsOf(typed);
    if (!readings) {
      const instant = WITH_OFFSET.test(typed) ? new Date(typed.replace(/ (?=[+-])/, '')) : undefined;
      return [
        instant && !Number.isNaN(instant.getTime()) ? dayOf(instant) : readDay(typed.replace(/ UTC$/i, '')).value,
      ];
    }
    const { separator, dayFirst, monthFirst, yearFirst } = readings;
    const showsDay = shown.has(`${separator}day`);
    const showsMonth = shown.has(`${separator}month`);
    if (separator === '.' && !showsMonth) return [dayFirst];
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return [dayFirst ?? monthFirst, yearFirst];
    if (showsDay === showsMonth) return [];
    return showsDay ? [dayFirst, monthFirst, yearFirst] : [monthFirst, dayFirst, yearFirst];
  };
  return (typed) => {
    if (typed === '') return { kind: 'missing' };
    const [day, ...rest] = new Set(daysOf(typed));
    if (day === undefined || !isLikely(day)) return { kind: 'unclear', typed };
    return { kind: 'day', day, others: rest.filter((other) => other !== undefined) };
  };
}

/** A blank last day means still in use. */
export const lastDay = (typed: string, read: (typed: string) => UseDate): Use['last'] =>
  typed === '' || STILL_IN_USE.test(fold(typed)) ? { kind: 'still_in_use' } : read(typed);

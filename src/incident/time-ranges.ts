import { Temporal } from 'temporal-polyfill';
import type { Day } from '../base/dates.js';
import { type Read, readDay } from '../base/spellings.js';

/** Milliseconds since 1970. */
export type Instant = number;

export const HOUR = 3_600_000;

/** When something happened. Where only the day is known, it spans that day. */
export interface TimeRange {
  readonly earliest: Instant;
  readonly latest: Instant;
}

export const isWholeDay = ({ earliest, latest }: TimeRange): boolean => earliest !== latest;

const zoned = (at: Instant, zone: string) => Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone);

/** Abbreviations such as EST are refused: they name an offset, and people use them all year. */
export function isTimeZone(name: string): boolean {
  try {
    zoned(0, name);
    return /^UTC$|\//i.test(name);
  } catch {
    return false;
  }
}

export const dayIn = (at: Instant, zone: string): Day => zoned(at, zone).toPlainDate().toString();

export function wholeDay(day: Day, zone: string): TimeRange {
  const date = Temporal.PlainDate.from(day);
  const startOf = (each: Temporal.PlainDate) => each.toZonedDateTime(zone).epochMilliseconds;
  return { earliest: startOf(date), latest: startOf(date.add({ days: 1 })) - 1 };
}

/** A month ends on its last day where the same day does not exist. */
export const addPeriod = (day: Day, period: { days: number } | { months: number }): Day =>
  Temporal.PlainDate.from(day).add(period).toString();

/** ISO 8601 with the zone's offset. */
export const isoTime = (at: Instant, zone: string): string =>
  zoned(at, zone).toString({ timeZoneName: 'never', smallestUnit: 'second' });

/** Such as "2026-10-29 09:30 (UTC+01:00)". */
export function instantInWords(at: Instant, zone: string): string {
  const { offset } = zoned(at, zone);
  return `${isoTime(at, zone).slice(0, 16).replace('T', ' ')} ${offset === '+00:00' ? 'UTC' : `(UTC${offset})`}`;
}

export const timeRangeInWords = (time: TimeRange, zone: string): string =>
  isWholeDay(time) ? dayIn(time.earliest, zone) : instantInWords(time.earliest, zone);

const TIMED =
  /^(.+?)(?:T|,? +)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? *([ap]m)? *(?:\(?(z|utc|gmt)?([+-]\d\d:?\d\d)?\)?)$/i;
const FORM = 'Write it as YYYY-MM-DD HH:MM.';

/** A time without an offset is in `zone`. One that a clock change skips or repeats is refused. */
export function readTimeRange(typed: string, zone: string): Read<TimeRange> {
  const [, date = typed, hour, minute, second = '0', half, utc, offset] = TIMED.exec(typed.trim()) ?? [];
  const { value: day, problem } = readDay(date);
  if (day === undefined || date.includes(':')) {
    return { problem: problem?.startsWith('could mean') ? problem : `is not a day and time that exist. ${FORM}` };
  }
  if (day < '1970' || day > '2999') return { problem: `is in an unlikely year. ${FORM}` };
  if (hour === undefined) return { value: wholeDay(day, zone) };
  if (
    Number(hour) > (half ? 12 : 23) ||
    Number(minute) > 59 ||
    Number(second) > 59 ||
    /[+-](1[5-9]|[2-9])|[6-9]\d$/.test(offset ?? '')
  ) {
    return { problem: `is not a time of day. ${FORM}` };
  }
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const local = Temporal.PlainDate.from(day).toPlainDateTime({
    hour: hours,
    minute: Number(minute),
    second: Number(second),
  });
  const within = offset ?? (utc ? 'UTC' : zone);
  const earlier = local.toZonedDateTime(within, { disambiguation: 'earlier' });
  const later = local.toZonedDateTime(within, { disambiguation: 'later' });
  if (earlier.equals(later))
    return { value: { earliest: earlier.epochMilliseconds, latest: earlier.epochMilliseconds } };
  return {
    problem: earlier.toPlainDateTime().equals(local)
      ? `came twice in ${zone}, when the clocks went back. Add ${earlier.offset} for the first, or ${later.offset} for the second.`
      : `did not exist in ${zone}, because the clocks went forward. Check the time.`,
  };
}

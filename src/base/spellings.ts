import { calendarDay, type Day, dayOf, isDay } from './dates.js';
import { type Field, isUnit } from './field.js';

// Numbers and dates as people type them. Whatever has two readings is refused, never guessed.

/** A value, or why there is none, worded to follow the text that was typed. */
export type Read<T> =
  | { readonly value: T; readonly problem?: never }
  | { readonly value?: never; readonly problem: string; readonly cell?: CellPath };

/** The row and column of a table that a problem is in, as they were typed. */
export type CellPath = readonly [row: number, column: string];

/** Drops the differences that carry no meaning in a name: case, spacing, apostrophes, `_` and `-` between words. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['‘’\p{Cf}]/gu, '')
    .replace(/(?<=\p{L})[_-](?=[\p{L}\p{N}])/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/\.$/, '');
}

/** Whether a box is ticked; `undefined` when the text is neither a plain yes nor a plain no. */
export function readTick(typed: string): boolean | undefined {
  const text = fold(typed).replace('\uFE0F', '');
  if (/^(yes|y|true|1|[x×✓✔☑☒✅])$/.test(text)) return true;
  return /^(no|n|false|0|[-–☐])$/.test(text) ? false : undefined;
}

const LONGEST_SPELLING = 100;

function readingsOf(digits: string): number[] {
  const readings: string[] = [];
  if (/^\d*[.,]?\d+$/.test(digits)) readings.push(digits.replace(',', '.'));
  const grouped = /^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
  if (grouped) readings.push(`${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? 0}`);
  return readings.map(Number);
}

export function readNumber(typed: string | number, { unit, min, max }: Field): Read<number> {
  let readings = [Number(typed)];
  if (typeof typed === 'string') {
    const text = typed.normalize('NFKC').trim().replace('−', '-');
    const match = text.length > LONGEST_SPELLING ? null : /^([+-]?)([\d., '’]*\d)\s*(.*)$/.exec(text);
    const [, sign, digits = '', suffix = ''] = match ?? [];
    readings = readingsOf(digits).map((number) => (sign === '-' ? -number : number));
    // Spreadsheets save very large and very small numbers as 1.5E+07.
    if (/^[+-]?\d([.,]\d{1,20})?e[+-]\d{1,3}$/i.test(text)) readings = [Number(text.replace(',', '.'))];
    else if (readings.length > 0 && suffix !== '' && !(unit && isUnit(suffix, unit))) {
      return {
        problem: `is not a plain number${unit ? ` of ${unit}` : ''}. Give only the number${unit ? `, in ${unit}` : ''}.`,
      };
    }
  }
  const value = readings[0] ?? Number.NaN;
  const other = readings[1];
  if (!Number.isFinite(value)) return { problem: 'is not a number. Use digits, such as 30.' };
  // The range must not choose between two readings: 1,000 days is not 1 day because the most allowed is 365.
  if (other !== undefined) {
    return { problem: `could mean ${other} or ${value}. Write ${other}, or ${value.toFixed(4)} for the smaller one.` };
  }
  if (value < (min ?? value) || value > (max ?? value)) {
    const bounds = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].filter(Boolean);
    return { problem: `is out of range. It must be ${bounds.join(' and ')}.` };
  }
  // Adding 0 turns -0 into 0.
  return { value: value + 0 };
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

function monthNumber(name: string): number {
  return name.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}

/** Excel's numbers for the days of 2000 to 2049, which is what a date becomes when its cell loses its format. */
const SERIALS = { first: 36_526, last: 54_788 };

export function readDay(typed: string): Read<Day> {
  if (isDay(typed)) return { value: typed };
  const text = typed.normalize('NFKC').trim().toLowerCase().slice(0, LONGEST_SPELLING);
  // A time of day with no zone, or in UTC, leaves the day as written.
  const parts = text
    .replace(/[t ]\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m|z|\+00:?00)?$/, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .split(/[\s,./-]+/);
  const [a = '', b = '', c = ''] = parts;
  const isYear = (part: string) => /^\d{4}$/.test(part);
  const small = (part: string) => (/^\d\d?$/.test(part) ? Number(part) : 0);
  const month = (part: string) => small(part) || monthNumber(part);

  let days: (Day | undefined)[] = [];
  if (/^\d{5}$/.test(text) && Number(text) >= SERIALS.first && Number(text) <= SERIALS.last) {
    days = [dayOf(new Date(Date.UTC(2000, 0, 1 + Number(text) - SERIALS.first)))];
  } else if (parts.length === 3 && isYear(a)) days = [calendarDay(Number(a), month(b), small(c))];
  else if (parts.length === 3 && isYear(c)) {
    days = [calendarDay(Number(c), month(b), small(a)), calendarDay(Number(c), month(a), small(b))];
  }
  const [value, other] = new Set(days.filter((day) => day !== undefined));
  if (value === undefined) return { problem: 'is not a full date that exists. Write it as YYYY-MM-DD.' };
  return other === undefined ? { value } : { problem: `could mean ${value} or ${other}. Write it as YYYY-MM-DD.` };
}

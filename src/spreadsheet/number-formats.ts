import type { Cell } from './sheet.js';

/** How a cell shows its number, as far as that changes what it says. */
export type NumberFormat =
  | { readonly shows: 'date' | 'time' | 'percent' | 'plain' }
  | { readonly shows: 'padded'; readonly digits: number; readonly decimals: number };

export const PLAIN: NumberFormat = { shows: 'plain' };

const isIn = (id: number, ...spans: [number, number][]) => spans.some(([from, to]) => id >= from && id <= to);

/** `code` is the workbook's own pattern for the format; the built-in ones have only an id. */
export function numberFormat(id: number, code: string | undefined): NumberFormat {
  if (code === undefined) {
    if (isIn(id, [18, 21], [32, 33], [45, 47])) return { shows: 'time' };
    if (isIn(id, [14, 22], [27, 36], [50, 58])) return { shows: 'date' };
    if (isIn(id, [9, 10])) return { shows: 'percent' };
    return id === 2 ? { shows: 'padded', digits: 1, decimals: 2 } : PLAIN;
  }
  const pattern = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '');
  if (/[dy]|mmm/i.test(pattern)) return { shows: 'date' };
  if (/[hs]/i.test(pattern)) return { shows: 'time' };
  if (pattern.includes('%')) return { shows: 'percent' };
  const [, digits, decimals = ''] = /^(0+)(?:\.(0{1,20}))?$/.exec(pattern) ?? [];
  return digits ? { shows: 'padded', digits: digits.length, decimals: decimals.length } : PLAIN;
}

const DAY = 86_400_000;
/** The serial number of 1970-01-01 in each of the two date systems. */
const UNIX_EPOCH = { 1900: 25_569, 1904: 24_107 } as const;
/** A smaller serial is a number that was typed into a date cell: the year 2026 would be a day in 1905. */
const FIRST_SERIAL = 10_000;
const LAST_SERIAL = 2_957_003;

export type DateSystem = keyof typeof UNIX_EPOCH;

export function formatNumber(value: number, format: NumberFormat, system: DateSystem): Pick<Cell, 'kind' | 'text'> {
  // Spreadsheets keep 15 digits. The rest is the noise of binary fractions: 7% is stored as 0.07000000000000001.
  const rounded = (number: number) => Number(number.toPrecision(15));
  if (format.shows === 'date' && value >= FIRST_SERIAL && value <= LAST_SERIAL) {
    const date = new Date(Math.round((value - UNIX_EPOCH[system]) * 86_400) * 1000);
    return { kind: 'date', text: date.toISOString().slice(0, 10) };
  }
  if (format.shows === 'time' && value >= 0 && value <= LAST_SERIAL) {
    const clock = new Date(Math.round(value * 86_400) * 1000);
    const hours = Math.floor((24 * clock.getTime()) / DAY);
    return { kind: 'text', text: `${hours}${clock.toISOString().slice(13, 19).replace(/:00$/, '')}` };
  }
  if (format.shows === 'percent') return { kind: 'number', text: `${rounded(value * 100)}%` };
  if (format.shows === 'padded' && value >= 0) {
    // The zeros that the format shows are part of the text, since question 1.10 is not question 1.1.
    const { digits, decimals } = format;
    const text = value.toFixed(decimals).padStart(digits + (decimals > 0 ? decimals + 1 : 0), '0');
    if (Number(text) === value) return { kind: 'number', text };
  }
  return { kind: 'number', text: String(rounded(value)) };
}

import type { Period } from '../base/dates.js';
import { type Field, isUnit } from '../base/field.js';
import type { ReportProblem } from '../base/source.js';
import { quote } from '../base/words.js';
import type { Quantity, Word } from './syntax.js';

const LONGEST_PERIOD = 100_000;

/** Reads a number as a whole count of tenths or hundredths, without rounding. */
export function scaled({ text }: Word, decimals: number): number | undefined {
  const [whole = '', fraction = ''] = text.split('.');
  if (/[^0]/.test(fraction.slice(decimals))) return undefined;
  return Number(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
}

export function checkAmount({ number, unit }: Quantity, field: Field, report: ReportProblem): number | undefined {
  const amount = Number(number.text);
  if (!Number.isFinite(amount)) {
    report('bad-number', number, 'This number is too large. Use a smaller one.');
    return undefined;
  }
  if (!unit || (field.unit !== undefined && isUnit(unit.text, field.unit))) return amount;
  const message =
    field.unit === undefined
      ? `${quote(field.id)} has no unit. Remove ${quote(unit.text)}, or give the question that unit.`
      : `${quote(field.id)} is in ${field.unit}, not ${quote(unit.text)}. Give the amount in ${field.unit}.`;
  report('wrong-unit', unit, message);
  return undefined;
}

export function checkPeriod({ number, unit }: Quantity, report: ReportProblem): Period | undefined {
  const named = (['days', 'months'] as const).find((name) => unit && isUnit(unit.text, name));
  if (!named) {
    report('wrong-unit', unit ?? number, 'The age of a date is given in `days` or `months`, such as `12 months`.');
    return undefined;
  }
  const count = scaled(number, 0);
  if (count !== undefined && count >= 0 && count <= LONGEST_PERIOD) return { count, unit: named };
  report('bad-number', number, `Use a whole number of ${named}, from 0 to ${LONGEST_PERIOD}.`);
  return undefined;
}

const HEAVIEST = 1_000_000;

/** The weight in hundredths. */
export function checkWeight(word: Word | undefined, report: ReportProblem): number {
  if (!word) return 100;
  const weight = scaled(word, 2) ?? 0;
  if (weight <= 0 || weight > HEAVIEST * 100) {
    report('bad-number', word, `Use a weight above 0 and at most ${HEAVIEST}, with at most two decimals.`);
  }
  return weight;
}

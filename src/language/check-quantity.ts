import type { Period } from '../base/dates.js';
import { type Field, isUnit } from '../base/field.js';
import type { ReportProblem } from '../base/source.js';
import { quote } from '../base/words.js';
import type { Quantity, Word } from './syntax.js';

const MAX_PERIOD = 100_000;

/** The number times ten to the power of `decimals`, or `undefined` if that is not whole. It is never rounded. */
export function toScaledInteger({ text }: Word, decimals: number): number | undefined {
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

/** Says whether `other` is a number of the same unit as `field`, and reports it at its name if not. */
export function checkComparable(field: Field, other: Field, name: Word, report: ReportProblem): boolean {
  if (other.type !== 'number') {
    report('wrong-type', name, `${quote(name.text)} is a ${other.type}. Compare a number with a number.`);
    return false;
  }
  if (isUnit(field.unit ?? '', other.unit ?? '')) return true;
  const unitOf = ({ unit }: Field) => (unit === undefined ? 'has no unit' : `is in ${unit}`);
  const message = `${quote(field.id)} ${unitOf(field)}, but ${quote(name.text)} ${unitOf(other)}. Give both one unit.`;
  report('wrong-unit', name, message);
  return false;
}

export function checkPeriod({ number, unit }: Quantity, report: ReportProblem): Period | undefined {
  const named = (['days', 'months'] as const).find((name) => unit && isUnit(unit.text, name));
  if (!named) {
    report('wrong-unit', unit ?? number, 'The age of a date is given in `days` or `months`, such as `12 months`.');
    return undefined;
  }
  const count = toScaledInteger(number, 0);
  if (count !== undefined && count >= 0 && count <= MAX_PERIOD) return { count, unit: named };
  report('bad-number', number, `Use a whole number of ${named}, from 0 to ${MAX_PERIOD}.`);
  return undefined;
}

export const MAX_WEIGHT = 1_000_000;

/** The weight in hundredths. */
export function checkWeight(word: Word | undefined, report: ReportProblem): number {
  if (!word) return 100;
  const weight = toScaledInteger(word, 2) ?? 0;
  if (weight <= 0 || weight > MAX_WEIGHT * 100) {
    report('bad-number', word, `Use a weight above 0 and at most ${MAX_WEIGHT}, with at most two decimals.`);
  }
  return weight;
}

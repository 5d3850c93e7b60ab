import { formatNumber, PLAIN } from '../number-formats.js';
import type { Cell } from '../sheet.js';
import type { Attributes } from '../xml.js';

export type Content = Pick<Cell, 'kind' | 'text'>;

const DAY = 86_400_000;
const FIRST_DAY = Date.UTC(1899, 11, 30);

function numberContent(value: number, shown: string): Content {
  // The zeros that the cell shows are part of its text, since question 1.10 is not question 1.1.
  const padded = shown.replace(',', '.');
  const isPadded = /^\d+(?:\.\d+)?$/.test(padded) && Number(padded) === value;
  return isPadded ? { kind: 'number', text: padded } : formatNumber(value, PLAIN, 1900);
}

function typedContent(attributes: Attributes, shown: string): Content | undefined {
  const type = attributes['office:value-type'];
  const value = Number(attributes['office:value']);
  if (attributes['calcext:value-type'] === 'error') return { kind: 'error', text: shown };
  if (type === 'boolean')
    return { kind: 'boolean', text: attributes['office:boolean-value'] === 'true' ? 'TRUE' : 'FALSE' };
  if (type === 'date') {
    const serial = (Date.parse(attributes['office:date-value']?.slice(0, 10) ?? '') - FIRST_DAY) / DAY;
    return Number.isFinite(serial) ? formatNumber(serial, { shows: 'date' }, 1900) : undefined;
  }
  if (type === 'time') {
    const [, hours, minutes, seconds] = /^PT(\d+)H(\d+)M([\d.]+)S$/.exec(attributes['office:time-value'] ?? '') ?? [];
    const days = (Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600) / 24;
    return Number.isFinite(days) ? formatNumber(days, { shows: 'time' }, 1900) : undefined;
  }
  if (type === 'string' || !Number.isFinite(value)) return undefined;
  return type === 'percentage' ? formatNumber(value, { shows: 'percent' }, 1900) : numberContent(value, shown);
}

/** What a cell holds, in the same words as if it were in an Excel workbook. `paragraphs` are what it shows. */
export function cellContent(attributes: Attributes, paragraphs: readonly string[]): Content | undefined {
  const shown = paragraphs.join('\n');
  const typed = typedContent(attributes, shown);
  if (typed) return typed;
  const hasResult = paragraphs.length > 0 || attributes['office:value-type'] !== undefined;
  if (attributes['table:formula'] && !hasResult) return { kind: 'unsaved', text: '' };
  const text = attributes['office:string-value'] || shown;
  return text.trim() ? { kind: 'text', text } : undefined;
}

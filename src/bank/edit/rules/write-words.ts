// Whatever is written into the rules passes through here, so that nothing a user types can become a statement.

import { refuse } from '../../../base/diagnostic.js';
import type { ReportProblem } from '../../../base/source.js';
import { quote } from '../../../base/words.js';
import { parseConditionText } from '../../../language/parse-condition.js';
import type { Word } from '../../../language/syntax.js';
import { RulesText } from './rules-text.js';

const LINE_WIDTH = 96;

export function writeName(name: string): string {
  return /^[a-z][a-z0-9_.]*$/.test(name) ? name : refuse('syntax', {}, `${quote(name)} cannot be an id.`);
}

/** The language has no exponents. */
export function writeNumber(number: number): string {
  if (!Number.isFinite(number)) refuse('bad-number', {}, 'This number is too large. Use a smaller one.');
  return /e/.test(String(number))
    ? number.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 })
    : String(number);
}

/** Changes a number, unless it is that number in another spelling. */
export const setNumber = (rules: RulesText, word: Word, number: number): RulesText =>
  Number(word.text) === number ? rules : rules.replace(word, writeNumber(number));

/** A text of the language has no line breaks. */
export const onOneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** A text in quotes. A long one becomes several, on lines of their own, which the language joins again. */
export function writeText(text: string): string {
  const lines: string[] = [];
  for (const word of onOneLine(text).split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => `"${line.replace(/["\\]/g, '\\$&')}"`).join('\n    ');
}

/** A condition on one line. Anything but one whole condition is refused. */
export function writeCondition(condition: string): string {
  const line = new RulesText(condition).read({ start: 0, end: condition.length });
  if (line === '') refuse('syntax', {}, 'Pick a question and an answer for the condition.');
  const report: ReportProblem = (code, _span, message) => refuse(code, {}, `The condition cannot be read. ${message}`);
  parseConditionText(line, report);
  return line;
}

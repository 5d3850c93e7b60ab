import { nameTokens } from '../base/company-names.js';
import type { Cell, Row } from './sheet.js';

const LONGEST_HEADING = 120;

/** The words of a heading, without case, accents, a note in brackets, or the mark of a required column. */
export const headingWords = (text: string): string[] =>
  nameTokens(text.slice(0, LONGEST_HEADING).replace(/(?<=\S\s*)[([（].*/s, ''));

export const headingKey = (text: string): string => headingWords(text).join('');

/** The keys of some headings, which are written with commas between them. */
export const headingKeys = (headings: string): string[] => headings.split(',').map(headingKey);

/** The cells of a row that have any of these headings. */
export const cellsHeaded = ({ cells }: Row, keys: readonly string[]): Cell[] =>
  [...cells.values()].filter(({ text }) => keys.includes(headingKey(text)));

/** The cells that have the earliest of these headings that the row has at all. */
export function cellsWithSurestHeading(row: Row, keys: readonly string[]): Cell[] {
  const cells = cellsHeaded(row, keys);
  const found = cells.map(({ text }) => headingKey(text));
  const surest = keys.find((key) => found.includes(key));
  return cells.filter((_, index) => found[index] === surest);
}

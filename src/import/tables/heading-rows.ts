import { fold } from '../../base/spellings.js';
import type { Cell, Row } from '../../spreadsheet/sheet.js';
import { isCommonHeading, roleOf } from '../words/headings.js';
import { hasQuestionMark, isCode, isProse, isSentence, type Phrases } from '../words/phrases.js';
import { hasMarkHeadings, rolesIn } from './header.js';

// Which rows hold the headings of a further table.

/** What each column is for, as a row of headings has it. */
export type Layout = ReadonlyMap<number, { readonly use: string; readonly heading: string }>;

const LONGEST_HEADING = 60;
const MOST_HEADINGS = 100;
/** Only these roles tell tables apart. A section's title in a repeated header may sound like any of the others. */
const DECISIVE_ROLES = ['question', 'answer', 'comment', 'weight', 'expected', 'yes', 'no', 'not_applicable'];

export function layoutIn(row: Row, phrases: Phrases): Layout | undefined {
  const cells = [...row.cells.values()].slice(0, MOST_HEADINGS);
  if (cells.length < 2 || cells.some(({ text }) => isCode(text.trim()) && !roleOf(text))) return undefined;
  const hasMarks = hasMarkHeadings(row, phrases);
  if (!hasMarks && cells.slice(1).some(({ text }) => phrases.isYesOrNo(text) && !roleOf(text))) return undefined;
  const roles = rolesIn(row);
  return new Map(
    cells.flatMap(({ column, text }) => {
      const use = (hasMarks && phrases.meaningOf(text)) || roles.get(column) || '';
      const isHeading = DECISIVE_ROLES.includes(use) && text.length <= LONGEST_HEADING;
      return isHeading ? [[column, { use, heading: fold(text) }] as const] : [];
    }),
  );
}

export const has = (layout: Layout, ...uses: string[]): boolean =>
  uses.every((wanted) => [...layout.values()].some(({ use }) => use === wanted));

const hasQuestionAndAnswer = (layout: Layout): boolean =>
  has(layout, 'question', 'answer') || has(layout, 'question', 'yes', 'no');

/** A row of another table's headings, as opposed to a question that happens to use such words. */
export function startsTable(layout: Layout, before: Layout, followsGap: boolean): boolean {
  const moved = [...layout].filter(([column, { use }]) => before.get(column)?.use !== use).map(([, { use }]) => use);
  if (moved.length === 0) return false;
  const known = new Set([...before.values()].map(({ heading }) => heading));
  const repeated = [...layout.values()].filter(({ heading }) => known.has(heading)).map(({ use }) => use);
  if (hasQuestionAndAnswer(layout) && (followsGap || repeated.includes('question'))) return true;
  return repeated.some((use) => ['answer', 'yes'].includes(use) && moved.includes(use));
}

/** The headings of a table of another kind, such as a legend or a list of signatures. */
export function isOtherHeader(row: Row, header: Row | undefined, phrases: Phrases): boolean {
  const cells = [...row.cells.values()].slice(0, MOST_HEADINGS);
  const isHeading = (text: string) =>
    text.length <= LONGEST_HEADING &&
    !isSentence(text) &&
    !/^\d/.test(text) &&
    (!isCode(text) || roleOf(text)) &&
    (!phrases.meaningOf(text) || roleOf(text) === 'code') &&
    !phrases.verdictOf(text) &&
    !phrases.startsWithYesOrNo(text.replace(/^no\.$/i, '')) &&
    !(hasQuestionMark(text) && isProse(text));
  if (cells.length < 2 || !cells.every(({ text }) => isHeading(text.trim()))) return false;
  const isRepeated = ({ column, text }: Cell) => fold(header?.cells.get(column)?.text ?? '') === fold(text);
  const known = cells.filter(({ text }) => isCommonHeading(text));
  return known.length >= Math.max(2, cells.length / 2) && cells.filter((cell) => !isRepeated(cell)).length > 1;
}

/** Yes and No may have a row of their own, just below the other headings. */
export const isHeaderRow = (row: Row | undefined, layout: Layout): boolean =>
  [...layout].every(([column, { heading }]) => fold(row?.cells.get(column)?.text ?? '') === heading);

export const headsQuestions = (layout: Layout): boolean =>
  hasQuestionAndAnswer(layout) || has(layout, 'yes', 'no') || has(layout, 'answer', 'comment');

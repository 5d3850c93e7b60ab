import type { Row, Sheet } from '../../spreadsheet/sheet.js';
import { hasQuestionMark } from '../words/phrases.js';
import { type Header, headingOf } from './header.js';

/**
 * Some sheets indent a follow-up into the column beside the questions, which has no heading. This moves those back in
 * line, and gives `undefined` when there are none.
 */
export function withoutIndent(sheet: Sheet, header: Header, question: number): Sheet | undefined {
  const beside = question + 1;
  if (!header.row || header.roles.get(question) !== 'question' || headingOf(header, beside)) return undefined;
  const top = header.row.number;
  const indented = ({ number, cells }: Row) => (number > top && !cells.has(question) ? cells.get(beside) : undefined);
  if (!sheet.rows.some((row) => hasQuestionMark(indented(row)?.text ?? ''))) return undefined;
  const rows = sheet.rows.map((row) => {
    if (!indented(row)) return row;
    return { ...row, cells: new Map([...row.cells].map(([at, cell]) => [at === beside ? question : at, cell])) };
  });
  return { ...sheet, rows };
}

import { quote } from '../base/words.js';
import type { Cell } from './sheet.js';

/** Why a cell that is not empty has no value that can be read. */
export function whyUnreadable({ kind, text }: Cell): string | undefined {
  if (kind === 'error') return `This cell shows the error ${quote(text)}. Type what it should say, as text.`;
  if (kind !== 'unsaved') return undefined;
  return 'This cell is a formula with no saved result, and formulas are never run. Open the workbook and save it again.';
}

/** What a cell says, as data. An unreadable cell gives an object, so that it is never taken for a text answer. */
export function readCellValue(cell: Cell): string | number | { readonly error: string } {
  const text = cell.text.trim();
  if (whyUnreadable(cell)) return { error: text || 'formula with no result' };
  // As text, 1.500 would have two readings. The zeros of 1.10 and 007 may mean something, and stay.
  const isNumber = cell.kind === 'number' && (String(Number(text)) === text || /\.\d{3}$/.test(text));
  if (cell.kind === 'number' && /\.\d{3}%$/.test(text)) return text.replace('%', '0%');
  return isNumber ? Number(text) : text;
}

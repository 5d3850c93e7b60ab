import { quote } from '../base/words.js';
import type { Cell } from './sheet.js';

/** Why a cell that holds something says nothing. */
export function whyUnreadable({ kind, text }: Cell): string | undefined {
  if (kind === 'error') return `This cell shows the error ${quote(text)}. Type what it should say, as text.`;
  if (kind !== 'unsaved') return undefined;
  return 'This cell is a formula with no saved result, and formulas are never run. Open the workbook and save it again.';
}

/** What a cell says, as data. An unreadable one is a record, so that it cannot pass for a text. */
export function readCellValue(cell: Cell): string | number | { readonly error: string } {
  const text = cell.text.trim();
  if (whyUnreadable(cell)) return { error: text || 'formula with no result' };
  // As text, 1.500 would have two readings. The zeros of 1.10 and 007 may mean something, and stay.
  const isNumber = cell.kind === 'number' && (String(Number(text)) === text || /\.\d{3}$/.test(text));
  if (cell.kind === 'number' && /\.\d{3}%$/.test(text)) return text.replace('%', '0%');
  return isNumber ? Number(text) : text;
}

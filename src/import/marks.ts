import { readTick } from '../base/spellings.js';
import type { Sheet } from '../spreadsheet/sheet.js';
import type { Words } from './phrases.js';

/** A linked check box holds one of these, in the language of the program that saved it. */
const CHECKED = /^(?:true|wahr|vrai|verdadero|vero|waar)$/i;
const UNCHECKED = /^(?:false|falsch|faux|falso|onwaar)$/i;

/** Under the heading No, FALSE is an empty box and not the word. */
export const isEmptyBox = (text: string): boolean => UNCHECKED.test(text.trim()) || text.trim() === '□';

/** Whether a cell under Yes or No is marked; `undefined` when it holds something else. */
export function readMark(text: string): boolean | undefined {
  if (isEmptyBox(text)) return false;
  return CHECKED.test(text.trim()) || /^[○◯〇●■レ√✗✘]$/.test(text.trim()) || readTick(text);
}

/** The labels that are ticked in a cell such as `☒ Yes ☐ No`; `undefined` when it is no row of boxes. */
export function tickedIn(text: string): string[] | undefined {
  const boxes = /^\s*[☐□☑☒■]/.test(text) ? [...text.matchAll(/([☐□☑☒■])([^☐□☑☒■]*)/g)] : [];
  if (boxes.length < 2 || boxes.some(([, , label = '']) => label.trim() === '')) return undefined;
  return boxes.flatMap(([, box = '', label = '']) => ('☐□'.includes(box) ? [] : label.trim()));
}

const ROWS_SEARCHED = 50;

/** In Japanese a circle is yes and a cross is no. Elsewhere a cross is as often a tick. */
export function japaneseAnswerSigns(sheets: readonly Sheet[]): Words {
  const isJapanese = sheets
    .flatMap(({ rows }) => rows.slice(0, ROWS_SEARCHED))
    .some(({ cells }) => [...cells.values()].some(({ text }) => /[ぁ-ん]/.test(text)));
  return isJapanese ? { yes: ['○', '◯', '〇'], no: ['×', '✕'] } : {};
}

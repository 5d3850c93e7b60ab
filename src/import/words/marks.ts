import { readTick } from '../../base/spellings.js';
import type { Sheet } from '../../spreadsheet/sheet.js';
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

/** The boxes of a cell such as `☒ Yes ☐ No` or `[x] Yes [ ] No`; `undefined` when it is no row of boxes. */
function boxesIn(typed: string): { label: string; isTicked: boolean }[] | undefined {
  if (!/^\s*[☐□☑☒■[(]/.test(typed)) return undefined;
  const text = typed.replace(/\[ ?\]|\( \)/g, '☐').replace(/[[(][x✓✔][\])]/gi, '☒');
  const boxes = [...text.matchAll(/([☐□☑☒■])([^☐□☑☒■]*)/g)].map(([, box = '', label = '']) => ({
    label: label.trim().replace(/ ?[/,;|]$/, ''),
    isTicked: !'☐□'.includes(box),
  }));
  return /^\s*[☐□☑☒■]/.test(text) && boxes.length > 1 && boxes.every(({ label }) => label) ? boxes : undefined;
}

export const boxLabelsIn = (text: string): string[] | undefined => boxesIn(text)?.map(({ label }) => label);

export const tickedIn = (text: string): string[] | undefined =>
  boxesIn(text)?.flatMap(({ label, isTicked }) => (isTicked ? label : []));

const ROWS_SEARCHED = 50;

/** In Japanese a circle is yes and a cross is no. Elsewhere a cross is as often a tick. */
export function japaneseAnswerSigns(sheets: readonly Sheet[]): Words {
  const isJapanese = sheets
    .flatMap(({ rows }) => rows.slice(0, ROWS_SEARCHED))
    .some(({ cells }) => [...cells.values()].some(({ text }) => /[ぁ-ん]/.test(text)));
  return isJapanese ? { yes: ['○', '◯', '〇'], no: ['×', '✕'] } : {};
}

import type { Sheet } from './sheet.js';

// A program that opens a UTF-8 CSV file as Windows-1252 shows its byte order mark in the first cell, quotes and all,
// and garbles every letter outside ASCII. The mark proves that this happened, so undoing it is no guess.
const MARKED = /^(ï»¿|\uFEFF)(?:"(.*)"|(.*))$/s;

// Without `stream`, some releases of Node take this encoding for Latin-1.
const CHARACTERS = new TextDecoder('windows-1252').decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
  { stream: true },
);

/** What was typed after the file was opened is not garbled, and is no valid UTF-8 either. */
function restored(text: string): string {
  if (!/[\u00C2-\u00F4]/.test(text)) return text;
  const bytes = [...text].map((character) => CHARACTERS.indexOf(character));
  const decoded = new TextDecoder().decode(Uint8Array.from(bytes));
  return bytes.includes(-1) || decoded.includes('\uFFFD') ? text : decoded;
}

export function ungarbled(sheet: Sheet): Sheet {
  const [first] = sheet.rows[0]?.cells.values() ?? [];
  const [, mark, quoted, bare = ''] = MARKED.exec(first?.text ?? '') ?? [];
  if (!mark) return sheet;
  const rows = sheet.rows.map(({ number, cells }) => {
    const mended = [...cells].flatMap(([column, cell]) => {
      const text = cell === first ? (quoted ?? bare) : cell.text;
      if (cell === first && text === '') return [];
      return [[column, { ...cell, text: mark === '\uFEFF' ? text : restored(text) }] as const];
    });
    return { number, cells: new Map(mended) };
  });
  return { ...sheet, rows: rows.filter(({ cells }) => cells.size > 0) };
}

import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { isZip } from '../input/content.js';
import { decodeText } from '../input/decode-text.js';
import { checkSize } from '../input/read-file.js';
import { refuseLookalikes, refuseOtherZip } from './file-kinds.js';
import { placeOf, type Sheet } from './sheet.js';
import { checkTextKind } from './text-kinds.js';

/**
 * Reads an Excel or OpenDocument workbook, the tables of a Word or Markdown file, or a CSV file as one sheet with no
 * name. The content decides, not the name.
 */
export async function readSheets(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  checkSize(file, bytes.length, LIMITS.workbookBytes);
  refuseLookalikes(bytes, file);
  const sheets = await (isZip(bytes) ? fromZip : fromText)(bytes, file);
  if (sheets.every(({ rows }) => rows.length === 0)) {
    refuse('empty-file', { file }, 'This file is empty. Check that it was saved.');
  }
  sheets.forEach(refuseGarbled);
  return sheets;
}

/** The byte order mark of UTF-8, as the code pages of Windows and the Mac show it. */
const GARBLED_MARK = /^(?:\P{ASCII}»\P{ASCII}|Ôªø|・ｿ|锘|嚜|癤)/u;

/** A program that opens a UTF-8 file in another encoding garbles the mark, and with it every letter outside ASCII. */
function refuseGarbled({ rows }: Sheet): void {
  const [first] = rows[0]?.cells.values() ?? [];
  if (!first || !GARBLED_MARK.test(first.text)) return;
  const message =
    'This file was opened in the wrong encoding and saved again, which garbled its text. Open the original as UTF-8, and copy what was typed into it.';
  refuse('unreadable-file', placeOf(first), message);
}

async function fromZip(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const { openZip } = await import('../input/zip.js');
  const entries = await openZip(bytes, file, LIMITS.workbookUnpackedBytes);
  const parts = new Map(entries.map((entry) => [entry.name.replace(/^\//, '').toLowerCase(), entry]));
  if (parts.has('mimetype')) return (await import('./ods/read-ods.js')).readOds(parts, file);
  const { mainPart, readXlsx } = await import('./read-xlsx.js');
  const main = await mainPart(parts, file);
  if (!main || !/\.xml$/i.test(main.name)) refuseOtherZip(parts, file);
  if (/^\/?word\//i.test(main.name)) return (await import('./documents/read-docx.js')).readDocx(parts, file);
  return readXlsx(parts, main, file);
}

async function fromText(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const text = decodeText(bytes, file);
  const kind = checkTextKind(text, file);
  if (kind === 'markdown') return (await import('./documents/read-markdown.js')).readMarkdown(text, file);
  const { readCsv, readList } = await import('./csv.js');
  return [kind === 'list' ? readList(text, file) : readCsv(text, file)];
}

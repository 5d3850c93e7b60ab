import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { decodeText } from '../input/decode-text.js';
import { checkSize } from '../input/read-file.js';
import { isZip } from '../input/zip.js';
import { refuseLookalikes } from './file-kinds.js';
import { ungarbled } from './garbled.js';
import type { Sheet } from './sheet.js';

/** Reads a workbook, or a CSV file as one sheet with no name. The content decides, not the name. */
export async function readSheets(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  checkSize(file, bytes.length, LIMITS.workbookBytes);
  refuseLookalikes(bytes, file);
  const sheets = isZip(bytes) ? (await import('./read-xlsx.js')).readXlsx(bytes, file) : [await fromText(bytes, file)];
  if (sheets.every(({ rows }) => rows.length === 0)) {
    refuse('empty-file', { file }, 'This file is empty. Check that it was saved.');
  }
  return sheets.map(ungarbled);
}

async function fromText(bytes: Uint8Array, file: string): Promise<Sheet> {
  const text = decodeText(bytes, file);
  if (/^\s*<(!doctype|html|\?xml|table)/i.test(text)) {
    const message = 'This is a web page or an XML file. Open it and save it as an Excel workbook (.xlsx).';
    refuse('unreadable-file', { file }, message);
  }
  return (await import('./csv.js')).readCsv(text, file);
}

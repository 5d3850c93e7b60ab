import { refuse } from '../base/diagnostic.js';
import { isZip } from '../input/content.js';
import type { ZipEntry } from '../input/zip.js';

// Tells files apart without loading a parser.

/** The files in a zip, by their names in lower case. */
export type ZipParts = ReadonlyMap<string, ZipEntry>;

export const ASK_FOR_TABLE = 'Put its content in a table, in a workbook or a Word file.';
export const SAVE_AS_WORKBOOK = 'Open it and save it as an Excel workbook (.xlsx).';
export const SAVE_AS_WORD = 'If it has tables, open it and save it as a Word document (.docx).';
export const COPY_TABLES = 'Copy its tables into a workbook.';

export function refuseKind(file: string, what: string, advice: string): never {
  return refuse('unreadable-file', { file }, `This is ${what}. ${advice}`);
}

/** Whether a zip is an office document, and not one that holds a response with its evidence. */
export const isOfficeZip = (entries: readonly ZipEntry[]): boolean =>
  entries.some(({ name }) => /^\/?(\[content_types\]\.xml|mimetype|index\/document\.iwa)$/i.test(name));

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** The ending for the name of a file that `readSheets` has read. A zip holds the names of its parts as plain text. */
export function usualEnding(bytes: Uint8Array): string {
  if (!isZip(bytes)) return 'txt';
  if (bufferOf(bytes).includes('META-INF/manifest.xml')) return 'ods';
  return bufferOf(bytes).includes('word/document') ? 'docx' : 'xlsx';
}

/** Old Office files and encrypted new ones are all compound files. The names of their streams differ. */
function refuseCompoundFile(content: Buffer, file: string): never {
  const hasStream = (name: string) => content.includes(name, 0, 'utf16le');
  if (hasStream('EncryptedPackage')) {
    const message = 'This file is protected by a password or a sensitivity label. Ask for a copy saved without it.';
    refuse('unreadable-file', { file }, message);
  }
  if (hasStream('__substg1.0_')) refuseKind(file, 'an Outlook message (.msg)', 'Save its attachment, and use that.');
  if (hasStream('WordDocument')) refuseKind(file, 'an old Word file (.doc)', SAVE_AS_WORD);
  if (hasStream('PowerPoint Document')) refuseKind(file, 'an old PowerPoint presentation (.ppt)', COPY_TABLES);
  if (hasStream('Workbook') || hasStream('Book\0')) refuseKind(file, 'an old Excel file (.xls)', SAVE_AS_WORKBOOK);
  return refuseKind(file, 'an old Office file, or a damaged one', 'Ask for an Excel workbook (.xlsx).');
}

/** Refuses the files that people take for a workbook, each by its true name. */
export function refuseLookalikes(bytes: Uint8Array, file: string): void {
  const content = bufferOf(bytes);
  const start = content.toString('latin1', 0, 64);
  const askForSource = 'Ask for the file that it was made from.';
  if (/^\W*%PDF-/.test(start)) refuseKind(file, 'a PDF, not a text file or a workbook', askForSource);
  if (start.startsWith('{\\rtf')) refuseKind(file, 'a Rich Text file (.rtf)', SAVE_AS_WORD);
  if (/^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a)/.test(start)) refuseKind(file, 'a picture', askForSource);
  if (content.toString('hex', 0, 8) === 'd0cf11e0a1b11ae1') refuseCompoundFile(content, file);
}

export function refuseOtherZip(parts: ZipParts, file: string): never {
  if (parts.has('xl/workbook.bin')) refuseKind(file, 'a binary workbook (.xlsb)', SAVE_AS_WORKBOOK);
  if (parts.has('ppt/presentation.xml')) refuseKind(file, 'a PowerPoint presentation (.pptx)', COPY_TABLES);
  if (parts.has('index/document.iwa')) {
    refuseKind(file, "a file of Apple's Numbers, Pages or Keynote", 'Open it and export it to Excel or Word.');
  }
  const what = 'not an Excel workbook or a Word document, though it is a zip as they are';
  return refuseKind(file, what, 'If it holds one, unpack it first.');
}

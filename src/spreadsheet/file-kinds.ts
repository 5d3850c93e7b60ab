import { refuse } from '../base/diagnostic.js';
import type { ZipEntry } from '../input/zip.js';

// Tells files apart without loading a parser.

/** Whether a zip is an office document, and not one that holds a response with its evidence. */
export const isOfficeZip = (entries: readonly ZipEntry[]): boolean =>
  entries.some(({ name }) => /^\/?(\[content_types\]\.xml|mimetype)$/i.test(name));

/** Refuses the files that people take for a workbook, each by its true name. */
export function refuseLookalikes(bytes: Uint8Array, file: string): void {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const because = (message: string) => refuse('unreadable-file', { file }, message);
  if (content.toString('latin1', 0, 5) === '%PDF-')
    because('This is a PDF, not a text file or a workbook. Ask for the file that it was made from.');
  if (content.toString('hex', 0, 8) !== 'd0cf11e0a1b11ae1') return;
  // Both an encrypted .xlsx and an .xls are compound files. The names of their streams differ.
  const hasStream = (name: string) => content.includes(name, 0, 'utf16le');
  if (hasStream('EncryptedPackage')) {
    because('This workbook is protected by a password or a sensitivity label. Ask for a copy saved without it.');
  }
  if (hasStream('Workbook') || hasStream('Book\0')) {
    because('This is an old Excel file (.xls). Open it and save it as an Excel workbook (.xlsx).');
  }
  because('This is an old Office file, or a damaged one. Ask for an Excel workbook (.xlsx).');
}

import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { refuse } from '../base/diagnostic.js';

/** What Excel and editors write: Unicode, and the code pages of Windows. */
const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const SINGLE_BYTE = ['cp874', 'cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257'];
const EAST_ASIAN = ['cp932', 'cp949', 'gb18030', 'big5hkscs'];
const ENCODINGS = [...UNICODE, ...SINGLE_BYTE, ...EAST_ASIAN];

/** Below this, jschardet takes up to one in five short lists of Western names for another code page. */
const LEAST_CONFIDENCE = 0.05;

/** Reads text as editors and spreadsheet programs save it, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array, file: string): string {
  // Digests rest on UTF-8, so it is never left to a detector. UTF-16 can be valid UTF-8 too, but then holds NUL.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);

  const text = detectAndDecode(bytes);
  if (text === undefined || text.includes('\0')) {
    refuse('unreadable-file', { file }, 'This is not a text file, or it is damaged. Save it as plain text in UTF-8.');
  }
  const undecoded = text.indexOf('\uFFFD');
  if (undecoded >= 0) {
    const line = text.slice(0, undecoded).split('\n').length;
    const message =
      'This line is damaged, or in another encoding than the rest of the file. Retype it, and save the file as UTF-8.';
    refuse('unreadable-file', { file, line }, message);
  }
  return text;
}

/** Gives `undefined` for a binary file. */
function detectAndDecode(bytes: Uint8Array): string | undefined {
  // Loading these takes longer than scoring a response, so it waits for a file that needs them.
  const require = createRequire(import.meta.url);
  const { chardet }: typeof import('jschardet') = require('jschardet');
  const iconv: typeof import('iconv-lite') = require('iconv-lite');
  const { encoding, confidence } = chardet.detect(withoutLongAscii(bytes), { includeEncodings: ENCODINGS });
  if (encoding === null) return undefined;
  return iconv.decode(bytes, confidence < LEAST_CONFIDENCE ? 'windows-1252' : iconvName(encoding, bytes));
}

/** Long stretches of English, such as a form's questions, would outweigh the few words that show the code page. */
function withoutLongAscii(bytes: Uint8Array): Uint8Array {
  // Written as `{40,}`, this pattern overflows the stack on a large file.
  const longAscii = /[\t\n\r -~]{40}[\t\n\r -~]*/g;
  const text = Buffer.from(bytes).toString('latin1');
  return Buffer.from(
    text.replace(longAscii, (run) => run.slice(0, 20) + run.slice(-20)),
    'latin1',
  );
}

/** The two libraries have different names for the encodings that start with a byte order mark. */
function iconvName(detected: string, [firstByte]: Uint8Array): string {
  if (detected === 'UTF-8-SIG') return 'utf-8';
  return detected === 'UTF-16' && firstByte === 0xfe ? 'utf-16be' : detected;
}

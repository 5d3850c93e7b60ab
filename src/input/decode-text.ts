import { refuse } from '../base/diagnostic.js';

/** Reads text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const wide = wideEncoding(bytes);
  const text = strictly(wide ?? 'utf-8', bytes) ?? (wide ? undefined : windows1252(bytes, file));
  if (text === undefined || text.includes('\0')) {
    refuse('unreadable-file', { file }, 'This is not a text file, or it is damaged. Save it as plain text in UTF-8.');
  }
  return text;
}

function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function windows1252(bytes: Uint8Array, file: string): string {
  const lines = new TextDecoder().decode(bytes).split('\n');
  const isUtf8 = (line: string) => !line.includes('\uFFFD') && /\P{ASCII}/u.test(line);
  if (lines.some(isUtf8)) {
    const line = lines.findIndex((text) => text.includes('\uFFFD')) + 1;
    const message =
      'This line is in another encoding than the rest of the file. Retype it, and save the file as UTF-8.';
    refuse('unreadable-file', { file, line }, message);
  }
  // Without `stream`, some releases of Node take this encoding for Latin-1 and lose € and curly quotes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

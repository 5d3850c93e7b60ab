import { crc32, inflateRawSync } from 'node:zlib';
import { refuse } from '../base/diagnostic.js';
import { LIMITS, megabytes } from '../base/limits.js';
import { count, quote } from '../base/words.js';

export interface ZipEntry {
  readonly name: string;
  /** Unpacked. `read` never returns more. */
  readonly size: number;
  read(): Uint8Array;
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

const END_OF_DIRECTORY = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;

/**
 * Lists the files in a zip without unpacking any. Names are only labels: nothing is ever written to disk by them.
 * The directory is read here because fflate neither checks CRCs nor notices encryption, and a damaged answer must
 * not be scored.
 */
export function openZip(bytes: Uint8Array, file: string, mostUnpacked: number): ZipEntry[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const damaged = (what: string): never =>
    refuse('unreadable-file', { file }, `${what} is damaged or cut short. Ask for it to be sent again.`);
  const read = (at: number, length: 2 | 4 | 6): number =>
    at >= 0 && at + length <= zip.length ? zip.readUIntLE(at, length) : damaged('This zip file');

  let end = zip.length - 22;
  while (read(end, 4) !== END_OF_DIRECTORY) end -= 1;
  const end64 = end >= 20 && read(end - 20, 4) === ZIP64_LOCATOR ? read(end - 12, 6) : undefined;
  const total = end64 === undefined ? read(end + 10, 2) : read(end64 + 32, 6);
  if (total > LIMITS.zipEntries) {
    refuse(
      'limit-exceeded',
      { file },
      `This zip has more than the limit of ${count(LIMITS.zipEntries, 'entry', 'entries')}.`,
    );
  }

  const entries: ZipEntry[] = [];
  let at = end64 === undefined ? read(end + 16, 4) : read(end64 + 48, 6);
  for (let index = 0; index < total; index += 1) {
    if (read(at, 4) !== DIRECTORY_ENTRY) damaged('This zip file');
    if (read(at + 8, 2) & 1) {
      refuse('unreadable-file', { file }, 'This zip has a password. Unpack it, and zip it again without one.');
    }
    const extraStart = at + 46 + read(at + 28, 2);
    const extraEnd = extraStart + read(at + 30, 2);
    const name = zip.toString('utf8', at + 46, extraStart).replaceAll('\\', '/');
    const method = read(at + 10, 2);
    const checksum = read(at + 16, 4);

    let wide = extraStart;
    while (wide < extraEnd && read(wide, 2) !== 1) wide += 4 + read(wide + 2, 2);
    const field = (offset: number): number => {
      if (read(at + offset, 4) !== IN_ZIP64_FIELD) return read(at + offset, 4);
      wide += 8;
      return read(wide - 4, 6);
    };
    const size = field(24);
    const packedSize = field(20);
    const header = field(42);

    const unpack = (): Uint8Array => {
      if (method !== 0 && method !== 8) {
        refuse(
          'unreadable-file',
          { file },
          `${quote(name)} is compressed in an unusual way. Zip it again with Deflate.`,
        );
      }
      const start = header + 30 + read(header + 26, 2) + read(header + 28, 2);
      const packed = zip.subarray(start, start + packedSize);
      const content = method === 0 ? packed : inflateUpTo(packed, size);
      return content?.length === size && crc32(content) === checksum ? content : damaged(`${quote(name)} in this zip`);
    };
    if (!name.endsWith('/')) entries.push({ name, size, read: unpack });
    at = extraEnd + read(at + 32, 2);
  }

  if (entries.reduce((sum, { size }) => sum + size, 0) > mostUnpacked) {
    refuse('limit-exceeded', { file }, `Unpacked, this zip is past the limit of ${megabytes(mostUnpacked)}.`);
  }
  return entries;
}

function inflateUpTo(packed: Uint8Array, size: number): Uint8Array | undefined {
  try {
    return inflateRawSync(packed, { maxOutputLength: Math.max(1, size) });
  } catch {
    return undefined;
  }
}

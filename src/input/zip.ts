import { crc32, inflateRawSync } from 'node:zlib';
import { refuse } from '../base/diagnostic.js';
import { LIMITS, megabytes } from '../base/limits.js';
import { count, quote } from '../base/words.js';

export interface ZipEntry {
  readonly name: string;
  /** The size when unpacked. `read` never returns more. */
  readonly size: number;
  read(): Uint8Array;
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

const END_OF_DIRECTORY = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

/** A zip file whose numbers are read with a check of their bounds. */
class ZipBytes {
  readonly bytes: Buffer;
  readonly file: string;

  constructor(bytes: Uint8Array, file: string) {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.file = file;
  }

  numberAt(at: number, length: 2 | 4 | 6): number {
    return at >= 0 && at + length <= this.bytes.length ? this.bytes.readUIntLE(at, length) : this.refuseDamaged();
  }

  refuseDamaged(what = 'This zip file'): never {
    return refuse(
      'unreadable-file',
      { file: this.file },
      `${what} is damaged or cut short. Ask for it to be sent again.`,
    );
  }
}

/** What the central directory says of one file. */
interface DirectoryEntry {
  readonly name: string;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly headerAt: number;
  /** Where the next entry starts. */
  readonly end: number;
}

function findDirectory(zip: ZipBytes): { start: number; entryCount: number } {
  let end = zip.bytes.length - 22;
  while (zip.numberAt(end, 4) !== END_OF_DIRECTORY) end -= 1;
  const isZip64 = end >= 20 && zip.numberAt(end - 20, 4) === ZIP64_LOCATOR;
  if (!isZip64) return { start: zip.numberAt(end + 16, 4), entryCount: zip.numberAt(end + 10, 2) };
  const end64 = zip.numberAt(end - 12, 6);
  return { start: zip.numberAt(end64 + 48, 6), entryCount: zip.numberAt(end64 + 32, 6) };
}

function readDirectoryEntry(zip: ZipBytes, at: number): DirectoryEntry {
  if (zip.numberAt(at, 4) !== DIRECTORY_ENTRY) zip.refuseDamaged();
  if (zip.numberAt(at + 8, 2) & 1) {
    refuse('unreadable-file', { file: zip.file }, 'This zip has a password. Unpack it, and zip it again without one.');
  }
  const extraStart = at + 46 + zip.numberAt(at + 28, 2);
  const extraEnd = extraStart + zip.numberAt(at + 30, 2);
  let zip64At = extraStart;
  while (zip64At < extraEnd && zip.numberAt(zip64At, 2) !== 1) zip64At += 4 + zip.numberAt(zip64At + 2, 2);
  // The Zip64 field holds only the numbers that did not fit, so the three below must be read in this order.
  const nextLargeNumber = (offset: number): number => {
    if (zip.numberAt(at + offset, 4) !== IN_ZIP64_FIELD) return zip.numberAt(at + offset, 4);
    zip64At += 8;
    return zip.numberAt(zip64At - 4, 6);
  };
  return {
    name: zip.bytes.toString('utf8', at + 46, extraStart).replaceAll('\\', '/'),
    method: zip.numberAt(at + 10, 2),
    checksum: zip.numberAt(at + 16, 4),
    size: nextLargeNumber(24),
    packedSize: nextLargeNumber(20),
    headerAt: nextLargeNumber(42),
    end: extraEnd + zip.numberAt(at + 32, 2),
  };
}

function unpack(zip: ZipBytes, { name, method, checksum, size, packedSize, headerAt }: DirectoryEntry): Uint8Array {
  if (method !== STORED && method !== DEFLATED) {
    const message = `${quote(name)} is compressed in an unusual way. Zip it again with Deflate.`;
    refuse('unreadable-file', { file: zip.file }, message);
  }
  const start = headerAt + 30 + zip.numberAt(headerAt + 26, 2) + zip.numberAt(headerAt + 28, 2);
  const packed = zip.bytes.subarray(start, start + packedSize);
  const content = method === STORED ? packed : inflateUpTo(packed, size);
  if (content?.length === size && crc32(content) === checksum) return content;
  return zip.refuseDamaged(`${quote(name)} in this zip`);
}

/**
 * Lists the files in a zip without unpacking any. Names are only labels: nothing is ever written to disk by them.
 * The directory is read here because fflate neither checks CRCs nor notices encryption, and a damaged answer must
 * not be scored.
 */
export function openZip(bytes: Uint8Array, file: string, mostUnpacked: number): ZipEntry[] {
  const zip = new ZipBytes(bytes, file);
  const { start, entryCount } = findDirectory(zip);
  if (entryCount > LIMITS.zipEntries) {
    const limit = count(LIMITS.zipEntries, 'entry', 'entries');
    refuse('limit-exceeded', { file }, `This zip has more than the limit of ${limit}.`);
  }
  const entries: ZipEntry[] = [];
  for (let index = 0, at = start; index < entryCount; index += 1) {
    const entry = readDirectoryEntry(zip, at);
    if (!entry.name.endsWith('/')) entries.push({ name: entry.name, size: entry.size, read: () => unpack(zip, entry) });
    at = entry.end;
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

import { crc32, inflateSync } from 'node:zlib';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { checkSize, readBytes } from '../input/read-file.js';

const DAMAGED = 'This picture is damaged or cut short. Export it again.';
const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

function pngProblem(png: Buffer): string | undefined {
  const chunks: { type: string; data: Buffer }[] = [];
  for (let at = PNG_START.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + 8 + png.readUInt32BE(at);
    if (png.readUInt32BE(end) !== crc32(png.subarray(at + 4, end))) return DAMAGED;
    chunks.push({ type: png.toString('latin1', at + 4, at + 8), data: png.subarray(at + 8, end) });
    at = end + 4;
  }
  const named = (wanted: string) => chunks.flatMap(({ type, data }) => (type === wanted ? data : []));
  const header = Buffer.concat(named('IHDR'));
  const sides = [header.readUInt32BE(0), header.readUInt32BE(4)];
  if (Math.max(...sides) > LIMITS.logoPixels)
    return `This picture is past the limit of ${LIMITS.logoPixels} pixels a side. Make it smaller.`;
  // pdfkit garbles a PNG of fewer than 8 bits that is transparent or interlaced.
  if (header.readUInt8(8) < 8 && (named('tRNS').length > 0 || header.readUInt8(12) === 1)) {
    return 'This PNG is transparent or interlaced, with at most 16 colours. Save it with 8 bits a channel.';
  }
  const pixels = inflateSync(Buffer.concat(named('IDAT')), { maxOutputLength: 9 * LIMITS.logoPixels ** 2 });
  return Math.min(...sides, pixels.length) === 0 ? DAMAGED : undefined;
}

function jpegProblem(jpeg: Buffer): string | undefined {
  const isFrame = (marker: number) => marker >= 0xffc0 && marker <= 0xffc2;
  let at = 2;
  while (!isFrame(jpeg.readUInt16BE(at))) at += 2 + jpeg.readUInt16BE(at + 2);
  if (jpeg.lastIndexOf(Buffer.from([0xff, 0xd9])) < at) return DAMAGED;
  return jpeg.readUInt8(at + 9) === 4
    ? 'This JPEG is in CMYK, and an archival report holds only RGB. Export it in RGB.'
    : undefined;
}

/** pdfkit embeds a picture unchecked, and a bad one would spoil a report that is filed for years. */
export function checkedLogo(content: Uint8Array, file: string): Buffer {
  checkSize(file, content.length, LIMITS.logoBytes);
  const picture = Buffer.from(content);
  let problem: string | undefined = 'A logo must be a PNG or JPEG file. Export it as one.';
  try {
    if (picture.subarray(0, PNG_START.length).equals(PNG_START)) problem = pngProblem(picture);
    else if (picture[0] === 0xff && picture[1] === 0xd8) problem = jpegProblem(picture);
  } catch {
    problem = DAMAGED;
  }
  return problem ? refuse('unreadable-file', { file }, problem) : picture;
}

export const readLogo = (file: string): Buffer => checkedLogo(readBytes(file, LIMITS.logoBytes), file);

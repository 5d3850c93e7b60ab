import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A 96 by 32 PNG of green stripes on a transparent ground. */
export function logo() {
  const header = Buffer.from([0, 0, 0, 96, 0, 0, 0, 32, 8, 6, 0, 0, 0]);
  const line = (y) => [0, ...Array.from({ length: 96 }, (_, x) => [0, 110, 90, (x + y) % 24 < 14 ? 255 : 0]).flat()];
  const pixels = deflateSync(Buffer.from(Array.from({ length: 32 }, (_, y) => line(y)).flat()));
  const start = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  return Buffer.concat([start, chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))]);
}

// Seeded damage to text and bytes. Input number N of a seed is always the same input.
import { deflateSync, inflateSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';

export function randomFor(seed, number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(number + 1, 0x85ebca6b);
  const below = (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const NUMBERS = '0 -1 1e309 -0 0.5 NaN 65536 1048577 2147483648 9007199254740993 99999999999999999999999'.split(' ');
const WORDS = [
  ...'__proto__ constructor toString length null true [] {} "" XFD1048576 A0 A1:XFD1048576 &a *a !!x'.split(' '),
  '\0',
  '\v',
  '\r',
  '\n',
  '\t',
  ' ',
  '\xef\xbb\xbf',
  '\xe2\x80\xae',
  '\xed\xa0\x80',
  '\xf0\x9f\x98\x80',
  '\xff',
  ...'"\'()[]{}<>,;:=#%&\\/-+.|',
];
const TOKEN = /[\w.-]+|"[^"\n]*"|\S/g;

/** The first match at or after a random place. */
function spanOf(pattern, text, { below }) {
  const search = new RegExp(pattern);
  search.lastIndex = below(text.length);
  const found = search.exec(text) ?? search.exec(text);
  return found ? [found.index, found.index + found[0].length] : [0, 0];
}

const replacing = (pattern, next) => (text, random) => {
  const [start, end] = spanOf(pattern, text, random);
  return text.slice(0, start) + next(text.slice(start, end), random, text) + text.slice(end);
};
const another = (pattern) => (_old, random, text) => text.slice(...spanOf(pattern, text, random));
const LINE = /^.*\n|<[^<>]*>/gm;

const CHANGES = [
  replacing(/[\s\S]/g, (old, { below }) => String.fromCharCode(old.charCodeAt(0) ^ (1 << below(8)))),
  replacing(/[\s\S]{4}/g, (_old, { pick }) => pick(['\xff\xff\xff\xff', '\0\0\0\0', '\xff\xff\xff\x7f'])),
  replacing(/[\s\S]{1,40}/g, () => ''),
  replacing(/\d+/g, (_old, { pick }) => pick(NUMBERS)),
  replacing(/\d+/g, another(/\d+/g)),
  replacing(/\w+/g, another(/\w+/g)),
  replacing(/\w+/g, (_old, { pick }) => pick(WORDS)),
  replacing(TOKEN, another(TOKEN)),
  replacing(TOKEN, () => ''),
  replacing(TOKEN, (old, { pick }) => pick(WORDS) + old),
  replacing(TOKEN, (old, { pick }) => `${old.slice(0, 20)} `.repeat(pick([2, 3, 40, 5000]))),
  replacing(LINE, another(LINE)),
  replacing(LINE, (old) => old + old),
  replacing(LINE, () => ''),
];

export function mutated(bytes, random) {
  let text = Buffer.from(bytes).toString('latin1');
  if (random.below(30) === 0) text = text.slice(0, random.below(text.length));
  for (let left = random.pick([1, 1, 1, 2, 3, 6]); left > 0; left -= 1) text = random.pick(CHANGES)(text, random);
  return Buffer.from(text, 'latin1');
}

/** Mostly damages a file inside and packs it properly, since a checksum stops anything else at the door. */
export function mutatedZip(bytes, random) {
  if (random.below(6) === 0) return mutated(bytes, random);
  const files = unzipSync(bytes);
  const name = random.pick(Object.keys(files));
  if (random.below(40) === 0) delete files[name];
  else files[name] = mutated(files[name], random);
  return zipSync(files, { level: 0, mtime: '2026-01-01' });
}

function mutatedObject(object, random) {
  const [, head, data] = /^([\s\S]*?>>\s*stream\n)([\s\S]*)\nendstream/.exec(object) ?? [];
  const asText = (bytes) => mutated(bytes, random).toString('latin1');
  if (!head?.includes('FlateDecode') || random.below(4) === 0) return asText(Buffer.from(object, 'latin1'));
  const packed = deflateSync(mutated(inflateSync(Buffer.from(data, 'latin1')), random), { level: 1 });
  return `${head.replace(/\/Length \d+/, `/Length ${packed.length}`)}${packed.toString('latin1')}\nendstream\nendobj\n`;
}

/** Damages one object of a PDF that has a single cross-reference table, and mends the offsets after it. */
export function mutatedPdf(bytes, random) {
  const text = bytes.toString('latin1');
  const table = text.lastIndexOf('\nxref\n') + 1;
  const offsets = [...text.slice(table).matchAll(/^(\d{10}) 00000 n/gm)].map(([, offset]) => Number(offset));
  const start = random.pick(offsets);
  const end = Math.min(table, ...offsets.filter((offset) => offset > start));
  const object = mutatedObject(text.slice(start, end), random);
  const moved = (offset) => String(Number(offset) + (Number(offset) > start ? object.length - (end - start) : 0));
  const ending = text
    .slice(table)
    .replace(/^\d{10}(?= 00000 n)/gm, (offset) => moved(offset).padStart(10, '0'))
    .replace(/(?<=startxref\n)\d+/, moved);
  return Buffer.from(text.slice(0, start) + object + text.slice(end, table) + ending, 'latin1');
}

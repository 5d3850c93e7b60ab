import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { packaged } from '../../input/packaged.js';

/** One font file, opened the first time that a character needs it. */
export class Face {
  readonly file: string;
  #font: Font | undefined;

  constructor(file: string) {
    this.file = file;
  }

  get font(): Font {
    this.#font ??= create(readFileSync(packaged(`dist/fonts/${this.file}.ttf`))) as Font;
    return this.#font;
  }

  has(text: string): boolean {
    return [...text].every((char) => INVISIBLE.test(char) || this.font.hasGlyphForCodePoint(char.codePointAt(0) ?? 0));
  }
}

/** Joiners, direction marks and variation selectors steer shaping and need no glyph. */
export const INVISIBLE = /[\u00AD\u061C\u200B-\u200F\u2060]|\p{Variation_Selector}/u;

const REGULAR = new Face('SourceSans3-Regular');
const BOLD = new Face('SourceSans3-Semibold');
const SYMBOLS = new Face('DejaVuSans');
const HAN = new Face('NotoSansSC_400Regular');
const HANGUL = new Face('NotoSansKR_400Regular');
const EMOJI = new Face('NotoEmoji_400Regular');

const PREFERRED: readonly (readonly [RegExp, Face])[] = [
  [/\p{scx=Hebrew}/u, new Face('NotoSansHebrew_400Regular')],
  [/\p{scx=Devanagari}/u, new Face('NotoSansDevanagari_400Regular')],
  [/\p{scx=Thai}/u, new Face('NotoSansThai_400Regular')],
  [/\p{sc=Hangul}/u, HANGUL],
  [/\p{Emoji_Presentation}|\uFE0F/u, EMOJI],
];

export const mainFace = (isBold: boolean): Face => (isBold ? BOLD : REGULAR);

/** The first face that has all of a letter and its marks. The large ones are tried last. */
export function faceFor(cluster: string, isBold: boolean): Face | undefined {
  const preferred = PREFERRED.flatMap(([script, face]) => (script.test(cluster) ? face : []));
  return [mainFace(isBold), ...preferred, SYMBOLS, HAN, HANGUL, EMOJI].find((face) => face.has(cluster));
}

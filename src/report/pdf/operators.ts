import type { Face } from '../text/faces.js';
import type { Line, Style } from '../text/lines.js';
import type { Glyph, Shaped } from '../text/shape.js';
import { type EmbeddedFont, utf16 } from './fonts.js';

export const pdfNumber = (value: number): number => Math.round(value * 1000) / 1000;

const CHANNELS = Array.from({ length: 256 }, (_, level) => String(pdfNumber(level / 255)));

export function fillColour(colour: string): string {
  const rgb = Number.parseInt(colour.slice(1, 7), 16);
  return `${CHANNELS[rgb >> 16]} ${CHANNELS[(rgb >> 8) & 255]} ${CHANNELS[rgb & 255]} rg`;
}

const move = (distance: number): string => (Math.abs(distance) > 0.01 ? `>${pdfNumber(-distance)}<` : '');

/** A glyph's code between the moves that place it, as they stand inside `[<` and `>] TJ`. */
function placed(glyph: Glyph, font: EmbeddedFont): string {
  const { code, width } = font.characterFor(glyph);
  return move(glyph.dx) + code + move(glyph.advance - glyph.dx - width);
}

/** The same for a whole word, worked out once in a document. Empty for a word that leaves the baseline. */
function placedWord(shaped: Shaped, font: EmbeddedFont): string {
  let word = font.words.get(shaped);
  if (word === undefined) {
    const { glyphs } = shaped;
    word = glyphs.some(({ dy }) => dy) ? '' : glyphs.map((glyph) => placed(glyph, font)).join('');
    font.words.set(shaped, word);
  }
  return word;
}

/** The operators that draw a line whose baseline starts at `x`, `y`, on a page whose y runs downwards. */
export function lineOperators(line: Line, x: number, y: number, fontOf: (face: Face) => EmbeddedFont): string {
  let operators = `BT 1 0 0 -1 ${pdfNumber(x)} ${pdfNumber(y)} Tm`;
  let shown = '';
  const emit = (operator: string) => {
    if (shown) operators += `\n${`[<${shown}>] TJ`.replaceAll('<>', ' ')}`;
    shown = '';
    operators += `\n${operator}`;
  };

  let current: { face: Face; font: EmbeddedFont; style: Style } | undefined;
  for (const { shaped, style } of line.runs) {
    if (shaped.face !== current?.face || style !== current.style) {
      current = { face: shaped.face, font: fontOf(shaped.face), style };
      emit(`/${current.font.name} ${style.size} Tf ${fillColour(style.colour)}`);
    }
    if (shaped.actualText) emit(`/Span <</ActualText <feff${utf16(shaped.actualText)}>>> BDC`);
    const word = placedWord(shaped, current.font);
    if (word) shown += word;
    else {
      for (const glyph of shaped.glyphs) {
        if (glyph.dy) emit(`${pdfNumber((glyph.dy * style.size) / 1000)} Ts`);
        shown += placed(glyph, current.font);
        if (glyph.dy) emit('0 Ts');
      }
    }
    if (shaped.actualText) emit('EMC');
  }
  emit('ET');
  return operators;
}

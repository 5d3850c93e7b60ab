import type { Face } from '../text/faces.js';
import type { Line, Style } from '../text/lines.js';
import { type EmbeddedFont, utf16 } from './fonts.js';

export const number = (value: number): number => Math.round(value * 1000) / 1000;

export function fillColour(colour: string): string {
  const channel = (at: number) => number(Number.parseInt(colour.slice(at, at + 2), 16) / 255);
  return `${channel(1)} ${channel(3)} ${channel(5)} rg`;
}

/** The operators that draw a line whose baseline starts at `x`, `y`, on a page whose y runs downwards. */
export function lineOperators(line: Line, x: number, y: number, fontOf: (face: Face) => EmbeddedFont): string {
  const operators = [`BT 1 0 0 -1 ${number(x)} ${number(y)} Tm`];
  let shown = '';
  const emit = (operator: string) => {
    if (shown) operators.push(`[<${shown}>] TJ`.replaceAll('<>', ' '));
    shown = '';
    operators.push(operator);
  };
  const move = (distance: number) => {
    if (Math.abs(distance) > 0.01) shown += `>${number(-distance)}<`;
  };

  let current: { font?: EmbeddedFont; style?: Style } = {};
  for (const { shaped, style } of line.runs) {
    const font = fontOf(shaped.face);
    if (font !== current.font || style !== current.style)
      emit(`/${font.name} ${style.size} Tf ${fillColour(style.colour)}`);
    current = { font, style };
    if (shaped.actualText) emit(`/Span <</ActualText <feff${utf16(shaped.actualText)}>>> BDC`);
    for (const glyph of shaped.glyphs) {
      const { code, width } = font.characterFor(glyph);
      if (glyph.dy) emit(`${number((glyph.dy * style.size) / 1000)} Ts`);
      move(glyph.dx);
      shown += code;
      move(glyph.advance - glyph.dx - width);
      if (glyph.dy) emit('0 Ts');
    }
    if (shaped.actualText) emit('EMC');
  }
  emit('ET');
  return operators.join('\n');
}

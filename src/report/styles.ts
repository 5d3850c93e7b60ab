import type { Style } from './text/lines.js';

export const INK = '#1b2430';
export const MUTED = '#535e6d';
export const RULE = '#d3d8df';
export const WASH = '#f1f3f6';
export const TRACK = '#e4e8ed';
export const ACCENT = '#1f4470';

/** Colour only ever repeats what the words say. */
export interface Tone {
  readonly ink: string;
  readonly wash: string;
}

export const TONES = {
  good: { ink: '#17663a', wash: '#e9f4ed' },
  wary: { ink: '#835400', wash: '#fcf4e1' },
  bad: { ink: '#a5231b', wash: '#fbedeb' },
  plain: { ink: MUTED, wash: WASH },
} as const satisfies Record<string, Tone>;

export const BODY: Style = { size: 9.5, colour: INK };
export const STRONG: Style = { ...BODY, isBold: true };
export const QUIET: Style = { ...BODY, colour: MUTED };
export const SMALL: Style = { size: 8.5, colour: INK };
export const NOTE: Style = { ...SMALL, colour: MUTED };
export const LABEL: Style = { ...NOTE, isBold: true };

export const bold = (size: number, colour = INK): Style => ({ size, colour, isBold: true });

/** `share` of a colour, and the rest of white (255) or black (0). */
export function mixColour(colour: string, share: number, other = 255): string {
  const channels = [...Buffer.from(colour.slice(1), 'hex')];
  return `#${Buffer.from(channels.map((value) => Math.round(value * share + other * (1 - share)))).toString('hex')}`;
}

export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export const MARGINS = { side: 50, top: 62, bottom: 54, firstTop: 40 } as const;

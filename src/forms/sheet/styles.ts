import type { Font, Run, Style } from '../../spreadsheet/sheet-spec.js';

const NAVY = '1F3A5F';
const MUTED = '52606D';
const border = 'CBD2D9';
const input = { border, fill: 'FFFBE6' };

export const STYLES = {
  title: { size: 18, bold: true, colour: NAVY },
  subtitle: { size: 13, bold: true, colour: NAVY },
  prose: {},
  banner: { bold: true, colour: NAVY },
  header: { border, bold: true, colour: 'FFFFFF', fill: NAVY },
  section: { size: 12, bold: true, colour: NAVY, fill: 'DCE6F2' },
  fixed: { border },
  option: { border, indent: 2 },
  small: { border, size: 9, colour: MUTED },
  id: { border, size: 8, colour: '7B8794', shrinks: true },
  proposed: { border, fill: 'EEF4FB' },
  text: { ...input, input: 'text' },
  number: { ...input, input: 'number' },
  date: { ...input, input: 'date' },
} as const satisfies Record<string, Style>;

export const FONTS = {
  question: { bold: true },
  condition: { size: 9, italic: true, colour: '8A4B08' },
  hint: { size: 9, colour: MUTED },
  guidance: { size: 9, colour: MUTED },
  lead: { size: 9, bold: true, colour: MUTED },
  header: { bold: true, colour: 'FFFFFF' },
  headerNote: { size: 8, colour: 'DCE6F2' },
} as const satisfies Record<string, Font>;

/** Each text that there is, on a line of its own and in its font. */
export const paragraphs = (...parts: [string | undefined, Font][]): Run[] =>
  parts.filter(([text]) => text).map(([text, font], index) => ({ ...font, text: `${index > 0 ? '\n' : ''}${text}` }));

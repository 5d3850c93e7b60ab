import { faceFor } from './faces.js';

export const PLAIN = /^[ -~\n]*$/;

/** Control characters, and those that could hide text or disguise its order. */
const UNSEEN = /[^\P{Cc}\n]|[\p{Cs}\p{Co}\p{NChar}\uFEFF\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/gu;

export const codePointLabel = (char: string): string =>
  `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** Every kind of line end becomes `\n`, a tab a space, and any other control character its code, as `[U+0007]`. */
export function withoutControls(text: string): string {
  return text
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(UNSEEN, (char) => `[${codePointLabel(char)}]`);
}

/** Text of which every character can be drawn. One that no font has is shown by its code and added to `missing`. */
export function printable(text: string, missing: Set<string>): string {
  if (/^[ -~]*$/.test(text)) return text;
  // A run of blank lines is printed as one, or an answer could fill pages with nothing.
  const closed = (PLAIN.test(text) ? text : withoutControls(text)).replace(/\n(?: *\n){2,}/g, '\n\n');
  return closed.replace(/[^ -~\n]/gu, (char) => {
    if (faceFor(char, false)) return char;
    missing.add(char);
    return `[${codePointLabel(char)}]`;
  });
}

export const oneLine = (text: string): string => withoutControls(text).replace(/\s+/g, ' ').trim();

// Intl.Segmenter takes time in proportion to the square of a text's length on Node 20.
const CLUSTER = /\p{RI}{2}|.(?:\u200D\p{Extended_Pictographic}|[\p{M}\p{Emoji_Modifier}\u0E33]|\u200C|\u200D){0,30}/gsu;

/** Letters with their marks: the pieces that are never parted. */
export const graphemesOf = (text: string): string[] => text.match(CLUSTER) ?? [];

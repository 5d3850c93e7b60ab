import { type Scalar, stringify } from 'yaml';

// How new values are written. Whatever a text holds, it is read back as that text.

export type YamlValue = string | number | boolean | null | readonly YamlValue[] | YamlMap;
export interface YamlMap {
  readonly [key: string]: YamlValue | undefined;
}

export const isList = (value: unknown): value is readonly YamlValue[] => Array.isArray(value);
export const isYamlMap = (value: unknown): value is YamlMap =>
  typeof value === 'object' && value !== null && !isList(value);

export interface Style {
  /** The style of the text that is being replaced. */
  readonly like?: Scalar.Type;
  /** Folds no text. Folded text would swallow an indented comment below it, and cannot hold every character. */
  readonly quoted?: boolean;
}

const WIDTH = 110;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFD-\uFFFF]/u;

const definedEntries = (map: YamlMap) =>
  Object.entries(map).filter((entry): entry is [string, YamlValue] => entry[1] !== undefined);

function writeText(text: string, inFlow: boolean, like?: Scalar.Type): string {
  const isPrintable = !UNPRINTABLE.test(text);
  if (like === 'QUOTE_SINGLE' && isPrintable) return `'${text.replaceAll("'", "''")}'`;
  const isPlain =
    isPrintable &&
    /^\p{L}/u.test(text) &&
    !/:\s|\s#|[:\s]$|^(true|false|null)$/i.test(text) &&
    !(inFlow && /[,[\]{}]/.test(text));
  if (isPlain && like !== 'QUOTE_DOUBLE') return text;
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(new RegExp(UNPRINTABLE, 'gu'), escaped);
}

/** A value on one line. `inFlow` says that it stands inside brackets or braces. */
export function writeInline(value: YamlValue, inFlow: boolean, like?: Scalar.Type): string {
  if (typeof value === 'string') return writeText(value, inFlow, like);
  if (isList(value)) return `[${value.map((item) => writeInline(item, true)).join(', ')}]`;
  if (!isYamlMap(value)) return String(value);
  const pairs = definedEntries(value).map(([key, each]) => `${writeText(key, true)}: ${writeInline(each, true)}`);
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

const isScalarValue = (value: unknown): boolean => typeof value !== 'object' || value === null;
const fitsOneLine = (value: YamlValue, column: number): boolean =>
  Object.values(value ?? {}).every(isScalarValue) && column + writeInline(value, false).length <= WIDTH;

/** What follows the colon or dash of an entry that starts in `column`. It begins with a space or a line break. */
export function writeAfterIndicator(value: YamlValue, column: number, style: Style = {}): string {
  const newLine = `\n${' '.repeat(column + 2)}`;
  if (typeof value === 'string') {
    const { like, quoted } = style;
    const isLong = value.includes('\n') || (column + value.length > WIDTH && !like?.startsWith('QUOTE'));
    const canFold = !quoted && /^\S/.test(value) && !UNPRINTABLE.test(value.replaceAll('\n', ''));
    if (canFold && (isLong || like?.startsWith('BLOCK'))) {
      const blockQuote = like === 'BLOCK_LITERAL' ? 'literal' : 'folded';
      const defaultStringType = like === 'BLOCK_LITERAL' ? like : 'BLOCK_FOLDED';
      const folded = stringify(value, { blockQuote, defaultStringType, lineWidth: Math.max(40, 100 - column) });
      return ` ${folded.trimEnd().replace(/\n(?=[^\n])/g, newLine)}`;
    }
  }
  if (isList(value) && !fitsOneLine(value, column)) {
    return value.map((item) => newLine + writeItem(item, column + 2, true, style)).join('');
  }
  if (isYamlMap(value) && definedEntries(value).length > 0) {
    return definedEntries(value)
      .map(([key, each]) => newLine + writePair(key, each, column + 2, style))
      .join('');
  }
  return ` ${writeInline(value, false, style.like)}`;
}

export const writePair = (key: string, value: YamlValue, column: number, style: Style): string =>
  `${writeText(key, false)}:${writeAfterIndicator(value, column, style)}`;

/** An item of a block list, from its dash. With `compact`, a short map goes on one line. */
export function writeItem(value: YamlValue, column: number, compact: boolean, style: Style): string {
  if (compact && isYamlMap(value) && fitsOneLine(value, column + 2)) return `- ${writeInline(value, false)}`;
  return `- ${writeAfterIndicator(value, column, style).trimStart()}`;
}

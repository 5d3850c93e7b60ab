import type { ZipEntry } from '../../input/zip.js';
import { visitXml } from '../xml.js';

// Word stores no automatic number, only the list that a paragraph belongs to. mammoth does not count them.

interface Level {
  start: number;
  format: string;
  /** Such as `%1.%2`, in which each figure stands for the count at that level. */
  pattern: string;
}

interface List {
  /** Lists with the same definition count on from each other. */
  definition: string;
  /** By level, the number with which this list starts again. */
  readonly restarts: Map<number, number>;
}

/** What a paragraph says about its place in a list. */
export interface ListPlace {
  list?: string;
  level?: number;
  style?: string;
}

export interface Numbering {
  readonly definitions: Map<string, Level[]>;
  readonly lists: Map<string, List>;
  /** The styles that number their paragraphs. */
  readonly styles: Map<string, { definition: string; level: number }>;
}

const DEEPEST_LEVEL = 8;
const LONGEST_PATTERN = 40;

export async function readNumbering(part: ZipEntry | undefined, file: string): Promise<Numbering> {
  const numbering: Numbering = { definitions: new Map(), lists: new Map(), styles: new Map() };
  if (!part) return numbering;
  let definition = '';
  let depth = 0;
  let level: Level = { start: 0, format: '', pattern: '' };
  let list: List | undefined;
  await visitXml(part, file, {
    open(name, attributes) {
      const value = attributes['w:val'] ?? '';
      if (name === 'abstractNum') {
        definition = attributes['w:abstractNumId'] ?? '';
        numbering.definitions.set(definition, []);
        list = undefined;
      } else if (name === 'num') {
        list = { definition: '', restarts: new Map() };
        numbering.lists.set(attributes['w:numId'] ?? '', list);
      } else if (name === 'lvl' || name === 'lvlOverride') {
        depth = Math.min(DEEPEST_LEVEL, Number(attributes['w:ilvl']) || 0);
        level = { start: 0, format: 'decimal', pattern: '' };
        const levels = numbering.definitions.get(definition);
        if (levels && !list) levels[depth] = level;
      } else if (name === 'start') level.start = Number(value) || 0;
      else if (name === 'numFmt') level.format = value;
      else if (name === 'lvlText') level.pattern = value.slice(0, LONGEST_PATTERN);
      else if (name === 'pStyle' && !list) numbering.styles.set(value, { definition, level: depth });
      else if (name === 'abstractNumId' && list) list.definition = value;
      else if (name === 'startOverride') list?.restarts.set(depth, Number(value) || 0);
    },
  });
  return numbering;
}

const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/** Any other format, and a count past the end of these, is written in figures. */
function inFormat(count: number, format = ''): string {
  const cased = (text: string) => (format.startsWith('upper') ? text.toUpperCase() : text);
  if (format.endsWith('Letter') && count > 0 && count <= 26) return cased(String.fromCharCode(96 + count));
  if (format.endsWith('Roman') && count > 0 && count < 40)
    return cased('x'.repeat(count / 10) + ROMAN_UNITS[count % 10]);
  return String(count).padStart(format === 'decimalZero' ? 2 : 1, '0');
}

/** Returns a function that gives each paragraph of a text its number, in order. A bullet is no number. */
export function paragraphCounter({ definitions, lists, styles }: Numbering): (place: ListPlace) => string | undefined {
  const counts = new Map<string, number[]>();
  const restarted = new Set<string>();
  return (place) => {
    const styled = styles.get(place.style ?? '');
    const list = lists.get(place.list ?? '');
    const definition = (place.list === undefined ? styled : list)?.definition ?? '';
    const depth = place.level ?? styled?.level ?? 0;
    const levels = definitions.get(definition);
    const level = levels?.[depth];
    if (!level) return undefined;
    const before = counts.get(definition) ?? [];
    const restart = restarted.has(`${place.list} ${depth}`) ? undefined : list?.restarts.get(depth);
    restarted.add(`${place.list} ${depth}`);
    const above = Array.from({ length: depth }, (_, at) => before[at] ?? levels[at]?.start ?? 1);
    const current = [...above, restart ?? (before[depth] ?? level.start - 1) + 1];
    counts.set(definition, current);
    if (level.format === 'bullet' || level.format === 'none') return undefined;
    return level.pattern.replace(/%(\d)/g, (_, at) => inFormat(current[at - 1] ?? 1, levels[at - 1]?.format));
  };
}

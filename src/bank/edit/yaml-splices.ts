import { isCollection, isScalar } from 'yaml';
import type { Splice } from './splice.js';
import {
  afterIndicator,
  type Collection,
  columnOf,
  commentsIn,
  type Entry,
  entriesIn,
  firstLineStart,
  isBlockCollection,
  isBlockScalar,
  lastLineEnd,
  lineEnd,
  lineStart,
  shifted,
  skipBlanks,
  startsLine,
} from './yaml-layout.js';
import { type Style, writeAfterIndicator, writeInline, type YamlValue } from './yaml-writing.js';

// The smallest splices that replace, add or remove one entry of a list or a map, in block or flow style.

/** A list or a map in its text. `holder` is the entry of a block collection whose value it is. */
export interface Site {
  readonly text: string;
  readonly collection: Collection;
  readonly holder?: Entry;
}

/** A new entry as it is written in each style. `block` may begin with comment lines, and leaves out its first indent. */
export interface NewEntry {
  block(column: number): string;
  flow(column: number): string;
}

const at = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });
const newLine = (column: number): string => `\n${' '.repeat(column)}`;
const trailingComment = (text: string, from: number): string =>
  /(?:^|[ \t]+)#.*/.exec(text.slice(from, lineEnd(text, from)))?.[0] ?? '';

export function replaceValue({ text, collection }: Site, entry: Entry, value: YamlValue, style: Style): Splice[] {
  const old = entry.value;
  const like = isScalar(old) && typeof old.value === 'string' ? old.type : undefined;
  const isEmpty = !old || old.range[0] === old.range[1];
  const from = afterIndicator(text, entry);
  if (collection.flow) {
    const written = writeInline(value, true, like);
    if (isEmpty) return [at(from, old ? ` ${written}` : `: ${written}`)];
    return [{ start: old.range[0], end: entry.end, text: written }];
  }

  const written = writeAfterIndicator(value, columnOf(text, entry.start), { ...style, like });
  const [head = '', ...body] = written.split('\n');
  const isBlock = isBlockScalar(old) || isBlockCollection(old);
  if (!isEmpty && !isBlock && body.length === 0) return [{ start: old.range[0], end: entry.end, text: head.slice(1) }];
  const comment = trailingComment(text, isBlock ? from : entry.end);
  return [{ start: from, end: lineEnd(text, entry.end), text: [head + comment, ...body].join('\n') }];
}

/** Whether the entries of a block collection have empty lines between them. */
function isSpaced(text: string, entries: readonly Entry[]): boolean {
  const [before, last] = entries.slice(-2);
  return before !== undefined && last !== undefined && /\n[ \t]*\n/.test(text.slice(before.end, last.start));
}

export function insertEntry({ text, collection, holder }: Site, index: number, added: NewEntry): Splice[] {
  const entries = entriesIn(text, collection);
  const before = entries[index - 1];
  const neighbour = before ?? entries[0];
  if (!neighbour) return fillEmpty({ text, collection, holder }, added);
  const column = columnOf(text, neighbour.start);

  if (collection.flow) {
    const ownLine = startsLine(text, neighbour.start);
    const separator = ownLine ? newLine(column) : ' ';
    if (!before) return [at(neighbour.start, `${added.flow(column)},${separator}`)];
    const end = lineEnd(text, before.end);
    const [rest, comma] = /^[ \t]*(,?)[ \t]+#.*$/.exec(text.slice(before.end, end)) ?? [];
    if (!ownLine || !rest) return [at(before.end, `,${separator}${added.flow(column)}`)];
    // The comment stays on the line of the entry that it is about.
    const followed = comma === ',';
    return [at(before.end, followed ? '' : ','), at(end, separator + added.flow(column) + comma)];
  }

  const gap = !neighbour.key && isSpaced(text, entries) ? '\n' : '';
  if (before) return [at(lastLineEnd(text, before), gap + newLine(column) + added.block(column))];
  const start = firstLineStart(text, neighbour, holder?.start ?? 0);
  return [at(start, `${' '.repeat(column)}${added.block(column)}\n${gap}`)];
}

/** An empty `[]` or `{}` becomes a block where it can, since that is how people go on to write it. */
function fillEmpty({ text, collection, holder }: Site, added: NewEntry): Splice[] {
  const [start, end] = collection.range;
  if (!holder?.key || text.slice(holder.start, end).includes('\n')) {
    return [at(start + 1, added.flow(columnOf(text, start) + 1))];
  }
  const column = columnOf(text, holder.start) + 2;
  return [
    { start: afterIndicator(text, holder), end, text: '' },
    at(lineEnd(text, end), newLine(column) + added.block(column)),
  ];
}

/** Where the lines of a block entry start if the comments above it count as its own. */
function startWithComments({ text, holder }: Site, entries: readonly Entry[], index: number): number {
  const before = entries[index - 1];
  return firstLineStart(text, entries[index] as Entry, before ? lastLineEnd(text, before) : (holder?.start ?? 0));
}

/** Comments above the entry stay, unless it is `moving` and takes them along. */
export function removeEntry(site: Site, index: number, moving: boolean): Splice[] {
  const { text, collection, holder } = site;
  const entries = entriesIn(text, collection);
  const entry = entries[index] as Entry;
  if (collection.flow) return removeFromFlow(text, entry, entries[index - 1]);

  const end = lastLineEnd(text, entry);
  const empty = entry.key ? '{}' : '[]';
  const isOnly = entries.length === 1;
  if (!startsLine(text, entry.start)) {
    // It shares its line with the dash of the item around it.
    const next = end + text.slice(end).search(/\S|$/);
    return [isOnly ? { start: entry.start, end, text: empty } : { start: entry.start, end: next, text: '' }];
  }
  const start = moving ? startWithComments(site, entries, index) : lineStart(text, entry.start);
  if (isOnly && !holder) return [{ start, end, text: empty }];
  if (isOnly && holder) return [at(afterIndicator(text, holder), ` ${empty}`), { start: start - 1, end, text: '' }];

  // One of the gaps around the entry goes with it.
  const gapAbove = text.slice(0, start).endsWith('\n\n');
  const gapBelow = text.startsWith('\n\n', end);
  if (index === 0) return [{ start, end: end + (gapBelow ? 2 : 1), text: '' }];
  return [{ start: start - (gapAbove && (gapBelow || index === entries.length - 1) ? 2 : 1), end, text: '' }];
}

function removeFromFlow(text: string, entry: Entry, before: Entry | undefined): Splice[] {
  const cut = (start: number, end: number): Splice => ({ start, end, text: '' });
  const next = skipBlanks(text, entry.end);
  const isFollowed = text[next] === ',';
  const comma = isFollowed || !before ? next : skipBlanks(text, before.end);
  const isAdjacent = isFollowed && text.slice(entry.end, next).trim() === '';
  const end = isAdjacent ? next + 1 : entry.end;
  const commas = text[comma] === ',' && !isAdjacent ? [cut(comma, comma + 1)] : [];
  const rest = text.slice(end, lineEnd(text, end));
  if (startsLine(text, entry.start) && rest.trim() === '') {
    return [...commas, cut(lineStart(text, entry.start) - 1, end + rest.length)];
  }
  if (isAdjacent) return [cut(entry.start, end + (rest.trim() === '' ? 0 : rest.search(/\S/)))];
  const spaces = startsLine(text, entry.start) ? 0 : (/ *$/.exec(text.slice(comma + 1, entry.start))?.[0].length ?? 0);
  return [...commas, cut(entry.start - spaces, end)];
}

/** An item as it was written, so that it can be put elsewhere with its comments and its layout. */
export interface Clipping {
  readonly value: YamlValue;
  readonly comments: readonly string[];
  /** Its lines in a block list, with the comments above it, as if its dash were in the first column. */
  readonly block?: string;
  /** Its text in a flow list, as if it started in the first column. */
  readonly flow?: string;
}

export function clipItem(site: Site, index: number, value: YamlValue): Clipping {
  const { text, collection } = site;
  const entries = entriesIn(text, collection);
  const entry = entries[index] as Entry;
  const column = columnOf(text, entry.start);
  if (collection.flow) {
    const written = text.slice(entry.start, entry.end);
    const indent = text.slice(lineStart(text, entry.start)).search(/\S/);
    const flow = isCollection(entry.value) ? shifted(written, -indent) : undefined;
    return { value, comments: commentsIn(written), flow };
  }
  const lines = text.slice(startWithComments(site, entries, index), lastLineEnd(text, entry));
  const block = shifted(lines.trimStart(), -column);
  return { value, comments: commentsIn(block), block };
}

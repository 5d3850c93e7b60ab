import { CST, isCollection, isMap, isPair, isScalar, Lexer, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Span } from '../../base/source.js';

// Where the parts of a YAML text are. The parser's own ranges leave out dashes and anchors, and take in later comments.

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed<ParsedNode>;

/** An item of a list from its dash, or a key with its value. */
export interface Entry extends Span {
  readonly key?: ParsedNode;
  readonly value: ParsedNode | null;
}

export const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
export const columnOf = (text: string, at: number): number => at - lineStart(text, at);
export const startsLine = (text: string, at: number): boolean => text.slice(lineStart(text, at), at).trim() === '';

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

export const isBlockScalar = (node: unknown): boolean => isScalar(node) && node.type?.startsWith('BLOCK') === true;
export const isBlockCollection = (node: unknown): boolean => isCollection(node) && !node.flow;

/** The offset of the next character that is neither white space nor in a comment. */
export function skipBlanks(text: string, from: number): number {
  let at = from;
  while (/[\s#]/.test(text.charAt(at))) at = text[at] === '#' ? lineEnd(text, at) : at + 1;
  return at;
}

/** The offset just past the last character of a value. */
export function endOf(text: string, node: ParsedNode): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return endOf(text, isPair(last) ? (last.value ?? last.key) : last);
  let end = node.range[1];
  while (/[ \t\n]/.test(text.charAt(end - 1))) end -= 1;
  return end;
}

export function entriesIn(text: string, collection: Collection): Entry[] {
  let from = collection.range[0] + (collection.flow ? 1 : 0);
  const parts: Pick<Entry, 'key' | 'value'>[] = isMap(collection)
    ? collection.items.map(({ key, value }) => ({ key, value }))
    : collection.items.map((value) => ({ value }));
  return parts.map(({ key, value }) => {
    const next = skipBlanks(text, from);
    const start = text[next] === ',' ? skipBlanks(text, next + 1) : next;
    from = endOf(text, (value ?? key) as ParsedNode);
    return { key, value, start, end: from };
  });
}

/** The offset past an entry's dash or colon, and past any anchor or tag on that line. */
export function afterIndicator(text: string, { key, start }: Entry): number {
  const from = key ? key.range[1] : start;
  return from + (/^[ \t]*[:-](?:[ \t]+[&!]\S+)*/.exec(text.slice(from, lineEnd(text, from)))?.[0].length ?? 0);
}

/** The end of a block entry's last line. Comments below it that are indented further belong to it. */
export function lastLineEnd(text: string, entry: Entry): number {
  const column = columnOf(text, entry.start);
  let end = lineEnd(text, entry.end);
  for (let at = end; at < text.length; ) {
    const next = lineEnd(text, at + 1);
    const line = text.slice(at + 1, next);
    if (/^\s*#/.test(line) && line.indexOf('#') > column) end = next;
    else if (line.trim() !== '') break;
    at = next;
  }
  return end;
}

/** The start of the comment lines right above a block entry, or of its own line. None starts before `limit`. */
export function firstLineStart(text: string, entry: Entry, limit: number): number {
  let start = lineStart(text, entry.start);
  while (start > limit) {
    const above = lineStart(text, start - 1);
    const line = text.slice(above, start);
    // A comment for an editor's schema is about the whole file.
    if (above < limit || !/^\s*#/.test(line) || line.includes('yaml-language-server')) break;
    start = above;
  }
  return start;
}

/** The comments in a piece of YAML, each with its `#`. */
export function commentsIn(yaml: string): string[] {
  const tokens = [...new Lexer().lex(yaml)];
  return tokens.filter((token, index) => token.startsWith('#') && tokens[index - 1] !== CST.SCALAR);
}

/** Moves every line but the first to the right, or to the left if `by` is negative. */
export const shifted = (lines: string, by: number): string =>
  lines.replace(/\n( *)(?=[^\n])/g, (_, indent: string) => `\n${' '.repeat(Math.max(0, indent.length + by))}`);

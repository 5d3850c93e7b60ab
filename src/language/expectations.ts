// Asks the parser what could stand at a place in a rules text, so that completion needs no grammar of its own.
import { Cursor } from './cursor.js';
import { parseStatement, splitStatements } from './parse-rules.js';
import { type Token, tokenize } from './tokens.js';

export interface Expectation {
  /** Where the word that is being typed begins. */
  readonly from: number;
  /** The tokens of the statement before that word. */
  readonly before: readonly Token[];
  /** The keywords that could follow them. */
  readonly phrases: readonly string[];
  /** The name that could follow them, as the parser's messages describe it. */
  readonly wanted?: string;
}

const ignore = () => undefined;

/** Stands for the words that have yet to be typed. */
const UNTYPED = '\0';
/** The parser looks this far ahead to tell a keyword from an id. */
const LOOK_AHEAD = 4;

class ExpectingCursor extends Cursor {
  readonly phrases = new Set<string>();
  wanted?: string;

  override isAt(phrase: string): boolean {
    const words = phrase.split(' ');
    const matched = words.findIndex((word, ahead) => this.peek(ahead)?.text !== word);
    if (matched >= 0 && this.peek(matched)?.text === UNTYPED) this.phrases.add(words.slice(matched).join(' '));
    return super.isAt(phrase);
  }

  override take(kind: Token['kind'], wanted: string): Token {
    if (this.peek()?.text !== UNTYPED) return super.take(kind, wanted);
    if (kind === 'word') this.wanted = wanted;
    return this.failExpecting(wanted);
  }
}

/** Nothing is expected inside a comment, a number or quoted text. Errors in other statements make no difference. */
export function expectationAt(text: string, offset: number): Expectation | undefined {
  const tokens = tokenize(text.slice(0, offset), ignore);
  const last = tokens.at(-1);
  const isTouching = last?.end === offset;
  if (/#[^\n]*$/.test(text.slice(last?.end ?? 0, offset))) return undefined;
  if (isTouching && (last.kind === 'text' || last.kind === 'number')) return undefined;

  const from = isTouching && last.kind === 'word' ? last.start : offset;
  const isInColumnOne = from === 0 || text[from - 1] === '\n';
  const earlier = tokens.filter(({ start }) => start < from);
  const before = isInColumnOne ? [] : (splitStatements(earlier, ignore).at(-1) ?? []);
  const startsLine = text.slice(before.at(-1)?.end, from).includes('\n');
  const untyped: Token = { kind: 'word', text: UNTYPED, start: from, end: offset, isInColumnOne, startsLine };
  const cursor = new ExpectingCursor([...before, ...Array<Token>(LOOK_AHEAD).fill(untyped)], ignore);
  cursor.parseAll(parseStatement);
  return { from, before, phrases: [...cursor.phrases], wanted: cursor.wanted };
}

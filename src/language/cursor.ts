import type { Code } from '../base/codes.js';
import type { ReportProblem, Span } from '../base/source.js';
import { quote } from '../base/words.js';
import type { Word } from './syntax.js';
import type { Token } from './tokens.js';

export const STATEMENT_KEYWORDS =
  'define list section score finding cap knockout contradiction verify adjust rating proposed'.split(' ');

const SYMBOL_HINTS: Readonly<Record<string, string>> = {
  '=': 'is',
  '==': 'is',
  '!=': 'is not',
  '>': 'is more than',
  '<': 'is less than',
  '>=': 'is at least',
  '<=': 'is at most',
  '&&': 'and',
  '||': 'or',
};

/** Thrown to abandon one statement, once its problem has been reported. */
const ABANDON = Symbol('abandon');

/** Walks the tokens of one statement or one condition. */
export class Cursor {
  readonly report: ReportProblem;
  readonly #tokens: readonly Token[];
  #position = 0;

  constructor(tokens: readonly Token[], report: ReportProblem) {
    this.#tokens = tokens;
    this.report = report;
  }

  /** Runs `parse` over all the tokens. After a syntax error there is no result. */
  parseAll<T>(parse: (cursor: Cursor) => T): T | undefined {
    try {
      const result = parse(this);
      if (this.peek()) this.failExpecting('nothing more');
      return result;
    } catch (error) {
      if (error === ABANDON) return undefined;
      throw error;
    }
  }

  peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#position + ahead];
  }

  /** Whether the next tokens spell `phrase`. Keywords are not reserved: an option may be called `none` or `more`. */
  isAt(phrase: string): boolean {
    return phrase
      .split(' ')
      .every((text, ahead) => this.peek(ahead)?.text === text && this.peek(ahead)?.kind !== 'text');
  }

  /** Consumes `phrase` if it comes next. */
  accept(phrase: string): Word | undefined {
    if (!this.isAt(phrase)) return undefined;
    const start = this.current().start;
    this.#position += phrase.split(' ').length;
    return { text: phrase, start, end: this.previous().end };
  }

  expect(phrase: string, wanted = quote(phrase)): Word {
    return this.accept(phrase) ?? this.failExpecting(wanted);
  }

  /** Consumes the next token, which must be of this kind. `wanted` describes it in the error. */
  take(kind: Token['kind'], wanted: string): Token {
    const token = this.peek();
    if (token?.kind !== kind) return this.failExpecting(wanted);
    this.#position += 1;
    return token;
  }

  commaSeparated<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  previous(): Span {
    return this.#tokens[this.#position - 1] ?? { start: 0, end: 0 };
  }

  current(): Span {
    return this.peek() ?? this.previous();
  }

  fail(code: Code, span: Span, message: string): never {
    this.report(code, span, message);
    throw ABANDON;
  }

  failExpecting(wanted: string): never {
    const token = this.peek();
    if (!token) return this.fail('syntax', this.current(), `Something is missing after this: add ${wanted}.`);
    const found = token.kind === 'text' ? 'quoted text' : quote(token.text);
    return this.fail('syntax', token, `Expected ${wanted} here, but found ${found}.${hint(token)}`);
  }
}

function hint({ kind, text, startsLine }: Token): string {
  if (kind === 'symbol' && text in SYMBOL_HINTS) return ` In a condition, write \`${SYMBOL_HINTS[text]}\`.`;
  if (kind !== 'word') return text === '/' ? ' A comment starts with #.' : '';
  if (startsLine && STATEMENT_KEYWORDS.includes(text)) return ' To start a new statement, remove the indentation.';
  return /^(AND|OR|IS|When|WHEN)$/.test(text) ? ' Keywords are in lower case.' : '';
}

// Says what each part of a rules text is, by watching the parser read it.
import type { Span } from '../base/source.js';
import { Cursor, STATEMENT_KEYWORDS } from './cursor.js';
import { parseStatement, splitStatements } from './parse-rules.js';
import type { Word } from './syntax.js';
import { type Token, tokenize } from './tokens.js';

export interface Highlight extends Span {
  readonly role: 'statement' | 'keyword' | 'number' | 'text' | 'comment';
}

const ignore = () => undefined;

/** Keywords are not reserved, so a word is one only where the parser takes it for one. */
class KeywordCursor extends Cursor {
  readonly keywords: Span[] = [];

  override accept(phrase: string): Word | undefined {
    const word = super.accept(phrase);
    if (word) this.keywords.push(word);
    return word;
  }
}

function highlightStatement(tokens: readonly Token[]): Highlight[] {
  const cursor = new KeywordCursor(tokens, ignore);
  cursor.parseAll(parseStatement);
  const keywords = cursor.keywords.values();
  let keyword = keywords.next().value;
  return tokens.flatMap(({ kind, text, start, end }, index): Highlight | [] => {
    if (kind !== 'word') return kind === 'symbol' ? [] : { role: kind, start, end };
    if (index === 0 && STATEMENT_KEYWORDS.includes(text)) return { role: 'statement', start, end };
    while (keyword && keyword.end <= start) keyword = keywords.next().value;
    return keyword && keyword.start <= start ? { role: 'keyword', start, end } : [];
  });
}

/** Between two tokens there are only spaces and comments. */
function commentsAround(tokens: readonly Token[], text: string): Highlight[] {
  return [0, ...tokens.map(({ end }) => end)].flatMap((from, index) =>
    Array.from(text.slice(from, tokens[index]?.start).matchAll(/#[^\n]*/g), (match): Highlight => {
      const start = from + match.index;
      return { role: 'comment', start, end: start + match[0].length };
    }),
  );
}

/** In the order of the text. Names and signs have no highlight. */
export function highlightRules(text: string): Highlight[] {
  const tokens = tokenize(text, ignore);
  const highlights = [...splitStatements(tokens, ignore).flatMap(highlightStatement), ...commentsAround(tokens, text)];
  return highlights.sort((a, b) => a.start - b.start);
}

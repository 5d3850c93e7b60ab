import type { ReportProblem, Span } from '../base/source.js';

export interface Token extends Span {
  readonly kind: 'word' | 'number' | 'text' | 'symbol';
  /** For quoted text, what is between the quotes. */
  readonly text: string;
  /** A token in column 1 starts a statement. */
  readonly isInColumnOne: boolean;
  /** Whether only indentation comes before it on its line. */
  readonly startsLine: boolean;
}

// Words are wider than ids, so that `Shared-GPU` is one unknown name with a suggestion and not three syntax errors.
const TOKEN = new RegExp(
  [
    String.raw`(?<skip>\s+|#[^\n]*)`,
    String.raw`(?<number>-?\d+(?:\.\d+)?)`,
    String.raw`(?<word>[\p{L}_%][\p{L}\p{N}_%./-]*)`,
    `(?<quote>["'“„”‘’«])`,
    '(?<symbol>[<>=!]=|&&|[|][|]|[^])',
  ].join('|'),
  'uy',
);

export function tokenize(text: string, report: ReportProblem): Token[] {
  const tokens: Token[] = [];
  let startsLine = true;
  for (let start = 0; start < text.length; ) {
    TOKEN.lastIndex = start;
    const { skip, number, word, quote, symbol = '' } = TOKEN.exec(text)?.groups ?? {};
    const isInColumnOne = start === 0 || text[start - 1] === '\n';
    let end = TOKEN.lastIndex;
    if (quote) {
      const quoted = readQuoted(text, start, report);
      end = quoted.end;
      tokens.push({ kind: 'text', text: quoted.text, start, end, isInColumnOne, startsLine });
    } else if (!skip) {
      const kind = number ? 'number' : word ? 'word' : 'symbol';
      tokens.push({ kind, text: number ?? word ?? symbol, start, end, isInColumnOne, startsLine });
    }
    startsLine = skip ? startsLine || skip.includes('\n') : false;
    start = end;
  }
  return tokens;
}

/** Wrong or missing quotation marks are reported, and the text is taken as meant so that the rest is checked. */
function readQuoted(text: string, start: number, report: ReportProblem): { text: string; end: number } {
  const straight = text[start] === '"';
  const closers = straight ? '"' : `'‘’`.includes(text.charAt(start)) ? `'’` : '"”“»';
  if (!straight) {
    const message = 'Text goes between straight double quotes ("). Word processors replace them, so type them again.';
    report('syntax', { start, end: start + 1 }, message);
  }
  let content = '';
  let at = start + 1;
  for (; at < text.length && text[at] !== '\n'; at += 1) {
    if (closers.includes(text.charAt(at))) return { text: content, end: at + 1 };
    if (text[at] === '\\' && (text[at + 1] === '"' || text[at + 1] === '\\')) at += 1;
    content += text[at];
  }
  if (straight) {
    const message = 'This text has no closing quote. End it with a straight double quote (") on the same line.';
    report('syntax', { start, end: at }, message);
  }
  return { text: content, end: at };
}

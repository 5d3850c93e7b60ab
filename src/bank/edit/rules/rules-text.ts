import { refuse } from '../../../base/diagnostic.js';
import type { Span } from '../../../base/source.js';
import { quote } from '../../../base/words.js';
import { parseWithTokens } from '../../../language/parse-rules.js';
import type { Statement } from '../../../language/syntax.js';
import type { Token } from '../../../language/tokens.js';

export const RULES_FILE = 'scoring.rules';

type Kind = Statement['kind'];

/** A statement, and where it stands in the text. */
export type Located<Of extends Kind = Kind> = Statement & { readonly kind: Of } & Span;

const ignore = () => undefined;

/**
 * The text of a scoring.rules as it is stored, with its own line ends. Each change gives a new one, in which everything
 * but the changed words has stayed, comments among them too.
 */
export class RulesText {
  readonly text: string;
  readonly statements: readonly Located[];
  readonly #tokens: readonly Token[];
  readonly #lineEnd: string;

  constructor(text: string) {
    this.text = text;
    this.#lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    // One character takes the place of one, so that the parser's offsets hold for the stored text.
    const parsed = parseWithTokens(text.replace(/^\uFEFF|\r(?!\n)/g, '\n'), ignore);
    this.#tokens = parsed.flatMap(({ tokens }) => tokens);
    this.statements = parsed.map(({ statement, tokens }) => ({
      ...statement,
      start: tokens[0]?.start ?? 0,
      end: tokens.at(-1)?.end ?? 0,
    }));
  }

  all<Of extends Kind>(...kinds: Of[]): Located<Of>[] {
    return this.statements.filter((each): each is Located<Of> => (kinds as Kind[]).includes(each.kind));
  }

  find<Of extends Kind>(name: string, ...kinds: Of[]): Located<Of> | undefined {
    return this.all(...kinds).find((each: Located) => nameOf(each) === name);
  }

  isBroken(name: string, ...keywords: string[]): boolean {
    return this.all('broken').some((each) => each.name === name && keywords.includes(each.keyword));
  }

  /** A statement that did not parse can be neither changed nor written again without losing what it says. */
  checkReadable(name: string, ...keywords: string[]): void {
    if (!this.isBroken(name, ...keywords)) return;
    refuse('syntax', {}, `The statement on ${quote(name)} cannot be read. Mend it in the rules' text first.`);
  }

  tokensIn({ start, end }: Span): Token[] {
    return this.#tokens.filter((token) => token.start >= start && token.end <= end);
  }

  /** What a span says, on one line and without its comments. */
  read(span: Span): string {
    const tokens = this.tokensIn(span);
    const gapBefore = (index: number) => (index > 0 && tokens[index - 1]?.end !== tokens[index]?.start ? ' ' : '');
    return tokens.map(({ start, end }, index) => gapBefore(index) + this.text.slice(start, end)).join('');
  }

  /** Makes a span say `wanted`, by changing only the words from the first that differs to the last. */
  rewrite(span: Span, wanted: string): RulesText {
    const old = this.tokensIn(span);
    const next = new RulesText(wanted).#tokens;
    const isSame = (a?: Token, b?: Token) => a !== undefined && a.kind === b?.kind && a.text === b.text;
    let before = 0;
    while (isSame(old[before], next[before])) before += 1;
    if (before === old.length && before === next.length) return this;
    let after = 0;
    const most = Math.min(old.length, next.length) - before;
    while (after < most && isSame(old.at(-1 - after), next.at(-1 - after))) after += 1;

    const between = (tokens: readonly Token[], whole: Span): Span => ({
      start: tokens[before - 1]?.end ?? whole.start,
      end: tokens[tokens.length - after]?.start ?? whole.end,
    });
    const from = between(old, span);
    const to = between(next, { start: 0, end: wanted.length });
    const words = wanted.slice(to.start, to.end);
    const changed = old.slice(before, old.length - after);
    const [first, last] = [changed[0], changed.at(-1)];
    // Where words take the place of words, the line breaks on either side of them stay.
    const start = first && words.trim() && /^\s/.test(words) && first.start > from.start ? first.start : from.start;
    const end = last && words.trim() && /\s$/.test(words) && last.end < from.end ? last.end : from.end;
    const trimmed = start > from.start ? words.trimStart() : words;
    return this.replace({ start, end }, end < from.end ? trimmed.trimEnd() : trimmed);
  }

  /** Puts `words` in the place of a span within a statement. The comments in that span follow them. */
  replace({ start, end }: Span, words: string): RulesText {
    const tokens = this.tokensIn({ start, end });
    const gaps = [...tokens, { start: end }].map((token, index) =>
      this.text.slice(tokens[index - 1]?.end ?? start, token.start),
    );
    const comments = gaps.flatMap((gap) => gap.match(/#[^\r\n]*/g) ?? []);
    if (comments.length === 0) return this.#splice(start, end, words);
    const rest = this.text.slice(end);
    const blanks = /^[ \t]*/.exec(rest)?.[0].length ?? 0;
    const goesOn = /^[ \t]*[^\s]/.test(rest);
    return this.#splice(start, end + blanks, `${words.trimEnd()} ${comments.join('\n  ')}${goesOn ? '\n  ' : ''}`);
  }

  insert(at: number, words: string): RulesText {
    return this.#splice(at, at, words);
  }

  /** Adds a line after the one on which `at` lies, and so after any comment there. */
  insertLine(at: number, line: string): RulesText {
    return this.insert(this.#endOfLine(at), `\n${line}`);
  }

  /** Takes some words out of a statement, and their line if nothing else is on it. */
  cut({ start, end }: Span): RulesText {
    const before = this.text.slice(0, start);
    const after = this.text.slice(end);
    const indent = before.length - before.replace(/[ \t]+$/, '').length;
    const startsLine = /(^\uFEFF?|[\r\n])$/.test(before.slice(0, start - indent).slice(-2));
    if (!startsLine) return this.replace({ start: start - indent, end }, '');
    const blanks = /^[ \t]*/.exec(after)?.[0].length ?? 0;
    if (/^[ \t]*\S/.test(after)) return this.replace({ start, end: end + blanks }, '');
    const lineBreak = /\r\n$|[\r\n]$/.exec(before.slice(0, start - indent).slice(-2))?.[0].length ?? 0;
    return this.replace({ start: start - indent - lineBreak, end }, '');
  }

  /** Adds a statement after another, or at the end. One of several lines gets a blank line above it. */
  add(statement: string, after?: Span): RulesText {
    if (after) return this.insertLine(after.end, statement.includes('\n') ? `\n${statement}` : statement);
    const breaks = /(\r\n|[\r\n])*$/.exec(this.text.slice(-4))?.[0].split(this.#lineEnd).length ?? 1;
    const gap = this.text.trim() === '' ? '' : '\n'.repeat(Math.max(0, 3 - breaks));
    return this.insert(this.text.length, `${gap}${statement}\n`);
  }

  /** Removes a statement with its lines. A comment above it stays, since it may be about others too. */
  remove({ start, end }: Span): RulesText {
    const rest = this.text.slice(this.#endOfLine(end));
    const followsBlankLine = this.text.slice(0, start).endsWith(this.#lineEnd.repeat(2));
    if (followsBlankLine && rest.trim() === '') return this.#splice(start - this.#lineEnd.length, this.text.length, '');
    const breaks = (followsBlankLine ? /^(\r\n?|\n){1,2}/ : /^(\r\n?|\n)/).exec(rest)?.[0].length ?? 0;
    return this.#splice(start, this.#endOfLine(end) + breaks, '');
  }

  #endOfLine(at: number): number {
    return at + this.text.slice(at).search(/[\r\n]|$/);
  }

  #splice(start: number, end: number, words: string): RulesText {
    return new RulesText(this.text.slice(0, start) + words.replaceAll('\n', this.#lineEnd) + this.text.slice(end));
  }
}

function nameOf(statement: Statement): string | undefined {
  if (statement.kind === 'verify') return undefined;
  return statement.kind === 'broken' ? statement.name : statement.name.text;
}

/** Applies an edit of the rules to a bank's files. */
export function editRules<Files extends Readonly<Record<string, string>>>(
  files: Files,
  edit: (rules: RulesText) => RulesText,
): Files {
  const old = files[RULES_FILE] ?? '';
  const { text } = edit(new RulesText(old));
  return text === old ? files : { ...files, [RULES_FILE]: text };
}

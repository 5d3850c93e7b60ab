import { Lexer, type MarkedToken, type Token, Tokenizer, type Tokens } from 'marked';
import { refuse } from '../../base/diagnostic.js';
import { LIMITS, megabytes } from '../../base/limits.js';
import { count } from '../../base/words.js';
import { COPY_TABLES } from '../file-kinds.js';
import type { Sheet } from '../sheet.js';
import { type Block, documentSheets, type TableCell } from './document-sheets.js';

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

const decodeEntities = (text: string): string =>
  text.replace(/&(?:#(\d{2,5}|x[\da-f]{2,5})|(amp|lt|gt|quot|apos|nbsp));/gi, (all, code?: string, name = '') =>
    code ? String.fromCodePoint(Number(`0${code}`) || 0xfffd) : (ENTITIES[name] ?? all),
  );

/** Tags that only shape text. Anything else in angle brackets, such as `<your name>`, is text. */
function textOfTag(tag: string): string {
  if (/^<(?:br|\/p|\/li)\b/i.test(tag)) return '\n';
  return /^<(?:!--|\/?(?:a|b|i|u|p|em|strong|span|div|code|sub|sup|small|font|ul|ol|li)\b)/i.test(tag) ? '' : tag;
}

/** The lexer's time grows with the square of the marks in one text, so a text with more keeps them. */
const MOST_MARKS = 200;

/** A text without its inline markup. */
function plain(source: string): TableCell {
  const boxed = source.replace(/\[([ xX])\](?![([])/g, (_, mark) => (mark === ' ' ? '☐' : '☒'));
  const marks = boxed.match(/[*_~`[<\\&]/g)?.length ?? 0;
  if (marks === 0 || marks > MOST_MARKS) return { text: boxed };
  const struck: string[] = [];
  let isInStrikeTag = false;
  const textOf = (tokens: readonly Token[]): string =>
    (tokens as MarkedToken[])
      .map((token) => {
        if (token.type === 'html' && /^<\/?(?:s|del|strike)>/i.test(token.raw)) isInStrikeTag = token.raw[1] !== '/';
        // One tilde also means "about", as in "~5 to ~9 days".
        else if (isInStrikeTag || (token.type === 'del' && token.raw.startsWith('~~')))
          struck.push(token.raw.replaceAll('~', ''));
        else if (token.type === 'del') return token.raw;
        else if (token.type === 'html') return textOfTag(token.raw);
        else if (token.type === 'br') return '\n';
        else if ('tokens' in token && token.tokens) return textOf(token.tokens);
        else return token.type === 'text' ? decodeEntities(token.raw) : 'text' in token ? token.text : token.raw;
        return '';
      })
      .join('');
  return { text: textOf(Lexer.lexInline(boxed)), leftOut: struck.join(' ') };
}

/** Markdown drops the cells past the last heading, and an unescaped `|` moves each later cell into the wrong column. */
function checkWidths({ raw, header }: Tokens.Table, table: number, file: string): void {
  const cellsIn = (line: string) => line.replace(/\\./g, 'x').trim().replace(/^\|/, '').split('|');
  const at = raw.split('\n').findIndex((line) => cellsIn(line).slice(header.length).join('').trim() !== '');
  if (at < 0) return;
  const message = `In table ${table}, row ${at} has more cells than the table has headings. Write a | that is part of the text as \\|.`;
  refuse('unreadable-file', { file }, message);
}

function blocksOf(tokens: readonly Token[], file: string): Block[] {
  let tables = 0;
  return (tokens as MarkedToken[]).flatMap((token): Block | Block[] => {
    if (token.type === 'table') {
      tables += 1;
      checkWidths(token, tables, file);
      return { kind: 'table', rows: [token.header, ...token.rows].map((row) => row.map(({ text }) => plain(text))) };
    }
    if (!('text' in token)) return [];
    const isHeading = token.type === 'heading' || /^\*\*[^*\n]+\*\*\s*$/.test(token.raw);
    return isHeading ? { kind: 'heading', text: plain(token.text).text } : { kind: 'text', text: token.text };
  });
}

/** The lexer fills short rows up to the width of their table. */
function checkLimits(text: string, file: string): void {
  const refusePast = (limit: string) =>
    refuse('limit-exceeded', { file }, `This Markdown file is past the limit of ${limit}. ${COPY_TABLES}`);
  if (Buffer.byteLength(text) > LIMITS.markdownBytes) refusePast(megabytes(LIMITS.markdownBytes));
  let cells = 0;
  let width = 0;
  for (const line of text.split('\n')) {
    width = line.trim() === '' ? 0 : Math.max(width, line.split('|').length - 1);
    cells += width;
    if (cells > LIMITS.sheetCells) refusePast(count(LIMITS.sheetCells, 'cell'));
  }
}

/** Nested lists and quotations would cost the lexer time and memory out of proportion, so it reads them as text. */
class FlatTokenizer extends Tokenizer {
  override list = () => undefined;
  override blockquote = () => undefined;
}

export function readMarkdown(whole: string, file: string): Sheet[] {
  // Without its indent, a table inside a list or a quotation is read as any other.
  const text = whole.replace(/\r\n?/g, '\n').replace(/^[ \t>]+/gm, '');
  checkLimits(text, file);
  const tokens = new Lexer({ gfm: true, tokenizer: new FlatTokenizer() }).blockTokens(text);
  return documentSheets(blocksOf(tokens, file), file, 'a Markdown file');
}

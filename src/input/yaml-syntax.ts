import { Composer, type CST, type Document, Lexer, Parser, type YAMLError } from 'yaml';
import { attempt, type Diagnostic, diagnostic, InputError, refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { Source } from '../base/source.js';
import { count } from '../base/words.js';
import { QuotedTexts } from './quoted-text.js';
import { withoutStackTraces } from './stack-traces.js';

const QUOTE_IT = 'If this is text, put all of it in double quotes.';
const INDENT = 'The indentation does not match the lines around it. Line it up with its neighbours, using spaces.';
const COLON = `A colon here starts a new key. ${QUOTE_IT} If it is a key, line it up with its neighbours.`;

const TOO_MANY = `This file has more than the limit of ${count(LIMITS.yamlTokens, 'YAML word')} and marks.`;

const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  BAD_INDENT: INDENT,
  BLOCK_AS_IMPLICIT_KEY: COLON,
  BLOCK_IN_FLOW: `A colon or dash inside { } or [ ] is read as structure. Check for a missing comma. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY:
    'This is not a `key: value` line. Add the colon and a space after it, or mend the indentation.',
  BAD_SCALAR_START: `A value cannot start with this character. ${QUOTE_IT}`,
  BAD_DQ_ESCAPE: 'A backslash inside double quotes must be doubled. Write \\\\, or use single quotes.',
  TAG_RESOLVE_FAILED: `A value that starts with ! is read as a YAML tag. ${QUOTE_IT}`,
};

function causeOf({ code, message }: YAMLError): string {
  if (/closing .?quote/i.test(message)) return 'This quoted text is never closed. Add the closing quote.';
  if (/end with a [\]}]/.test(message)) return 'A { or [ before this point is never closed. Add the closing } or ].';
  if (/Missing ,/.test(message)) return `A comma is missing before this. ${QUOTE_IT}`;
  if (/followed by map values/.test(message)) return CAUSES.MULTILINE_IMPLICIT_KEY ?? '';
  if (/indicator|same column/.test(message)) return INDENT;
  return CAUSES[code] ?? `This is not valid YAML. Check the indentation, quotes and brackets. ${QUOTE_IT}`;
}

/** Feeds the parser token by token, so that an oversized or too deep file is refused before it is built. */
function* boundedTokens(source: Source, quoted: QuotedTexts): Generator<CST.Token> {
  const parser = new Parser();
  let tokens = 0;
  for (const lexeme of new Lexer().lex(source.text)) {
    yield* parser.next(quoted.standInFor(lexeme, parser.offset));
    tokens += 1;
    if (tokens <= LIMITS.yamlTokens && parser.stack.length <= LIMITS.depth + 2) continue;
    const message =
      tokens > LIMITS.yamlTokens
        ? TOO_MANY
        : `Lists and keys nest past the limit of ${LIMITS.depth} here. Check for brackets that are never closed.`;
    refuse('limit-exceeded', source.place({ start: parser.offset - 1, end: parser.offset }), message);
  }
  yield* parser.end();
}

/** Line breaks count towards the limit on tokens, also those inside a text, which the parser does not count. */
function checkLines({ file, text }: Source): void {
  for (let lines = 0, at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    lines += 1;
    if (lines > LIMITS.yamlTokens) refuse('limit-exceeded', { file, line: lines, column: 1 }, TOO_MANY);
  }
}

const MOST_REPORTED = 20;

/**
 * The one document in a YAML or JSON text. Web pages and word processors turn indentation, and the space after a key,
 * into no-break spaces. They are read as spaces only when the text is not YAML otherwise, as an answer may hold them.
 */
export function parseDocument(source: Source): Document.Parsed {
  checkLines(source);
  const fence = /^```/m.exec(source.text);
  if (fence) {
    const place = source.place({ start: fence.index, end: fence.index + 3 });
    refuse(
      'malformed-yaml',
      place,
      'This is the fence of a Markdown code block, copied with the text. Remove such lines.',
    );
  }
  const spaced = source.text.replace(/^[ \u00A0-]*([\w-]+:\u00A0)?/gm, (start) => start.replaceAll('\u00A0', ' '));
  return (
    (spaced !== source.text && attempt([], () => parseExactly(source))) || parseExactly(new Source(source.file, spaced))
  );
}

function parseExactly(source: Source): Document.Parsed {
  // The library's own search for repeated keys takes quadratic time; yaml-file.ts finds them.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, resolveKnownTags: false });
  const isBlank = ({ contents }: Document.Parsed) => !contents || contents.range[0] === contents.range[1];
  const quoted = new QuotedTexts(source);
  const documents = withoutStackTraces(() => [
    ...composer.compose(boundedTokens(source, quoted), true, source.text.length),
  ]);

  const problems = new Map<number | undefined, Diagnostic>();
  const errors = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    ...warnings.filter(({ code }) => code in CAUSES),
  ]);
  for (const error of errors) {
    const place = source.place({ start: error.pos[0], end: error.pos[1] });
    if (!problems.has(place.line)) problems.set(place.line, diagnostic('malformed-yaml', place, causeOf(error)));
    if (problems.size === MOST_REPORTED) break;
  }
  if (problems.size > 0) throw new InputError([...problems.values()]);

  const [document, second] = documents.filter((candidate) => !isBlank(candidate));
  if (!document) {
    refuse('empty-file', { file: source.file, line: 1, column: 1 }, 'This file is empty. Check that it was saved.');
  }
  if (second) {
    const place = source.place({ start: second.range[0], end: second.range[0] + 3 });
    refuse('malformed-yaml', place, 'A second YAML document starts here. Remove the `---` line, or split the file.');
  }
  quoted.putBack(document);
  return document;
}

import { CST, type Document, visit } from 'yaml';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import type { Source } from '../base/source.js';
import { count } from '../base/words.js';

/** The most double-quoted text that the YAML library is given. */
const MOST_QUOTED_CHARACTERS = 1_000_000;

function unquote(source: string): string | undefined {
  try {
    return JSON.parse(source) as string;
  } catch {
    if (source.length > MOST_QUOTED_CHARACTERS) return undefined;
    let isValid = true;
    const { value } = CST.resolveAsScalar({ type: 'double-quoted-scalar', offset: 0, indent: 0, source }, true, () => {
      isValid = false;
    });
    return isValid ? structuredClone(value) : undefined;
  }
}

/**
 * The YAML library builds a double-quoted text letter by letter, and holds some 30 bytes for each. In a large file such
 * texts are read here, and the library gets single-quoted stand-ins of the same length.
 */
export class QuotedTexts {
  readonly #source: Source;
  readonly #texts = new Map<number, string>();
  #unread = 0;
  #previous = '';

  constructor(source: Source) {
    this.#source = source;
  }

  standInFor(lexeme: string, start: number): string {
    const isQuoted =
      this.#source.text.length > MOST_QUOTED_CHARACTERS && lexeme.startsWith('"') && this.#previous !== CST.SCALAR;
    this.#previous = lexeme;
    if (!isQuoted) return lexeme;
    const text = unquote(lexeme);
    if (text !== undefined) {
      this.#texts.set(start, text);
      return `'${lexeme.slice(1, -1).replaceAll("'", '"')}'`;
    }
    this.#unread += lexeme.length;
    if (this.#unread <= MOST_QUOTED_CHARACTERS) return lexeme;
    const most = count(LIMITS.answerCharacters, 'character');
    const message = `This quoted text is damaged or far past the limit of ${most}. Check its closing quote and backslashes.`;
    return refuse('limit-exceeded', this.#source.place({ start, end: start + 1 }), message);
  }

  putBack(document: Document.Parsed): void {
    if (this.#texts.size === 0) return;
    visit(document, {
      Scalar: (_, node) => {
        const text = node.type === 'QUOTE_SINGLE' ? this.#texts.get(node.range?.[0] ?? -1) : undefined;
        if (text !== undefined) Object.assign(node, { type: 'QUOTE_DOUBLE', value: text, source: text });
      },
    });
  }
}

import { SaxesParser } from 'saxes';
import { refuse } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import { quote } from '../base/words.js';
import { decodeText } from '../input/decode-text.js';
import type { ZipEntry } from '../input/zip.js';
import { refuseLongCell } from './sheet.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Names come without their namespace prefix. Both `open` and `close` get the text since the last tag. */
export interface Visitor {
  open?(name: string, attributes: Attributes, text: string, prefixedName: string): void;
  close?(name: string, text: string): void;
  /** Shortens the XML before it is parsed. */
  prune?(xml: string): string;
  /** How deeply its elements may nest, if that is more than in a workbook. */
  readonly deepest?: number;
}

export function refuseDamaged(file: string, cause: string): never {
  return refuse('unreadable-file', { file }, `This file is damaged: ${cause}. Open it and save it again.`);
}

/** XML is parsed in pieces of this length, which is more than the longest cell with every character escaped. */
const PIECE = 10 * LIMITS.cellCharacters;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export async function visitXml(part: ZipEntry, file: string, visitor: Visitor): Promise<void> {
  const { open, close, prune, deepest = LIMITS.depth } = visitor;
  const parser = new SaxesParser({ position: false });
  let text = '';
  let depth = 0;
  let piecesSinceTag = 0;
  const addText = (more: string) => {
    text += more;
  };
  parser.on('error', () => refuseDamaged(file, `its part ${quote(part.name)} is not well-formed XML`));
  parser.on('doctype', () => {
    const message = 'This file declares XML entities or a document type, as no office program does.';
    refuse('unreadable-file', { file }, `${message} Ask for a copy saved from Microsoft Office or LibreOffice.`);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    piecesSinceTag = 0;
    depth += 1;
    if (depth > deepest) refuseDamaged(file, `its XML nests past the limit of ${deepest}`);
    open?.(localName(name), attributes as Attributes, text, name);
    text = '';
  });
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    close?.(localName(name), text);
    text = '';
  });
  const whole = decodeText(await part.read(), file);
  const xml = prune ? prune(whole) : whole;
  // In pieces, so that one endless text or tag is refused before the parser has built it.
  for (let at = 0; at < xml.length; at += PIECE) {
    piecesSinceTag += 1;
    if (piecesSinceTag > 2) refuseLongCell({ file });
    parser.write(xml.slice(at, at + PIECE));
  }
  parser.close();
}

/** Workbooks write a character that XML cannot hold as `_x000B_`. */
export const decodeEscapes = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([0-9a-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    : text;

/** Gathers a text from its formatted runs. Phonetic guides are no part of it. */
export class RunReader {
  #text = '';
  #isPhonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.#isPhonetic = true;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.#isPhonetic = false;
    else if (name === 't' && !this.#isPhonetic) this.#text += decodeEscapes(text);
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}

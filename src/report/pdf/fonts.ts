import { refuse } from '../../base/diagnostic.js';
import { sha256 } from '../../input/digest.js';
import type { Face } from '../text/faces.js';
import type { Glyph, Shaped } from '../text/shape.js';
import { type Document, pdfString, writeObject } from './pdfkit.js';

export const utf16 = (text: string): string => Buffer.from(text, 'utf16le').swap16().toString('hex');
const hex = (code: number): string => code.toString(16).padStart(4, '0');

const MOST_CODES = 0xfffe;

interface Character {
  readonly code: string;
  readonly id: number;
  readonly text: string;
  readonly width: number;
}

/**
 * The glyphs of one face that a document uses. Each pairing of a glyph and a text gets its own code, which pdfkit's
 * fonts cannot do, so that text is copied out exactly as it was typed.
 */
export class EmbeddedFont {
  readonly name: string;
  readonly dictionary: PDFKit.PDFKitReference;
  /** Words as they have been written in this font's codes. */
  readonly words = new Map<Shaped, string>();
  readonly #document: Document;
  readonly #face: Face;
  readonly #characters = new Map<number | string, Character>();

  constructor(document: Document, face: Face, name: string) {
    this.name = name;
    this.dictionary = document.ref({});
    this.#document = document;
    this.#face = face;
  }

  characterFor({ id, text }: Glyph): Character {
    // Most glyphs stand for one code unit, and a number is quicker to look up than a text.
    const key = text.length === 1 ? id * 0x10000 + text.charCodeAt(0) : `${id} ${text}`;
    let character = this.#characters.get(key);
    if (!character) {
      if (this.#characters.size === MOST_CODES)
        refuse(
          'limit-exceeded',
          {},
          'This text has more different letter forms than a PDF font can hold. Move the longest answers into evidence files.',
        );
      character = { code: hex(this.#characters.size + 1), id, text, width: this.#widthOf(id) };
      this.#characters.set(key, character);
    }
    return character;
  }

  #widthOf(id: number): number {
    const { font } = this.#face;
    return (font.getGlyph(id).advanceWidth * 1000) / font.unitsPerEm;
  }

  embed(): void {
    const { font } = this.#face;
    const add = (data: object, stream?: Uint8Array) => writeObject(this.#document, data, stream);
    const characters = [...this.#characters.values()];
    const subset = font.createSubset();
    const glyphMap = Buffer.from([0, ...characters.map(({ id }) => subset.includeGlyph(id))].map(hex).join(''), 'hex');
    const program = subset.encode();
    const tag = sha256(program)
      .slice(0, 6)
      .replace(/\d/g, (digit) => 'ghijklmnop'.charAt(Number(digit)));
    const BaseFont = `${tag.toUpperCase()}+${font.postscriptName}`;
    const scaled = (measure: number) => (measure * 1000) / font.unitsPerEm;
    const { minX, minY, maxX, maxY } = font.bbox;

    const descriptor = add({
      Type: 'FontDescriptor',
      FontName: BaseFont,
      Flags: 4,
      ItalicAngle: 0,
      StemV: 0,
      FontBBox: [minX, minY, maxX, maxY].map(scaled),
      // The same for every face, so that readers see one line where faces mix.
      Ascent: 800,
      Descent: -200,
      CapHeight: 660,
      FontFile2: add({ Length1: program.length }, program),
    });
    const glyphs = add({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont,
      FontDescriptor: descriptor,
      CIDSystemInfo: { Registry: pdfString('Adobe'), Ordering: pdfString('Identity'), Supplement: 0 },
      W: [0, [this.#widthOf(0), ...characters.map(({ width }) => width)]],
      CIDToGIDMap: add({}, glyphMap),
    });
    Object.assign(this.dictionary.data, {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont,
      Encoding: 'Identity-H',
      DescendantFonts: [glyphs],
      ToUnicode: add({}, Buffer.from(unicodeMap(characters))),
    });
    this.dictionary.end(undefined);
  }
}

function unicodeMap(characters: readonly Character[]): string {
  const lines = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
  ];
  // A block may hold at most 100 entries.
  for (let start = 0; start < characters.length; start += 100) {
    const block = characters.slice(start, start + 100).map(({ code, text }) => `<${code}> <${utf16(text)}>`);
    lines.push(`${block.length} beginbfchar`, ...block, 'endbfchar');
  }
  return [...lines, 'endcmap CMapName currentdict /CMap defineresource pop end end\n'].join('\n');
}

import { sha256 } from '../../input/digest.js';
import type { Face } from '../text/faces.js';
import type { Line } from '../text/lines.js';
import { EmbeddedFont } from './fonts.js';
import { fillColour, lineOperators, pdfNumber } from './operators.js';
import { type Document, pdfString } from './pdfkit.js';

/** In points, from the top left corner of the page. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One element of the structure that a screen reader follows. It stays one element when it runs over pages. */
export interface Tag {
  readonly type: string;
  readonly alt?: string;
  readonly scope?: 'Row' | 'Column';
}

export interface Anchor {
  readonly name: string;
  readonly title: string;
  readonly level: 1 | 2;
}

export interface PlacedAnchor extends Anchor {
  /** Pages are counted from 0. */
  readonly page: number;
  readonly y: number;
}

/** Draws on a document's pages, so that everything is either tagged content or marked as decoration. */
export class Canvas {
  readonly anchors: PlacedAnchor[] = [];
  readonly #document: Document;
  readonly #fonts = new Map<Face, EmbeddedFont>();
  readonly #elements = new Map<Tag, PDFKit.PDFStructureElement>();
  readonly #root: PDFKit.PDFStructureElement;
  #open: { readonly tag: Tag; readonly element: PDFKit.PDFStructureElement };
  #isDecorating = false;
  #page = 0;

  constructor(document: Document) {
    this.#document = document;
    this.#root = document.struct('Document');
    this.#open = { tag: { type: 'Document' }, element: this.#root };
    document.addStructure(this.#root);
  }

  turnTo(page: number): void {
    this.#page = page;
    this.#document.switchToPage(page);
  }

  /** Elements are read in the order in which they are first drawn. */
  within(tag: Tag, draw: () => void, area?: Area): void {
    const outer = this.#open;
    if (!this.#isDecorating) {
      let element = this.#elements.get(tag);
      if (!element) {
        const bbox = tag.type === 'Figure' && area && [area.x, area.y, area.x + area.width, area.y + area.height];
        const options = { alt: tag.alt, scope: tag.scope, bbox };
        element = this.#document.struct(tag.type, options);
        outer.element.add(element);
        this.#elements.set(tag, element);
      }
      this.#open = { tag, element };
    }
    draw();
    this.#open = outer;
  }

  /** For what a screen reader skips: rules, running headers, and table heads that repeat. */
  decoration(draw: () => void, kind: 'Layout' | 'Pagination' = 'Layout'): void {
    if (this.#isDecorating) {
      draw();
      return;
    }
    this.#document.addContent(`/Artifact <</Type /${kind}>> BDC`);
    this.#isDecorating = true;
    draw();
    this.#isDecorating = false;
    this.#document.addContent('EMC');
  }

  #content(draw: () => void): void {
    if (!this.#isDecorating) this.#open.element.add(this.#document.markStructureContent(this.#open.tag.type));
    draw();
    if (!this.#isDecorating) this.#document.endMarkedContent();
  }

  text(lines: readonly { line: Line; x: number; baseline: number }[]): void {
    const operators = lines.map(({ line, x, baseline }) =>
      lineOperators(line, x, baseline, (face) => this.#font(face)),
    );
    if (operators.length > 0) this.#content(() => this.#document.addContent(operators.join('\n')));
  }

  fill({ x, y, width, height }: Area, colour: string): void {
    if (width <= 0) return;
    const draw = () =>
      this.#document.addContent(`${fillColour(colour)} ${[x, y, width, height].map(pdfNumber).join(' ')} re f`);
    if (this.#open.tag.type === 'Figure') this.#content(draw);
    else this.decoration(draw);
  }

  /** As large as fits in the area, against its right edge. */
  picture(image: Buffer, { x, y, width, height }: Area): void {
    this.#content(() => this.#document.image(image, x, y, { fit: [width, height], align: 'right' }));
  }

  /** The digest of all that is drawn on the current page. */
  pageDigest(): string {
    return sha256(this.#document.pageContent());
  }

  anchor(anchor: Anchor, y: number): void {
    this.anchors.push({ ...anchor, page: this.#page, y });
  }

  /** Makes an area of the open `Link` element lead to an anchor. */
  link({ x, y, width, height }: Area, target: PlacedAnchor): void {
    const options = { structParent: this.#open.element, Contents: pdfString(target.title) };
    this.#document.goTo(x, y, width, height, target.name, options);
  }

  #font(face: Face): EmbeddedFont {
    const font = this.#fonts.get(face) ?? new EmbeddedFont(this.#document, face, `F${this.#fonts.size + 1}`);
    this.#fonts.set(face, font);
    this.#document.page.fonts[font.name] = font.dictionary;
    return font;
  }

  /** Embeds the fonts, and makes a bookmark of each anchor. */
  finish(): void {
    for (const font of this.#fonts.values()) font.embed();
    let part = this.#document.outline;
    for (const { name, title, level, page, y } of this.anchors.toSorted((a, b) => a.page - b.page)) {
      this.turnTo(page);
      // pdfkit measures `left` from the right edge.
      const place = { expanded: false, fit: false, top: y - 8, left: this.#document.page.width };
      if (level === 2) part.addItem(title, place);
      else {
        part = this.#document.outline.addItem(title, place);
        this.#document.addNamedDestination(name, 'XYZ', 0, y - 8, 0);
      }
    }
    this.#root.end();
  }
}

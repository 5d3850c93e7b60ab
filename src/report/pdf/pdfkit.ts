import { deflateSync } from 'node:zlib';
import PDFDocument from 'pdfkit';

/** What pdfkit holds of a stream until it writes it. */
type Stream = { buffer: Uint8Array[]; compress: boolean };

/** zlib's usual level takes several times as long over a page's operators, and saves about a tenth of their size. */
const PAGE_COMPRESSION = { level: 4 };

/** pdfkit makes a buffer of every operator, which takes longer than working them out. This hands over many at once. */
export class Document extends PDFDocument {
  #pending: string[] | undefined;

  override addContent(operators: string): this {
    this.#pending ??= [];
    this.#pending.push(operators);
    return this;
  }

  /** All that is drawn on the current page. */
  pageContent(): Buffer {
    this.#flush();
    return Buffer.concat((this.page.content as unknown as Stream).buffer);
  }

  override addPage(options?: PDFKit.PDFDocumentOptions): this {
    this.#flush();
    super.addPage(options);
    return this;
  }

  override switchToPage(page?: number): PDFKit.PDFPage {
    this.#flush();
    return super.switchToPage(page);
  }

  override end(): void {
    for (let page = 0; page < this.bufferedPageRange().count; page += 1) {
      const stream = this.switchToPage(page).content as unknown as Stream;
      stream.buffer = [deflateSync(this.pageContent(), PAGE_COMPRESSION)];
      stream.compress = false;
    }
    super.end();
  }

  #flush(): void {
    if (this.#pending) this.page.content.write(Buffer.from(`${this.#pending.join('\n')}\n`, 'latin1'));
    this.#pending = undefined;
  }
}

/** pdfkit writes a primitive string as a name, and only a String object as text. */
export const pdfString = (text: string): string => Object(text);

/** Writes one finished object. */
export function writeObject(document: Document, data: object, stream?: Uint8Array): PDFKit.PDFKitReference {
  const object = document.ref(data);
  object.end(stream);
  return object;
}

// PDF/A allows the PDF/UA mark only with a schema that declares it.
const ACCESSIBLE = `
<rdf:Description rdf:about="" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
  <pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
<rdf:Description rdf:about="" xmlns:pdfaExtension="http://www.aiim.org/pdfa/ns/extension/"
  xmlns:pdfaSchema="http://www.aiim.org/pdfa/ns/schema#" xmlns:pdfaProperty="http://www.aiim.org/pdfa/ns/property#">
  <pdfaExtension:schemas><rdf:Bag><rdf:li rdf:parseType="Resource">
    <pdfaSchema:schema>PDF/UA identification</pdfaSchema:schema>
    <pdfaSchema:namespaceURI>http://www.aiim.org/pdfua/ns/id/</pdfaSchema:namespaceURI>
    <pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>
    <pdfaSchema:property><rdf:Seq><rdf:li rdf:parseType="Resource">
      <pdfaProperty:name>part</pdfaProperty:name>
      <pdfaProperty:valueType>Integer</pdfaProperty:valueType>
      <pdfaProperty:category>internal</pdfaProperty:category>
      <pdfaProperty:description>The part of ISO 14289 that the file follows</pdfaProperty:description>
    </rdf:li></rdf:Seq></pdfaSchema:property>
  </rdf:li></rdf:Bag></pdfaExtension:schemas>
</rdf:Description>`;

/** An empty PDF/A-3a and PDF/UA-1 document. Nothing in it comes from the clock, and its id is a hash of `info`. */
export function newDocument(info: { Title: string; Creator: string; CreationDate: Date; Contents: string }): Document {
  const options = {
    pdfVersion: '1.7' as const,
    subset: 'PDF/A-3a' as const,
    tagged: true,
    lang: 'en',
    displayTitle: true,
    info,
    font: '',
    autoFirstPage: false,
    bufferPages: true,
    objectStreams: true,
  };
  const document = new Document(options);
  document.appendXML(ACCESSIBLE);
  return document;
}

export async function finishDocument(document: Document): Promise<Buffer> {
  document.end();
  const chunks: Uint8Array[] = [];
  for await (const chunk of document) chunks.push(chunk as Uint8Array);
  return Buffer.concat(chunks);
}

import { strToU8, zipSync } from 'fflate';

// Writes Word and OpenDocument files as other programs do, with none of the product's code.

const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

const OFFICE = 'http://schemas.openxmlformats.org';
const WORD = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"`;

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (content) => `<w:p>${content.startsWith('<') ? content : run(content)}</w:p>`;
export const heading = (text) => `<w:p><w:pPr><w:pStyle w:val="H"/></w:pPr>${run(text)}</w:p>`;
export const cell = (content, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${content.startsWith('<w:tbl') ? content : paragraph(content)}</w:tc>`;
export const row = (cells, properties = '') =>
  `<w:tr><w:trPr>${properties}</w:trPr>${cells.map((each) => (each.startsWith('<w:tc>') ? each : cell(each))).join('')}</w:tr>`;
export const table = (...rows) =>
  `<w:tbl>${rows.map((each) => (Array.isArray(each) ? row(each) : each)).join('')}</w:tbl>`;
export const control = (properties, text) =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;
export const box = (isTicked) =>
  control(`<w14:checkbox><w14:checked w14:val="${Number(isTicked)}"/></w14:checkbox>`, 'o');

export const wordFile = (body, comments = '', numbering = '') =>
  zip({
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    'word/_rels/document.xml.rels': `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="s" Type="${OFFICE}/officeDocument/2006/relationships/styles" Target="styles.xml"/></Relationships>`,
    '_rels/.rels': `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="d" Type="${OFFICE}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    'word/document.xml': `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${WORD}><w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style></w:styles>`,
    'word/numbering.xml': `<w:numbering ${WORD}>${numbering}</w:numbering>`,
    'word/comments.xml': `<w:comments ${WORD}>${comments}</w:comments>`,
  });

const OPEN_DOCUMENT = ['office', 'table', 'text', 'style']
  .map((prefix) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${prefix}:1.0"`)
  .join(' ');

export const odsCell = (text, attributes = '') =>
  `<table:table-cell ${attributes}>${text && `<text:p>${text}</text:p>`}</table:table-cell>`;
export const odsRow = (cells, attributes = '') => `<table:table-row ${attributes}>${cells.join('')}</table:table-row>`;

export const odsFile = (rows, { kind = 'spreadsheet', manifest = '' } = {}) =>
  zip({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'META-INF/manifest.xml': `<manifest>${manifest}</manifest>`,
    'content.xml': `<office:document-content ${OPEN_DOCUMENT}><office:body><office:spreadsheet><table:table table:name="Sheet">${rows.join('')}</table:table></office:spreadsheet></office:body></office:document-content>`,
  });

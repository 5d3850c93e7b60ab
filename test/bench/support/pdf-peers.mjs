// Sets the words of one of our reports again, with pdfmake and with Chromium, in our fonts, sizes and margins.
// The peers are handed finished text. They score nothing, attach no record, and draw each chart as one bar.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pdfmake from 'pdfmake';
import { chromium } from 'playwright-core';
import { neededProgram, ROOT } from './measure.mjs';

const FONTS = { normal: 'SourceSans3-Regular', bold: 'SourceSans3-Semibold' };
const fontFile = (weight) => join(ROOT, 'dist/fonts', `${FONTS[weight]}.ttf`);
const PARAGRAPHS = ['P', 'H1', 'H2', 'H3'];
const RULE = '#d3d8df';

export const poppler = (program, pdf, ...args) =>
  execFileSync(neededProgram(program), args, { input: pdf, encoding: 'utf8', maxBuffer: 2 ** 26, timeout: 60_000 });

export async function contentsOf(folder, responses, options) {
  const worker = new Worker(new URL('report-contents.mjs', import.meta.url), {
    workerData: { folder, responses, options },
  });
  return (await once(worker, 'message'))[0];
}

/** Fixed widths, which both peers lay out fastest. The column with most text takes the rest. */
function widthsOf({ parts: rows }) {
  const longest = rows[0].parts.map((_, at) => Math.max(...rows.map(({ parts }) => parts[at]?.text.length ?? 0)));
  const widest = longest.indexOf(Math.max(...longest));
  return longest.map((letters, at) => (at === widest ? '*' : Math.min(130, Math.max(30, 4.6 * letters))));
}

const hasHead = ({ parts: [first] }) => first.parts.every(({ type }) => type === 'TH');
const bodiesOf = (list) => list.parts.map((item) => item.parts.at(-1));

function definitionOf(node) {
  const { type, text, style: { size, colour, isBold } = {}, parts } = node;
  if (PARAGRAPHS.includes(type)) {
    return { text: text.trim(), fontSize: size, color: colour, bold: isBold, marginTop: type === 'P' ? 0 : 13 };
  }
  if (type === 'Figure') return { canvas: [{ type: 'rect', x: 0, y: 0, w: 30, h: 6, color: RULE }] };
  if (type === 'L') return { ul: bodiesOf(node).map(definitionOf) };
  if (type !== 'Table')
    return parts.length > 1 ? { stack: parts.map(definitionOf) } : definitionOf(parts[0] ?? { ...node, type: 'P' });
  const body = parts.map((row) => row.parts.map(definitionOf));
  return { table: { body, widths: widthsOf(node), headerRows: hasHead(node) ? 1 : 0 }, layout: 'ruled' };
}

export function pdfmakeWriter() {
  const fonts = Object.keys(FONTS);
  for (const weight of fonts) pdfmake.sharedVirtualfs.writeFileSync(weight, readFileSync(fontFile(weight)));
  pdfmake.setFonts({ Sans: Object.fromEntries(fonts.map((weight) => [weight, weight])) });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy(() => false);
  pdfmake.setTableLayouts({
    ruled: {
      hLineWidth: () => 0.5,
      vLineWidth: () => 0,
      hLineColor: () => RULE,
      paddingTop: () => 4,
      paddingBottom: () => 4,
    },
  });
  return (content) =>
    pdfmake
      .createPdf({
        content: definitionOf(content),
        defaultStyle: { font: 'Sans', fontSize: 9.5, lineHeight: 0.94 },
        pageMargins: [50, 62, 50, 54],
        header: { text: 'Vendor assessment', margin: [50, 30] },
        footer: (page, pages) => ({ text: `Page ${page} of ${pages}`, margin: [50, 14] }),
      })
      .getBuffer();
}

function htmlOf(node) {
  const { type, text, style: { size, colour, isBold } = {}, parts } = node;
  const inner = (nodes) => nodes.map(htmlOf).join('');
  if (PARAGRAPHS.includes(type)) {
    const style = `font-size: ${size}pt; color: ${colour}; font-weight: ${isBold ? 'bold' : 'normal'}`;
    return `<${type} style="${style}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${type}>`;
  }
  if (type === 'Figure') return '<figure></figure>';
  if (type === 'L')
    return `<ul>${bodiesOf(node)
      .map((body) => `<li>${htmlOf(body)}`)
      .join('')}</ul>`;
  if (['TR', 'TH', 'TD'].includes(type)) return `<${type}>${inner(parts)}</${type}>`;
  if (type !== 'Table') return parts.length > 0 ? inner(parts) : htmlOf({ ...node, type: 'P' });
  const columns = widthsOf(node).map((width) => (width === '*' ? '<col>' : `<col style="width: ${width + 8}pt">`));
  const head = hasHead(node) ? 1 : 0;
  return `<table>${columns.join('')}<thead>${inner(parts.slice(0, head))}<tbody>${inner(parts.slice(head))}</table>`;
}

const fontFace = (weight) =>
  `@font-face { font-family: Sans; font-weight: ${weight}; src: url(data:font/ttf;base64,${readFileSync(fontFile(weight), 'base64')}) }`;
const STYLE = `
  @page { size: A4; margin: 62pt 50pt 54pt; font: 9.5pt Sans;
    @top-left { content: 'Vendor assessment' } @bottom-left { content: 'Page ' counter(page) ' of ' counter(pages) } }
  body { margin: 0; font: 9.5pt/1.34 Sans; font-variant-ligatures: none; overflow-wrap: anywhere }
  p { margin: 0 } figure { margin: 0; width: 30pt; border-top: 6pt solid ${RULE} }
  h1, h2, h3 { margin: 13pt 0 0 }
  table { width: 100%; table-layout: fixed; border-spacing: 0 }
  th, td { padding: 4pt; border-bottom: 0.5pt solid ${RULE}; text-align: left; vertical-align: top }`;

/** One browser and one page, with the fonts loaded, serve every report. */
export async function chromiumWriter() {
  const page = await (await chromium.launch({ executablePath: neededProgram('chromium') })).newPage({ offline: true });
  await page.setContent(
    `<!doctype html><html lang="en"><style>${Object.keys(FONTS).map(fontFace).join('')}${STYLE}</style>`,
  );
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load().then(() => true))));
  const browser = page.context().browser();
  return {
    version: browser.version(),
    close: () => browser.close(),
    async write(content, { tagged }) {
      await page.evaluate((html) => {
        document.body.innerHTML = html;
      }, htmlOf(content));
      return page.pdf({ preferCSSPageSize: true, tagged, outline: tagged });
    },
  };
}

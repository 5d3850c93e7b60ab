import type { Block, Box, Frame } from './layout/box.js';
import { panel } from './layout/panel.js';
import { row } from './layout/row.js';
import { paginate, stack } from './layout/stack.js';
import { text } from './layout/text.js';
import type { Kit, Part } from './parts/kit.js';
import type { Places } from './parts/page-one.js';
import { Canvas } from './pdf/canvas.js';
import type { Document } from './pdf/pdfkit.js';
import { MARGINS, NOTE, PAPERS, RULE } from './theme.js';

/** What one copy of a report holds. */
export interface Contents {
  /** Made last, since it points to later pages. Gives nothing when it cannot fit. */
  firstPage(places: Places, frame: Frame, room: number): Box | undefined;
  readonly body: Part;
}

const ONE_LINE = { mostLines: 1 };

const margin = (left: string, right: string, rightWidth: number): Block =>
  row([
    ['rest', text(left, NOTE, ONE_LINE)],
    [rightWidth, text(right, NOTE, { ...ONE_LINE, align: 'right' })],
  ]);

/** Lays a report out and draws it. Returns the characters that no font has. */
export function compose(document: Document, kit: Kit, { firstPage, body }: Contents): Set<string> {
  const { say } = kit;
  const [width, height] = PAPERS.a4;
  const { side, top, bottom, firstTop } = MARGINS;
  const frame = { width: width - 2 * side, missing: new Set<string>() };
  const pages = paginate(stack(body, 6)(frame), height - top - bottom);
  const total = pages.length + 1;
  for (let page = 0; page < total; page += 1) document.addPage({ size: [width, height] });

  const canvas = new Canvas(document);
  const [opening, rest] = [{ type: 'Sect' }, { type: 'Sect' }];
  // Claims the first place in the reading order.
  canvas.within(opening, () => undefined);
  for (const [index, page] of pages.entries()) {
    canvas.turnTo(index + 1);
    canvas.within(rest, () => page.draw(canvas, side, top));
  }
  const parts = canvas.anchors.filter(({ level }) => level === 1);
  const first = firstPage(new Map(parts.map((part) => [part.name, part])), frame, height - firstTop - bottom);
  if (!first) throw new Error('Page one does not fit.');
  canvas.turnTo(0);
  canvas.within(opening, () => first.draw(canvas, side, firstTop));

  for (let page = 0; page < total; page += 1) {
    const part = parts.findLast((start) => start.page < page || (start.page === page && start.y === top));
    const header = panel({ padding: [3, 0], rule: RULE }, margin(say('page.header'), part?.title ?? '', 150));
    const footer = margin(say('page.footer'), say('page.number', { page: page + 1, pages: total }), 90);
    canvas.turnTo(page);
    canvas.decoration(() => {
      if (page > 0) header(frame).draw(canvas, side, 30);
      footer(frame).draw(canvas, side, height - 40);
    }, 'Pagination');
  }
  canvas.finish();
  return frame.missing;
}

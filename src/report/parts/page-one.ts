import { type Block, type Box, compact, drawing, type Frame, type Maybe, onPlaced, tagged } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row, type Width } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { text } from '../layout/text.js';
import type { PlacedAnchor } from '../pdf/canvas.js';
import { BODY, bold, LABEL, MUTED, NOTE, RULE } from '../styles.js';
import { type Presentation, type ReportData, shortTitle } from './common.js';

/** Where each later part starts, by its name. */
export type PartAnchors = ReadonlyMap<string, PlacedAnchor>;

/** More than page one can ever hold of one list. */
export const MOST_ITEMS = 60;

/** A list on page one, of which as much is shown as there is room for. A later part has all of it. */
export interface Excerpt {
  readonly length: number;
  /** How many items are shown before any later excerpt gets its share. */
  readonly share: number;
  /** Shown only in room that the others leave. */
  readonly isFiller?: boolean;
  show(count: number): Maybe<Block>;
}

/**
 * Page one as full as it can be. Excerpts are given in order of importance: each gets one item, then its share, and
 * then all grow in turn. Gives nothing when the page overflows with every excerpt empty.
 */
export function fitPageOne(
  excerpts: readonly Excerpt[],
  page: (show: (excerpt: Excerpt) => Maybe<Block>) => Block,
  frame: Frame,
  room: number,
): Box | undefined {
  const counts = new Map(excerpts.map((excerpt) => [excerpt, 0]));
  const layOut = () => page((excerpt) => excerpt.show(counts.get(excerpt) ?? 0))(frame);
  let best = layOut();
  if (best.height > room) return undefined;

  const full = new Set<Excerpt>();
  const grow = (excerpt: Excerpt, most: number): boolean => {
    const count = counts.get(excerpt) ?? 0;
    if (count >= Math.min(most, excerpt.length) || full.has(excerpt)) return false;
    counts.set(excerpt, count + 1);
    const box = layOut();
    if (box.height <= room) best = box;
    else {
      counts.set(excerpt, count);
      full.add(excerpt);
    }
    return box === best;
  };
  const main = excerpts.filter(({ isFiller }) => !isFiller);
  for (const excerpt of main) grow(excerpt, 1);
  for (const excerpt of main) while (grow(excerpt, excerpt.share));
  while (main.filter((excerpt) => grow(excerpt, MOST_ITEMS)).length > 0);
  for (const excerpt of excerpts) while (grow(excerpt, MOST_ITEMS));
  return best;
}

/** Measures a block once, however often page one is tried. */
export function measuredOnce(block: Block): Block {
  let box: Box | undefined;
  return (frame) => {
    box ??= block(frame);
    return box;
  };
}

export function linkTo(place: PlacedAnchor, words: string, align?: 'right'): Block {
  const link = onPlaced(text(words, NOTE, { tag: null, align }), (canvas, area) => canvas.link(area, place));
  return tagged('P', tagged('Link', link));
}

/** A title, and beside it how many items are left out and where they are. With no `place`, that is the full report. */
export function withPointer({ say }: Presentation, title: Block, place?: PlacedAnchor, shown = 0, total = 0): Block {
  const view = { page: (place?.page ?? 0) + 1, shown, total, partial: shown < total };
  const pointer = place
    ? linkTo(place, say('summary.see', view), 'right')
    : view.partial && text(say('decision-copy.see', view), NOTE, { align: 'right' });
  return pointer
    ? row(
        [
          ['rest', title],
          [place ? 110 : 130, panel({ padding: [1.3, 0] }, pointer)],
        ],
        4,
      )
    : title;
}

/** A heading on page one. */
export function excerptHeading(
  presentation: Presentation,
  title: string,
  place?: PlacedAnchor,
  shown = 0,
  total = 0,
): Block {
  const words = text(title, bold(10.5, presentation.theme.accent), { tag: 'H2' });
  return panel({ padding: [1.5, 0], rule: RULE }, withPointer(presentation, words, place, shown, total));
}

/** The buyer's logo and name, which stand beside the vendor's name. */
function letterhead({ theme: { logo, name, accent }, say }: Presentation): Block {
  const picture = logo && drawing(30, (canvas, area) => canvas.picture(logo, area));
  return stack(
    [
      picture && tagged({ type: 'Figure', alt: shortTitle(say('page.logo')) || '-' }, picture),
      name && text(name, bold(9.5, accent), { align: 'right', mostLines: 2 }),
    ],
    2,
  );
}

/** What the document is and whom it concerns, beside the letterhead. */
export function namesBlock(
  presentation: Presentation,
  title: string,
  { vendor, service }: Pick<ReportData['result'], 'vendor' | 'service'>,
): Block {
  const { say, theme } = presentation;
  const anchor = { name: 'summary', title: shortTitle(say('summary.title')), level: 1 } as const;
  const names = stack([
    onPlaced(text(title, bold(10.5, theme.accent)), (canvas, { y }) => canvas.anchor(anchor, y)),
    text(vendor, bold(vendor.length > 32 ? 15 : 22), { tag: 'H1', mostLines: 2 }),
    service && text(service, { size: 12.5, colour: MUTED }, { mostLines: 1 }),
  ]);
  return theme.logo || theme.name
    ? row([
        ['rest', names],
        [130, letterhead(presentation)],
      ])
    : names;
}

export function titleBlock(report: ReportData, title: string): Block {
  const { result, say, theme } = report;
  const { bank, attestation } = result;
  const fact = (label: string, width: Width, value: string) =>
    [width, stack([text(say(`label.${label}`), LABEL), text(value, BODY, { mostLines: 2 })])] as const;
  const facts = [
    fact('as-of', 52, result.as_of),
    fact('bank', 120, say('particulars.bank-title')),
    fact('version', 46, bank.version),
    fact('basis', 'rest', say('summary.basis', { name: attestation?.name, role: attestation?.role })),
    theme.contractReference && fact('contract', 76, theme.contractReference),
  ];
  return stack([namesBlock(report, title, result), row(compact(facts), 12)], 7);
}

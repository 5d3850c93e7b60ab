import { type Block, type Box, type Frame, type Maybe, noted, spaced, tagged } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { row } from '../layout/row.js';
import { stack } from '../layout/stack.js';
import { text } from '../layout/text.js';
import type { PlacedAnchor } from '../pdf/canvas.js';
import { BODY, bold, LABEL, MUTED, NOTE, RULE } from '../theme.js';
import { type Kit, shortTitle } from './kit.js';
import type { Particular } from './particulars.js';

/** Where each later part starts, by its name. */
export type Places = ReadonlyMap<string, PlacedAnchor>;

/** A list on page one, of which as much is shown as there is room for. A later part has all of it. */
export interface Excerpt {
  readonly length: number;
  /** How many items are shown before any later excerpt gets its share. */
  readonly share: number;
  show(count: number): Maybe<Block>;
}

/**
 * Page one as full as it can be. Excerpts are given in order of importance: each gets one item, then its share, and
 * then all grow in turn. Gives nothing when the page overflows with every excerpt empty.
 */
export function fitted(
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
  for (const excerpt of excerpts) grow(excerpt, 1);
  for (const excerpt of excerpts) while (grow(excerpt, excerpt.share));
  while (excerpts.filter((excerpt) => grow(excerpt, Number.POSITIVE_INFINITY)).length > 0);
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
  const link = noted(text(words, NOTE, { tag: null, align }), (canvas, area) => canvas.link(area, place));
  return tagged('P', tagged('Link', link));
}

/** A heading on page one, and beside it how many items are left out and where they are. */
export function excerptHeading({ say, accent }: Kit, title: string, place?: PlacedAnchor, shown = 0, total = 0): Block {
  const view = { page: (place?.page ?? 0) + 1, shown, total, partial: shown < total };
  const cells = [
    ['rest', text(title, bold(10.5, accent), { tag: 'H2' })],
    [
      place ? 110 : 0,
      place ? panel({ padding: [1.3, 0] }, linkTo(place, say('summary.see', view), 'right')) : stack([]),
    ],
  ] as const;
  return panel({ padding: [1.5, 0], rule: RULE }, row(cells, 4));
}

export function titleBlock(kit: Kit, title: string, facts: readonly Particular[]): Block {
  const { result, say, accent } = kit;
  const name = text(result.vendor, bold(result.vendor.length > 44 ? 15 : 22), { tag: 'H1', mostLines: 2 });
  const anchor = { name: 'summary', title: shortTitle(say('summary.title')), level: 1 } as const;
  const cells = facts.flatMap(([label, value]) => {
    if (!value) return [];
    const cell = stack([text(say(`label.${label}`), LABEL), text(value, BODY, { mostLines: 2 })]);
    return [[label === 'as-of' ? 66 : 'rest', cell] as const];
  });
  return stack([
    noted(text(title, bold(10.5, accent)), (canvas, { y }) => canvas.anchor(anchor, y)),
    name,
    result.service && text(result.service, { size: 12.5, colour: MUTED }, { mostLines: 1 }),
    spaced(7, row(cells, 14)),
  ]);
}

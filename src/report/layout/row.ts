import { type Block, type Box, NOTHING } from './box.js';

/** A width in points, or an equal share of what the others leave. */
export type Width = number | 'rest';

/** Blocks side by side. A row that is taller than the page runs on in every column. */
export function row(cells: readonly (readonly [Width, Block])[], gap = 10): Block {
  return (frame) => {
    const fixed = cells.reduce((sum, [width]) => sum + (width === 'rest' ? 0 : width), gap * (cells.length - 1));
    const share = (frame.width - fixed) / cells.filter(([width]) => width === 'rest').length;
    let left = 0;
    return beside(
      cells.map(([wanted, block]) => {
        const width = wanted === 'rest' ? share : wanted;
        const cell = { left, box: block({ width, missing: frame.missing }) };
        left += width + gap;
        return cell;
      }),
    );
  };
}

function beside(cells: readonly { left: number; box: Box }[]): Box {
  return {
    height: Math.max(0, ...cells.map(({ box }) => box.height)),
    draw(canvas, x, y) {
      for (const { left, box } of cells) box.draw(canvas, x + left, y);
    },
    split(room, isForced) {
      const parts = cells.map(({ box }) => (box.height <= room ? [box, NOTHING] : box.split?.(room, isForced)));
      const side = (which: 0 | 1) =>
        beside(cells.map(({ left }, at) => ({ left, box: parts[at]?.[which] ?? NOTHING })));
      return parts.every(Boolean) ? [side(0), side(1)] : undefined;
    },
  };
}

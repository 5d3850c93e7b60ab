import { type Block, type Box, compact, type Maybe } from './box.js';

/** Blocks one under another, `gap` apart unless they set their own. */
export function stack(blocks: readonly Maybe<Block>[], gap = 0): Block {
  return (frame) =>
    stacked(
      compact(blocks).map((block) => block(frame)),
      gap,
    );
}

function stacked(boxes: readonly Box[], gap: number): Box {
  const tops: number[] = [];
  let height = 0;
  for (const box of boxes) {
    if (tops.length > 0) height += box.gap ?? gap;
    tops.push(height);
    height += box.height;
  }
  const cut = (at: number, parts?: readonly [Box, Box]): [Box, Box] => [
    stacked([...boxes.slice(0, at), ...(parts ? [{ ...parts[0], gap: boxes[at]?.gap }] : [])], gap),
    stacked(
      parts ? [{ ...parts[1], keepsWithNext: boxes[at]?.keepsWithNext }, ...boxes.slice(at + 1)] : boxes.slice(at),
      gap,
    ),
  ];

  return {
    height,
    draw(canvas, x, y) {
      for (const [index, box] of boxes.entries()) box.draw(canvas, x, y + (tops[index] ?? 0));
    },
    split(room, isForced) {
      const over = boxes.findIndex((box, index) => (tops[index] ?? 0) + box.height > room);
      const left = room - (tops[over] ?? 0);
      const parts = boxes[over]?.split?.(left, false);
      if (parts) return cut(over, parts);
      let at = over;
      while (boxes[at - 1]?.keepsWithNext) at -= 1;
      if (at > 0) return cut(at);
      if (!isForced) return undefined;
      const forced = boxes[over]?.split?.(left, true);
      return forced || over > 0 ? cut(over, forced) : undefined;
    },
  };
}

function cutInto(box: Box, room: number): Box[] {
  const pages: Box[] = [];
  let rest = box;
  while (rest.height > room) {
    const parts = rest.split?.(room, true);
    if (!parts) throw new Error('Something that cannot be split is taller than a page.');
    pages.push(parts[0]);
    rest = parts[1];
  }
  return [...pages, rest];
}

/** How much may be left unused on each page, tried in turn. */
const SLACKS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96];

/** Cuts a box into pages. Where a little less on each keeps the last from being mostly empty, it takes that. */
export function paginate(box: Box, room: number): Box[] {
  const fullest = cutInto(box, room);
  for (const slack of fullest.length > 1 ? SLACKS : []) {
    const pages = slack === 0 ? fullest : cutInto(box, room - slack);
    const isFilled = ({ height }: Box, index: number) => height >= room * (index === pages.length - 1 ? 0.5 : 0.76);
    if (pages.length > fullest.length) break;
    if (pages.every(isFilled)) return pages;
  }
  return fullest;
}

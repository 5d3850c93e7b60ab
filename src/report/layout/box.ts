import type { Area, Canvas, Tag } from '../pdf/canvas.js';

/** Something measured and ready to draw. */
export interface Box {
  readonly height: number;
  /** Space above it, which is dropped at the top of a page. */
  readonly gap?: number;
  readonly keepsWithNext?: boolean;
  draw(canvas: Canvas, x: number, y: number): void;
  /**
   * The part that fits in `room`, and all the rest. Without `isForced`, which means that the page holds nothing else,
   * a box may decline and move whole to the next page.
   */
  split?(room: number, isForced: boolean): readonly [Box, Box] | undefined;
}

export interface Frame {
  readonly width: number;
  /** Collects the characters that no font has. */
  readonly missing: Set<string>;
}

/** Something that is yet to be given a width. */
export type Block = (frame: Frame) => Box;

/** Lists of blocks may hold these, so that a part can be left out in place. */
export type Maybe<T> = T | false | undefined | null | '';

export const compact = <T>(items: readonly Maybe<T>[]): T[] => items.filter((item): item is T => Boolean(item));

export const NOTHING: Box = { height: 0, draw: () => undefined };

/** Changes how a box is drawn, and likewise each part that it is split into. */
export function wrapDraw(box: Box, draw: (part: Box, isFirst: boolean) => Box['draw'], isFirst = true): Box {
  return {
    height: box.height,
    gap: box.gap,
    keepsWithNext: box.keepsWithNext,
    draw: draw(box, isFirst),
    split(room, isForced) {
      const parts = box.split?.(room, isForced);
      return parts && [wrapDraw(parts[0], draw, isFirst), wrapDraw(parts[1], draw, false)];
    },
  };
}

export function tagged(kind: string | Tag, block: Block): Block {
  return (frame) => {
    const tag = typeof kind === 'string' ? { type: kind } : { ...kind };
    return wrapDraw(block(frame), (part) => (canvas, x, y) => {
      canvas.within(tag, () => part.draw(canvas, x, y), { x, y, width: frame.width, height: part.height });
    });
  };
}

/** Calls `note` with where the block starts, once that is known. */
export function onPlaced(block: Block, note: (canvas: Canvas, area: Area) => void): Block {
  return (frame) =>
    wrapDraw(block(frame), (part, isFirst) => (canvas, x, y) => {
      part.draw(canvas, x, y);
      if (isFirst) note(canvas, { x, y, width: frame.width, height: part.height });
    });
}

export const spaceAbove =
  (gap: number, block: Block): Block =>
  (frame) => ({ ...block(frame), gap });

export const keepWithNext =
  (block: Block): Block =>
  (frame) => ({ ...block(frame), keepsWithNext: true });

/** The most that is left empty at the foot of a page to keep one thing whole. */
const TALLEST_WHOLE = 130;
const SHORTEST_START = 50;

/** Moves a short block to the next page whole. A tall one is split, so that no page is left half empty. */
export function keepTogether(block: Block): Block {
  return (frame) => {
    const box = block(frame);
    const maySplit = (room: number) => box.height > TALLEST_WHOLE && room >= SHORTEST_START;
    return {
      ...box,
      split: (room, isForced) => (isForced || maySplit(room) ? box.split?.(room, isForced) : undefined),
    };
  };
}

export const drawing =
  (height: number, draw: (canvas: Canvas, area: Area) => void): Block =>
  ({ width }) => ({ height, draw: (canvas, x, y) => draw(canvas, { x, y, width, height }) });

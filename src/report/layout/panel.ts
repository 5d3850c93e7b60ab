import type { Block, Box } from './box.js';

export interface PanelStyle {
  /** Above and below, then left and right. */
  readonly padding: readonly [number, number];
  readonly fill?: string;
  /** The colour of a bar down the left side. */
  readonly bar?: string;
  /** The colour of a line underneath. */
  readonly rule?: string;
}

export function panel({ padding: [above, aside], fill, bar, rule }: PanelStyle, block: Block): Block {
  return (frame) => {
    const { width } = frame;
    const around = (box: Box): Box => {
      const height = box.height + 2 * above;
      return {
        height,
        draw(canvas, x, y) {
          if (fill) canvas.fill({ x, y, width, height }, fill);
          if (bar) canvas.fill({ x, y, width: 3, height }, bar);
          if (rule) canvas.fill({ x, y: y + height - 0.5, width, height: 0.5 }, rule);
          box.draw(canvas, x + aside, y + above);
        },
        split(room, isForced) {
          const parts = box.split?.(room - 2 * above, isForced);
          return parts && [around(parts[0]), around(parts[1])];
        },
      };
    };
    return around(block({ ...frame, width: width - 2 * aside }));
  };
}

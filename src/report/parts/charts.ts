import type { SectionResult } from '../../scoring/result.js';
import { oneDecimal } from '../../scoring/wording.js';
import { type Block, drawing, tagged } from '../layout/box.js';
import { INK, mixColour, TRACK } from '../styles.js';
import { oneLine } from '../text/printable.js';
import { type ReportData, shortTitle } from './common.js';

export interface Segment {
  /** Its share of the whole bar, from 0 to 1. */
  readonly share: number;
  readonly colour: string;
}

/** One bar, as tall as a line of text. `mark` is a share at which a tick stands. */
export function bar(alt: string, segments: readonly Segment[], mark?: number): Block {
  const block = drawing(12, (canvas, { x, y, width }) => {
    const band = { y: y + 2.5, height: 7 };
    canvas.fill({ ...band, x, width }, TRACK);
    let left = x;
    for (const { share, colour } of segments) {
      canvas.fill({ ...band, x: left, width: share * width }, colour);
      left += share * width;
    }
    if (mark !== undefined) canvas.fill({ x: x + mark * width - 0.6, y, width: 1.2, height: 12 }, INK);
  });
  return tagged({ type: 'Figure', alt: oneLine(alt) || '-' }, block);
}

/** Solid for what is earned, and pale for what open questions could add. */
export const rangeSegments = (score: number, best: number, colour: string): Segment[] => [
  { share: score / 100, colour },
  { share: (best - score) / 100, colour: mixColour(colour, 0.36) },
];

export const scoreView = (score: number | null, best: number | null) => ({
  score: score === null ? null : oneDecimal(score),
  best: score !== null && best !== null && best > score ? oneDecimal(best) : null,
});

export function sectionBar({ say, theme }: ReportData, { title, score, best_case: best }: SectionResult): Block {
  const alt = say('sections.chart', { title: shortTitle(title), ...scoreView(score, best) });
  return bar(alt, rangeSegments(score ?? 0, best ?? 0, theme.accent));
}

// The points that a file gives to each answer: in a guide on the question's row, in a legend, or in the options themselves.

import type { Option } from '../../base/field.js';
import { MAX_POINTS } from '../../language/rules.js';
import type { Item } from '../tables/items.js';
import { levelOf } from './levels.js';
import { guideOf, type Step, stepIn, stepNamed } from './steps.js';
import type { OptionPoints } from './table.js';

export interface Scale {
  /** From 0 to 10, by option id. */
  readonly points: OptionPoints;
  /** What the best answer earns in the file's own points. */
  readonly most: number;
  /** It stands on the question's own row. Any other scale was written for all questions alike. */
  readonly isOwn: boolean;
  /** Its words show that more points are better, as they are not on a scale of risk. */
  readonly rises: boolean;
  /** It names every option. */
  readonly isWhole: boolean;
}

function scaleFrom(
  options: readonly Option[],
  steps: readonly (Step | undefined)[],
  isOwn: boolean,
): Scale | undefined {
  const found = steps.filter((step) => step !== undefined).toSorted((a, b) => a.points - b.points);
  const [lowest, highest] = [found[0], found.at(-1)];
  if (!lowest || !highest || lowest.points === highest.points) return undefined;
  const most = highest.points;
  const points = options.map(({ id }, index) => [id, Math.round((MAX_POINTS * (steps[index]?.points ?? 0)) / most)]);
  const rises = levelOf(highest.label) === MAX_POINTS || levelOf(lowest.label) === 0;
  return { points: Object.fromEntries(points), most, isOwn, rises, isWhole: found.length === options.length };
}

/** The scale of a question's options, if the file has one for them. */
export function scaleOf(item: Item, options: readonly Option[], legend: readonly Step[]): Scale | undefined {
  const among = (steps: readonly Step[]) => options.map(({ label }) => stepNamed(label, steps));
  const inLabels = options.map(({ label }) => stepIn(label));
  return (
    scaleFrom(options, among(guideOf(item)), true) ??
    scaleFrom(options, inLabels, false) ??
    scaleFrom(options, among(legend), false)
  );
}

import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import type { PlannedQuestion } from './plan.js';

/** `changed` means that the values differ and the rules do not say which is better. */
export type Direction = 'same' | 'better' | 'worse' | 'changed';

const bySign = (gain: number): Direction => (gain > 0 ? 'better' : gain < 0 ? 'worse' : 'changed');

/** 1 if a larger number never earns fewer points, -1 if it never earns more, and 0 if neither or both hold. */
function slopeOf({ scoring, pointsFor }: PlannedQuestion, asOf: Day): number {
  if (scoring?.table.kind !== 'ranges' || !pointsFor) return 0;
  const edges = scoring.table.ranges.flatMap(({ test }) => ('number' in test ? test.number : []));
  const points = edges
    .flatMap((edge) => [edge - 0.001, edge, edge + 0.001])
    .sort((a, b) => a - b)
    .map((number) => pointsFor(number, asOf));
  const steps = new Set(points.slice(1).map((each, index) => Math.sign(each - (points[index] ?? each))));
  return Number(steps.has(1)) - Number(steps.has(-1));
}

/**
 * How one valid answer compares with an earlier one, by the points that both earn now. Within one band of points a
 * promise can still be broken: 70 hours is worse than 48, and a safeguard that is dropped is not made up for by another.
 */
export function compareValues(planned: PlannedQuestion, old: Value, now: Value, asOf: Day): Direction {
  if (JSON.stringify(old) === JSON.stringify(now)) return 'same';
  const { question, scoring, pointsFor } = planned;
  if (!pointsFor) return 'changed';
  if (question.type === 'multi_choice' && scoring?.table.kind === 'options') {
    const { points } = scoring.table;
    const dropped = (old as readonly string[]).filter((id) => !(now as readonly string[]).includes(id));
    if (dropped.some((id) => (points.get(id) ?? 0) > 0)) return 'worse';
  }
  const gain = pointsFor(now, asOf) - pointsFor(old, asOf);
  if (gain !== 0) return bySign(gain);
  if (question.type === 'date') return now > old ? 'better' : 'worse';
  return bySign(question.type === 'number' ? slopeOf(planned, asOf) * (Number(now) - Number(old)) : 0);
}

// A row of the grid, read from a `score` statement and written back to one.

import type { Question } from '../../bank.js';
import type { Entry, Score } from '../rules/scores.js';
import { rangesOf } from './scored-questions.js';

export interface Range {
  /** The range reaches up to this number, or this many days or months. */
  readonly amount: number;
  /** Of a date. */
  readonly unit?: 'days' | 'months';
  readonly points: number;
}

/** How a question is scored. In a change, whatever is left out stays. */
export interface Points {
  readonly scored_by?: 'points' | 'review' | 'none';
  readonly weight?: number;
  /** By option. An option that has none yet is `null`. */
  readonly points?: Readonly<Record<string, number | null>>;
  readonly ranges?: readonly Range[];
  /** For an answer past the last range. */
  readonly rest?: number | null;
  readonly not_asked?: number | null;
}

export const takesPoints = (question: Question): boolean => question.options.length > 0 || !!rangesOf(question);

export function pointsOf(score: Score | undefined, question: Question): Points {
  if (!score) return { scored_by: 'none' };
  const { weight, entries } = score;
  const pointsAt = (isWanted: (entry: Entry) => boolean) => {
    const entry = entries.find(isWanted);
    return entry && 'points' in entry ? entry.points : null;
  };
  const named = (name: string) => pointsAt((entry) => entry.kind === 'name' && entry.name === name);
  const shared = { weight, ...(question.showIf && { not_asked: pointsAt(({ kind }) => kind === 'not_asked') }) };
  if (entries.some(({ kind }) => kind === 'by_review')) return { scored_by: 'review', ...shared };
  const ranged = rangesOf(question);
  if (!ranged) {
    return {
      scored_by: 'points',
      ...shared,
      points: Object.fromEntries(question.options.map(({ id }) => [id, named(id)])),
    };
  }
  const ranges = entries.flatMap((entry): Range[] => {
    if (!('amount' in entry)) return [];
    const unit = /^month/i.test(entry.unit ?? '') ? 'months' : 'days';
    return [{ amount: entry.amount, ...(question.type === 'date' && { unit }), points: entry.points }];
  });
  return { scored_by: 'points', ...shared, ranges, rest: named(ranged.rest) };
}

/** What a question is given when it starts to be scored in some way. No answer earns anything until a person says so. */
export function startingPoints(way: Points['scored_by'], present: Points, question: Question): Points {
  const shared = {
    scored_by: way,
    weight: present.weight ?? 1,
    ...(question.showIf && { not_asked: present.not_asked ?? 0 }),
  };
  if (way !== 'points') return shared;
  if (rangesOf(question)) return { ...shared, ranges: [], rest: 0 };
  return { ...shared, points: Object.fromEntries(question.options.map(({ id }) => [id, 0])) };
}

export function scoreOf(
  { scored_by, weight = 1, points = {}, ranges = [], rest, not_asked }: Points,
  question: Question,
): Score | undefined {
  if (scored_by === 'none') return undefined;
  const named = ([name, given]: readonly [string, number | null | undefined]): Entry[] =>
    typeof given === 'number' ? [{ kind: 'name', name, points: given }] : [];
  const spared: Entry[] = typeof not_asked === 'number' ? [{ kind: 'not_asked', points: not_asked }] : [];
  if (scored_by === 'review') return { weight, entries: [{ kind: 'by_review' }, ...spared] };
  const ranged = rangesOf(question);
  if (!ranged) return { weight, entries: [...Object.entries(points).flatMap(named), ...spared] };
  const entries = ranges.map((range): Entry => ({ kind: ranged.kind, ...range, unit: range.unit ?? question.unit }));
  return { weight, entries: [...entries, ...named([ranged.rest, rest]), ...spared] };
}

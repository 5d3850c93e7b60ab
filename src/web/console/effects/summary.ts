// A draft's effects in a few words, for the panel that every tab shows.
import { count } from '../../../base/words.js';
import { digestOf } from '../../../input/digest.js';
import type { Range } from '../../../scoring/workload.js';
import type { Effects } from '../../../workflow/effects/effects.js';

const number = (value: number): string => value.toLocaleString('en');

export const rangeInWords = ({ least, most }: Range): string =>
  least === most ? number(most) : `${number(least)} to ${number(most)}`;

export function assessmentsInWords({ has_errors, replay, figures }: Effects): string {
  if (has_errors) return 'The draft can be tried on your assessments once its errors are mended.';
  if (!figures) return `Trying it on your assessments: ${number(replay.done)} of ${number(replay.total)}.`;
  if (replay.total === 0) return 'No assessment has been scored with this bank yet.';
  const { rating, blocked, clauses, unscorable } = figures;
  const all = count(replay.total, 'assessment');
  if (unscorable === replay.total) return `${all} could not be scored with it.`;
  return [
    rating > 0 ? `${number(rating)} of ${all} would change rating.` : `No rating would change, in ${all}.`,
    blocked > 0 && `${number(blocked)} would be newly blocked.`,
    clauses > 0 && `For ${number(clauses)}, signing clauses would bring something else.`,
    unscorable > 0 && `${number(unscorable)} could not be scored.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function checksInWords({ warnings, earn_nothing }: Effects): string {
  if (!warnings) return 'Checking the rules…';
  const neverFire = warnings.filter(({ code }) => code === 'never-fires').length;
  const found = [
    neverFire > 0 && `${count(neverFire, 'rule')} can never fire.`,
    earn_nothing.length > 0 && `${count(earn_nothing.length, 'question earns', 'questions earn')} nothing.`,
    warnings.length > neverFire && `${count(warnings.length - neverFire, neverFire ? 'other warning' : 'warning')}.`,
  ].filter(Boolean);
  return found.join(' ') || 'No warnings.';
}

/** Only the heaviest case, over all tiers. */
function workloadInWords({ tiers }: Effects): string {
  const most = (side: 'draft' | 'published', of: 'questions' | 'minutes') =>
    Math.max(...(tiers ?? []).map((tier) => tier[side]?.[of].most ?? -Infinity));
  const questions = most('draft', 'questions');
  if (!Number.isFinite(questions)) return '';
  const added = questions - most('published', 'questions');
  const change = Number.isFinite(added) && added !== 0 ? ` (${Math.abs(added)} ${added > 0 ? 'more' : 'fewer'})` : '';
  return `Up to ${count(questions, 'question')}${change}, or about ${count(most('draft', 'minutes'), 'minute')}.`;
}

export function effectsSummary(effects: Effects) {
  const { revision, as_of, finished, has_errors, replay, figures } = effects;
  return {
    revision,
    as_of,
    finished,
    progress: figures || has_errors ? null : replay,
    isMoving: !!figures && figures.rating + figures.blocked + figures.unscorable > 0,
    assessments: assessmentsInWords(effects),
    checks: has_errors ? '' : `${checksInWords(effects)} ${workloadInWords(effects)}`.trim(),
    /** A page with details is out of date when this differs from its own. */
    key: digestOf({ ...effects, as_of: undefined }),
  };
}

export type EffectsSummary = ReturnType<typeof effectsSummary>;

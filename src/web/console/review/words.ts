import { capitalise, count } from '../../../base/words.js';
import type { RuleChange } from '../../../scoring/diff.js';
import type { Figures, Impact } from '../../../scoring/impact.js';
import { OUTCOME_LABELS, oneDecimal, RULE_LABELS } from '../../../scoring/wording.js';
import type { DecisionEntry } from '../../../workflow/review/decisions.js';

const scoreIn = ({ score }: Figures) => (score === null ? 'none' : oneDecimal(score));

/** "Score 52.7 → 58.0. Conditional → Acceptable." */
export function figuresInWords({ before, after }: Impact): string {
  const moves = [
    before.score !== after.score && `Score ${scoreIn(before)} → ${scoreIn(after)}.`,
    before.headline !== after.headline && `${before.headline} → ${after.headline}.`,
    // A result does not count failing providers, so its total could differ from that on the page.
    before.blockers !== after.blockers &&
      `${count(Math.abs(after.blockers - before.blockers), 'blocker')} ${after.blockers > before.blockers ? 'added' : 'cleared'}.`,
  ];
  return moves.filter(Boolean).join(' ') || 'The score and the rating stay as they are.';
}

function ruleStateInWords(kind: RuleChange['kind'], state: RuleChange['new']): string {
  if (kind === 'contradiction' && state?.outcome !== 'confirmed') return 'not confirmed';
  if (!state || state.outcome === 'clear') return 'clear';
  return state.waived ? 'waived' : OUTCOME_LABELS[state.outcome];
}

export function impactView(impact: Impact) {
  const rules = impact.rules
    .map(({ kind, title, old, new: now }) => ({
      title,
      label: capitalise(RULE_LABELS[kind]),
      old: ruleStateInWords(kind, old),
      now: ruleStateInWords(kind, now),
    }))
    .filter(({ old, now }) => old !== now);
  return {
    figures: figuresInWords(impact),
    rules,
    switchedOff: rules.filter(({ now }) => now === 'clear' || now === 'not confirmed'),
  };
}

export function impactInWords(impact: Impact): string {
  const { figures, rules } = impactView(impact);
  const moved = rules.map(({ title, now }) => `“${title}” is now ${now}.`);
  return [figures, ...(moved.length > 2 ? [`${count(moved.length, 'rule')} changed.`] : moved)].join(' ');
}

export const DECISION_LABELS = {
  accept_not_applicable: 'Accepted as not applicable',
  verify: 'Verified',
  grade: 'Graded',
  confirm: 'Reading confirmed',
  correct: 'Corrected',
  reject: 'Rejected',
  waive: 'Waived',
} as const;

const EFFECTS = {
  applied: undefined,
  lapsed: { label: 'Lapsed', tone: 'warn' },
  stale: { label: 'To be decided anew', tone: 'bad' },
  expired: { label: 'Ended', tone: 'warn' },
  unfit: { label: 'No effect', tone: 'warn' },
  withdrawn: { label: 'Withdrawn', tone: '' },
};

export const decisionView = (decision: DecisionEntry) => ({
  ...decision,
  deed: DECISION_LABELS[decision.action] + (decision.points === null ? '' : ` ${decision.points} of 10`),
  mark: EFFECTS[decision.effect],
  moved: decision.impact && impactInWords(decision.impact),
});

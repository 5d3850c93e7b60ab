import type { ApprovalFile } from '../../generated/approval.js';
import type { Result } from '../../scoring/result.js';

const VERDICTS = { pass: 'Passes', fail: 'Does not pass', undecided: 'Undecided' } as const;
const DECISIONS = {
  approved: 'Approved',
  approved_with_conditions: 'Approved with conditions',
  rejected: 'Rejected',
} as const;

export type Figures = ReturnType<typeof figuresOf>;

/**
 * The words on page one that `verify` reads back. No template can replace them, and they share no wording with the
 * terminal: filed reports are checked against this function, so a change to it needs a new record format.
 */
export function figuresOf(result: Result, inputsDigest: string, approval?: ApprovalFile) {
  const { verdict, rating, score, best_case: best, blockers, progress } = result;
  const rated = rating?.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase()) ?? 'Nothing to score';
  const blocked = blockers.length > 0 ? `, with ${blockers.length} blocker${blockers.length > 1 ? 's' : ''}` : '';
  const upTo = verdict === 'undecided' && best.score !== score ? ` to ${best.score?.toFixed(1)}` : '';
  return {
    headline: verdict === 'undecided' ? 'Not enough information' : rated,
    verdict: VERDICTS[verdict] + blocked,
    score: score === null ? 'No score' : score.toFixed(1) + upTo,
    answered: `${progress.answered} of ${progress.asked - progress.excused} answered`,
    approval: approval ? DECISIONS[approval.decision] : 'Not approved',
    inputs_digest: inputsDigest,
  };
}

import type { ApprovalFile } from '../../generated/approval.js';
import type { Result } from '../../scoring/result.js';

// The words on page one that `verify` reads back. No template can replace them, and they share no wording with the
// terminal: filed reports are checked against these functions, so a change to one needs a new record format.

const VERDICTS = { pass: 'Passes', fail: 'Does not pass', undecided: 'Undecided' } as const;
const DECISIONS = {
  approved: 'Approved',
  approved_with_conditions: 'Approved with conditions',
  rejected: 'Rejected',
} as const;
const ASSESSED = { pass: 'passes', fail: 'does not pass', undecided: 'is undecided, and has not passed' } as const;

const ratingInWords = (id: string): string => id.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase());

/** The figures of record format 1, which set the rating, the verdict, the score and the approval side by side. */
export function figuresOfFormat1(result: Result, inputsDigest: string, approval?: ApprovalFile) {
  const { verdict, rating, score, best_case: best, blockers, progress } = result;
  const rated = rating === null ? 'Nothing to score' : ratingInWords(rating);
  const blocked = blockers.length > 0 ? `, with ${blockers.length} blocker${blockers.length > 1 ? 's' : ''}` : '';
  const upTo = verdict === 'undecided' && best.score !== score ? ` to ${best.score?.toFixed(1)}` : '';
  return {
    headline: verdict === 'undecided' ? 'Not enough information' : rated,
    score: score === null ? 'No score' : score.toFixed(1) + upTo,
    verdict: VERDICTS[verdict] + blocked,
    approval: approval ? DECISIONS[approval.decision] : 'Not approved',
    answered: `${progress.answered} of ${progress.asked - progress.excused} answered`,
    inputs_digest: inputsDigest,
  };
}

/** A long rating name is cut short here. The part on the method lists every rating in full. */
const shortRating = (id: string): string => ratingInWords(id).replace(/^(.{30}).{2,}/, '$1…');

function ratingSentence({ verdict, rating, best_case: best, ratings }: Result, score: string): string {
  if (rating === null) return 'Nothing to score.';
  const passMark = ratings.findLast(({ passes }) => passes)?.from;
  const scored = `a score of ${score}${passMark === undefined ? '' : ` against a pass mark of ${passMark}`}.`;
  if (verdict === 'undecided') return `Not enough information for a rating, with ${scored}`;
  const couldBeBetter = verdict === 'fail' && best.rating !== null && best.rating !== rating;
  return `Rated ${couldBeBetter ? `${shortRating(best.rating)} at best` : shortRating(rating)}, with ${scored}`;
}

function approvalSentence({ decision }: ApprovalFile, { verdict }: Result): string {
  const isRejected = decision === 'rejected';
  if (isRejected === (verdict !== 'pass')) return `The assessment ${ASSESSED[verdict]}.`;
  return `${isRejected ? 'Rejected' : 'Approved'} although the assessment ${ASSESSED[verdict]}.`;
}

export type Figures = ReturnType<typeof figuresOf>;

/** The figures of record format 3: one decision, and the sentences that support it. */
export function figuresOf(result: Result, inputsDigest: string, approval?: ApprovalFile) {
  const { verdict, score, answered } = figuresOfFormat1(result, inputsDigest);
  // No result had this blocker before the words for it were added, so earlier reports read as they did.
  const isUnconfirmed = result.blockers.some(({ kind }) => kind === 'unconfirmed_scoring');
  const asScored = ratingSentence(result, score);
  const rated = isUnconfirmed ? `No verdict until a person confirms the scoring. As proposed: ${asScored}` : asScored;
  return {
    decision: approval ? DECISIONS[approval.decision] : isUnconfirmed ? 'Scoring unconfirmed' : verdict,
    grounds: approval && !isUnconfirmed ? `${approvalSentence(approval, result)} ${rated}` : rated,
    answered,
    inputs_digest: inputsDigest,
  };
}

import type { Result } from './result.js';

/** The figures by which two results are compared. */
export type Outline = Pick<Result, 'bank' | 'headline' | 'score' | 'rating' | 'verdict' | 'best_case' | 'blockers'>;

export function outlineOf({ bank, headline, score, rating, verdict, best_case, blockers }: Result): Outline {
  return { bank, headline, score, rating, verdict, best_case, blockers };
}

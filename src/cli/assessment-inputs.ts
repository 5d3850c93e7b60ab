import { readContext, readReview } from '../input/buyer-files.js';
import { today } from '../input/today.js';
import type { ScoreOptions } from '../scoring/score.js';

export interface InputFlags {
  readonly context?: string;
  readonly review?: string;
  readonly asOf?: string;
  readonly matchById?: boolean;
  readonly json?: boolean;
}

/** Reads the files that the flags name. */
export async function scoreOptions({ context, review, asOf, matchById }: InputFlags): Promise<ScoreOptions> {
  return {
    context: context === undefined ? undefined : await readContext(context),
    review: review === undefined ? undefined : await readReview(review),
    asOf: asOf ?? today(),
    matchById,
  };
}

import type { Evaluation, Verdict } from './evaluate.js';
import { ifSigned } from './if-signed.js';
import { headlineOf } from './wording.js';

/** What a replay compares. It is a small part of a result, and needs no explanation. */
export interface ComparedRating {
  readonly rating: string | null;
  readonly verdict: Verdict;
  readonly headline: string;
  /** Where the assessment would stand with every clause signed, and which of them a pass needs. Only for comparing. */
  readonly outlook: string;
}

export function ratingOf(evaluation: Evaluation): ComparedRating {
  const { rating, verdict } = evaluation;
  const headline = headlineOf(evaluation);
  const signed = ifSigned(evaluation) ?? { headline, verdict, needed: [] };
  const outlook = [signed.headline, signed.verdict, ...signed.needed.toSorted()].join();
  return { rating: rating?.id ?? null, verdict, headline, outlook };
}

export const isRatedAlike = (a: ComparedRating, b: ComparedRating): boolean =>
  a.rating === b.rating && a.verdict === b.verdict && a.headline === b.headline;

import { type RuleChange, ruleChanges } from './diff.js';
import type { Result } from './result.js';

export interface Figures extends Pick<Result, 'headline' | 'score' | 'rating' | 'verdict'> {
  readonly blockers: number;
}

/** What one decision does to a result. */
export interface Impact {
  readonly before: Figures;
  readonly after: Figures;
  readonly rules: RuleChange[];
}

export function figuresOf({ headline, score, rating, verdict, blockers }: Result): Figures {
  return { headline, score, rating, verdict, blockers: blockers.length };
}

export const impactOf = (before: Result, after: Result): Impact => ({
  before: figuresOf(before),
  after: figuresOf(after),
  rules: ruleChanges(before, after),
});

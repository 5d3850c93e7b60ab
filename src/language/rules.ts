import type { Condition, Severity, Test } from './condition.js';

export const MAX_POINTS = 10;

export type PointsTable =
  | { readonly kind: 'options'; readonly points: ReadonlyMap<string, number> }
  /** The first range that fits applies; `rest` is the `more`, `older` or `later` entry. */
  | { readonly kind: 'ranges'; readonly ranges: readonly { test: Test; points: number }[]; readonly rest: number }
  | { readonly kind: 'review' };

export interface Scoring {
  /** In hundredths, so that sums are exact. */
  readonly weight: number;
  readonly table: PointsTable;
  readonly notAsked: number;
  /** No person has confirmed it. It counts, and blocks approval. */
  readonly isProposed?: boolean;
}

export type RuleKind = 'finding' | 'cap' | 'knockout' | 'contradiction';

export interface Rule {
  readonly id: string;
  readonly kind: RuleKind;
  readonly title: string;
  readonly when: Condition;
  /** Only a finding has one. */
  readonly severity?: Severity;
  /** The best rating that a cap allows. */
  readonly rating?: string;
  readonly fix?: string;
  readonly clause?: string;
  /** Signing the clause removes the weakness. */
  readonly isSettledByClause?: boolean;
  /** The cause that a finding shares with others, in any bank. */
  readonly group?: string;
  /** Of a knock-out: no person has confirmed it. It counts, and blocks approval. */
  readonly isProposed?: boolean;
}

export interface Verification {
  readonly questions: readonly string[];
  readonly when?: Condition;
}

export interface Rating {
  readonly id: string;
  /** The lowest score of the band, in tenths. */
  readonly edge: number;
  readonly passes: boolean;
}

/** A change in an included bank. Weights are in hundredths, and a section's id is its path. */
export type Adjustment =
  | { readonly kind: 'score'; readonly id: string; readonly from: number; readonly to: number }
  | { readonly kind: 'points'; readonly id: string; readonly from: Scoring; readonly to: Scoring }
  | {
      readonly kind: 'section';
      readonly id: string;
      readonly title: string;
      readonly from: number;
      readonly to: number;
    }
  | { readonly kind: 'finding'; readonly id: string; readonly from: Severity; readonly to: Severity };

/** A checked scoring.rules. */
export interface RuleSet {
  readonly scorings: ReadonlyMap<string, Scoring>;
  /** The questions of which it is only proposed that they earn no points. */
  readonly proposedUnscored: readonly string[];
  /** In hundredths. Empty when the total is taken over questions. */
  readonly sectionWeights: ReadonlyMap<string, number>;
  readonly rules: readonly Rule[];
  readonly verifications: readonly Verification[];
  readonly adjustments: readonly Adjustment[];
  /** Best first. */
  readonly ratings: readonly Rating[];
}

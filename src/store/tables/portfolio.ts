import type { Value } from '../../base/field.js';
import type { State } from '../../scoring/states.js';
import type { Json } from '../values.js';

/** What the portfolio counts and sorts. */
export interface Profile {
  /** By path: the id of a section of an included bank follows that of the section around it, after a dot. */
  readonly sections: Readonly<Record<string, readonly [score: number, bestCase: number]>>;
  // The ids of rules. One that is waived is also among the first two.
  readonly confirmed: readonly string[];
  readonly not_ruled_out: readonly string[];
  readonly waived: readonly string[];
}

/** All that a condition can read, by id. */
export interface TestableAnswers {
  readonly facts: Readonly<Record<string, Value>>;
  readonly values: Readonly<Record<string, Value>>;
  /** Of the questions that have no value. */
  readonly states: Readonly<Record<string, State>>;
  readonly corrected_from: Readonly<Record<string, string>>;
  /** The questions that are out of scope only because of a fact that the vendor's answers put in doubt. */
  readonly scoped_out_in_doubt: readonly string[];
  /** Those, and the questions that are out of scope only because the context expects no AI. */
  readonly scoped_out_without_ai: readonly string[];
}

export interface PortfolioTables {
  /** Parts of an assessment's latest result, which is too large to read by the thousand. */
  extracts: { assessment_id: string; profile: Json<Profile>; answers: Json<TestableAnswers> };
}

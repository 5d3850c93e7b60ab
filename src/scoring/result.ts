import type { Diagnostic } from '../base/diagnostic.js';
import type { FieldType } from '../base/field.js';
import type { Attestation, Evidence } from '../generated/response.js';
import type { Decision } from '../generated/review.js';
import type { Severity } from '../language/condition.js';
import type { RuleKind } from '../language/rules.js';
import type { Verdict } from './evaluate.js';
import type { Assurance, State } from './states.js';

// This is the JSON that `score --json` prints. Keys may be added; none may change or go.

export type Outcome = 'confirmed' | 'not_ruled_out' | 'clear';

export interface Blocker {
  readonly kind:
    | 'missing_context'
    | 'contradiction'
    | 'stale_decision'
    | 'unscored_admission'
    | 'unverified'
    | 'unconfirmed_answers'
    | 'unconfirmed_import'
    | 'unconfirmed_scoring'
    | 'draft';
  /** The id of the fact, rule or question. For a draft it is `response`, and for unconfirmed scoring `scoring`. */
  readonly id: string;
  readonly message: string;
}

export interface FactResult {
  readonly id: string;
  readonly text: string;
  readonly topic?: string;
  readonly value: unknown;
  /** The value in words; `null` when it is not stated. */
  readonly answer: string | null;
  readonly source?: string;
}

export interface SectionResult {
  readonly id: string;
  readonly title: string;
  readonly score: number | null;
  readonly best_case: number | null;
  /** How many of the total's 100 points the section can earn. */
  readonly worth: number;
  /** How many of its questions were asked. With none, any score comes from `not asked` entries and open follow-ups. */
  readonly asked: number;
  /** The ids of its questions. Those of an included bank are in its `sections`. */
  readonly questions: readonly string[];
  readonly sections?: readonly SectionResult[];
}

export interface QuestionResult {
  readonly id: string;
  readonly code: string;
  readonly type: FieldType;
  readonly text: string;
  readonly topic?: string;
  /** With `company`, the answer is the same for everything that the vendor sells. */
  readonly about: 'service' | 'company';
  readonly state: State;
  /** The value, as corrected if it was, and as typed if it is invalid. `null` when there is none or it is hidden. */
  readonly value: unknown;
  /** `value` in the question's own wording. */
  readonly answer: string | null;
  /** What the respondent had said, in words, when the analyst corrected it. */
  readonly corrected_from?: string;
  /** A value from elsewhere that has not been confirmed, in words. */
  readonly proposed?: string;
  readonly comment?: string;
  readonly source?: string;
  /** A file that is listed but was not received counts nowhere as evidence. */
  readonly evidence: readonly (Readonly<Evidence> & { readonly received: boolean })[];
  /** `null` unless the state is `answered`. */
  readonly assurance: Assurance | null;
  readonly digest: string;
  /** `null` where open or absent. */
  readonly points: number | null;
  /** `null` for a question that is only informative. */
  readonly weight: number | null;
  /** How many of the total's 100 points the question can earn; `null` when it does not count. */
  readonly worth: number | null;
}

/** An answer, a fact, a finding, a number of findings or a score that keeps a rule from being clear. */
export interface Cause {
  readonly kind: 'question' | 'fact' | 'finding' | 'count' | 'score';
  readonly id: string;
  /** True when it is unknown, which means that the respondent has not admitted anything by it. */
  readonly open: boolean;
  /** One sentence, in the question's own wording. */
  readonly text: string;
}

export interface RuleResult {
  readonly id: string;
  readonly kind: RuleKind;
  readonly title: string;
  readonly severity?: Severity;
  readonly outcome: Outcome;
  readonly waived: boolean;
  readonly waived_until?: string;
  /** The best rating that it allows, while a cap or knock-out is neither clear nor waived. */
  readonly limits_to: string | null;
  readonly fix?: string;
  readonly clause?: string;
  readonly clause_title?: string;
  /** Whether signing the clause removes the weakness. */
  readonly settled_by_clause?: boolean;
  /** The cause that a finding shares with others. */
  readonly group?: string;
  /** What a waiver's `on` names. */
  readonly digest: string;
  readonly causes: readonly Cause[];
}

export interface OpenQuestion {
  readonly id: string;
  /** `answer` is for the respondent; `grade` is for the analyst. */
  readonly needs: 'answer' | 'grade';
  /** The points of the total that it could earn, together with the follow-ups that wait for it. */
  readonly worth: number;
  /** The rules that it keeps from being ruled out. */
  readonly rules: readonly string[];
  readonly text: string;
}

export interface DecisionResult extends Readonly<Decision> {
  /** A `stale` correction or rejection no longer fits the answer, and blocks approval. */
  readonly effect: 'applied' | 'lapsed' | 'stale' | 'expired' | 'unfit';
}

/** The outcome with the rules set aside that a clause settles. */
export interface IfSigned {
  readonly headline: string;
  readonly rating: string | null;
  readonly verdict: Verdict;
  /** The ids of those clauses, gravest first. */
  readonly clauses: readonly string[];
  /** Those that are enough for a pass, and of which none can be spared. Empty if it passes already, or even then does not. */
  readonly needed: readonly string[];
}

/** A change that a bank makes to one that it includes. */
export interface AdjustmentResult {
  readonly kind: 'score' | 'points' | 'section' | 'finding' | 'ratings';
  /** The id of the question, finding or base, or the path of the section. */
  readonly id: string;
  /** The id of the bank that makes the change. */
  readonly by: string;
  /** Weights, severities, or the points or ratings in words. */
  readonly from: number | string;
  readonly to: number | string;
  readonly text: string;
}

/** Something that the response says and that counts for nothing, since the bank does not ask it. */
export interface UnplacedAnswer {
  readonly id: string;
  /** The question, if the bank has it. */
  readonly text?: string;
  readonly answer: string | null;
  readonly comment?: string;
  /** The names of its evidence files. */
  readonly files: readonly string[];
}

/** Score, rating, verdict, blockers, rule outcomes and their explanation. Scores are rounded down to one decimal. */
export interface Result {
  readonly bank: { readonly id: string; readonly version: string; readonly title: string; readonly digest: string };
  /** The version of the bank that the response was made for. */
  readonly answered_version: string;
  /** Who answers the bank. With `buyer`, the result rates the buyer's own contract or preparation. */
  readonly respondent: 'vendor' | 'buyer';
  readonly vendor: string;
  readonly service: string | null;
  readonly basis: 'vendor' | 'desk';
  readonly attestation: Readonly<Attestation> | null;
  readonly as_of: string;
  /**
   * The rating in words, "Not enough information" while undecided, or a failing best case such as "Conditional at best".
   * It ends in "(scoring unconfirmed)" while the result rests on a proposal.
   */
  readonly headline: string;
  readonly score: number | null;
  readonly exact: string | null;
  /** The rating that the score alone would give. */
  readonly band: string | null;
  readonly rating: string | null;
  readonly passes: boolean;
  readonly verdict: Verdict;
  readonly blockers: readonly Blocker[];
  readonly best_case: { readonly score: number | null; readonly rating: string | null };
  /** `null` when no open rule is settled by a clause. */
  readonly if_signed: IfSigned | null;
  /** `asked` is `answered` + `excused` + `open`. Follow-ups that wait for an open answer are not yet asked. */
  readonly progress: Readonly<Record<'asked' | 'answered' | 'excused' | 'open' | 'awaiting' | Assurance, number>>;
  readonly ratings: readonly { readonly id: string; readonly from: number; readonly passes: boolean }[];
  readonly context: readonly FactResult[];
  readonly sections: readonly SectionResult[];
  readonly questions: readonly QuestionResult[];
  /** Gravest first: knock-outs, caps, findings by severity, contradictions; then by id. */
  readonly rules: readonly RuleResult[];
  /** Those that are most worth asking come first. */
  readonly open_questions: readonly OpenQuestion[];
  readonly unplaced_answers: readonly UnplacedAnswer[];
  readonly adjustments: readonly AdjustmentResult[];
  readonly decisions: readonly DecisionResult[];
  readonly warnings: readonly Diagnostic[];
}

// These are the keys of filing.json and closure.json, which reports carry. Keys may be added; none may change or go.

import type { Day } from '../base/dates.js';

/** The last entry of the audit log when a report was made. */
export interface AuditHead {
  readonly number: number;
  readonly hash: string;
}

export interface HistoryEntry {
  /** In ISO 8601, in UTC. */
  readonly at: string;
  /** In words, such as "Sent to the vendor". */
  readonly event: string;
  readonly by?: string;
}

/** A provider that the vendor names, and that fails the buyer's own assessment of it. */
export interface FiledProvider {
  readonly name: string;
  /** In words. */
  readonly failure: string;
  /** The analyst's decision. Only a rejection can be sealed without one. */
  readonly accepted?: { readonly reason: string; readonly by?: string; readonly date: Day };
}

/** What a workspace states in a report that it seals, beside the approval. A vendor copy has none of it. */
export interface Filing {
  readonly report_id: string;
  readonly contract_reference?: string;
  /** The revision of the response that was decided on. */
  readonly revision?: number;
  readonly reviewers: readonly string[];
  /** When the tier calls for the next assessment. */
  readonly reassess_on?: Day;
  /** Present when the workspace is set up for a team of one. */
  readonly team_of_one?: { readonly approver_reviewed: boolean };
  /** Oldest first. */
  readonly history: readonly HistoryEntry[];
  readonly providers?: readonly FiledProvider[];
  /** The uploaded questionnaire stated its own scoring, and nobody confirmed it. */
  readonly scoring_from_file?: boolean;
  readonly audit_head: AuditHead;
  readonly supersedes?: {
    readonly report_id: string;
    readonly date: Day;
    /** The digest of the whole file. */
    readonly sha256: string;
    /** Why it is corrected. */
    readonly reason?: string;
  };
}

/** An assessment that was closed on its context alone. */
export interface Closure {
  readonly report_id?: string;
  readonly vendor: string;
  readonly service: string;
  readonly owner?: string;
  readonly contract_reference?: string;
  /** Each fact's question, and its answer in words; `null` when it is not stated. */
  readonly context: readonly { readonly text: string; readonly answer: string | null }[];
  /** A tier with no condition takes what no other tier does. */
  readonly tier: { readonly name: string; readonly condition?: string };
  readonly closed_by: string;
  /** In ISO 8601, in UTC. */
  readonly closed_at: string;
  readonly reassess_on?: Day;
  readonly audit_head: AuditHead;
}

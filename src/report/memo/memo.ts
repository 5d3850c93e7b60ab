import type { CaseFile } from '../../generated/incident-case.js';
import type { Advisory } from '../../incident/advisory.js';
import type { CaseEntry } from '../../incident/case-history.js';
import type { Changes } from '../../incident/changes.js';
import type { Deadlines } from '../../incident/deadlines.js';
import type { ExposureRecord } from '../../incident/exposure.js';
import type { NoticeCheck } from '../../incident/vendor-notice.js';

/** A record of a usage register, or a service of a workspace. */
export interface MemoRecord extends Pick<ExposureRecord, 'system' | 'outcome' | 'reason' | 'data' | 'next_step'> {
  /** From us to the provider, in words. */
  readonly chain?: string;
  /** Who closed it, and why. */
  readonly closed?: string;
  /** Set apart from the hits: the provider is named only for another purpose, or nothing current is on record. */
  readonly apart?: 'other_purpose' | 'unknown';
  readonly notes?: readonly { readonly label: string; readonly text: string }[];
}

/** A name that vendorvet does not know, and what its user said that it means. */
export interface MemoName {
  readonly name: string;
  readonly meaning: string;
  /** In a workspace: who said so, and how they knew. */
  readonly basis?: string;
}

/** Everything that a memo says. It is attached to the PDF as it is. */
export interface Memo extends Deadlines {
  /** ISO 8601, with the offset of the case's time zone. */
  readonly as_of: string;
  readonly advisory: Advisory;
  /** What was checked, in words. Without it, no check was run. */
  readonly checked?: string;
  /** Gravest first. */
  readonly records: readonly MemoRecord[];
  /** In a workspace: the vendors that have no service to check. Those that may be the provider come first. */
  readonly unchecked_vendors?: readonly { readonly name: string; readonly may_be_provider: boolean }[];
  /** The outcomes rest on these. */
  readonly own_names: readonly MemoName[];
  readonly case: CaseFile;
  /** All advice and decisions, oldest first. */
  readonly history: readonly CaseEntry[];
  readonly questioned_times: readonly string[];
  readonly vendor_notices: readonly NoticeCheck[];
  readonly changes?: Changes;
}

/** The names of the unchecked vendors that may be the advisory's own provider. */
export const uncheckedProviders = ({ unchecked_vendors = [] }: Memo): string[] =>
  unchecked_vendors.flatMap(({ name, may_be_provider }) => (may_be_provider ? name : []));

export const isOpenHit = ({ outcome, closed }: MemoRecord): boolean => outcome !== 'not_affected' && !closed;

import type { Generated } from 'kysely';
import type { Purpose } from '../../bank/roles.js';
import type { BankSourceFiles } from '../../bank/stored-bank.js';
import type { Day } from '../../base/dates.js';
import type { ContextFile } from '../../generated/context.js';
import type { Answer, ResponseFile } from '../../generated/response.js';
import type { Decision } from '../../generated/review.js';
import type { Impact } from '../../scoring/impact.js';
import type { Result } from '../../scoring/result.js';
import type { Json, Timestamp } from '../values.js';

export const STATUSES = [
  'draft',
  'sent',
  'opened',
  'in_progress',
  'submitted',
  'returned',
  'reviewed',
  'approved',
  'rejected',
  'closed',
  'cancelled',
] as const;
export type Status = (typeof STATUSES)[number];

export type LinkTarget =
  | { readonly kind: 'invitation'; readonly invitationId: string }
  | { readonly kind: 'password' | 'identity'; readonly userId: string; readonly lifetime: number }
  | { readonly kind: 'setup'; readonly lifetime: number };
export type LinkKind = LinkTarget['kind'];

export interface AssessmentTables {
  /** Published versions, which never change. `number` is the order of publishing. */
  banks: {
    digest: string;
    id: string;
    version: string;
    title: string;
    /** Set where staff know it by another title than vendors do. */
    staff_title: string | null;
    respondent: 'vendor' | 'buyer';
    purpose: Purpose;
    source: Json<readonly BankSourceFiles[]>;
    number: number;
    published_at: Timestamp;
    /** Null for a shipped bank. */
    published_by: string | null;
    /** Made from a vendor's own questionnaire, for the assessments of that file. It is offered to no other. */
    derived: Generated<0 | 1>;
  };
  assessments: {
    id: string;
    vendor_id: string;
    service_id: string;
    /** Null when the basis is `context`. */
    bank_digest: string | null;
    /** The `versionName` of a version that its bank replaces, if answers that were given to that one are in its draft. */
    answered_version: string | null;
    basis: 'vendor' | 'desk' | 'context';
    status: Status;
    context: Json<ContextFile>;
    /** From the context, for sorting: 0 not stated, 1 low, 2 medium, 3 high. */
    criticality: number;
    tier: string | null;
    reassess_months: number | null;
    deadline: Day | null;
    /** To the respondent. */
    message: string | null;
    /** The user who started it. */
    owner_id: string | null;
    analyst_id: string | null;
    /** What the analyst concluded when the review was last finished. */
    conclusion: string | null;
    /** The assessment that this one repeats. It may have been deleted. */
    previous_id: string | null;

    /** The number of the latest revision; 0 before the first submission. */
    revision: number;
    /** Raised by every change to what an approval would judge. */
    version: number;
    complete_sections: Json<readonly string[]>;
    // The columns from here to `waived_until` are projections, for lists: of the latest result, or before the first
    // submission of the draft and the context.
    asked: number;
    answered: number;
    /** The questions of the draft that have an answer or a reason for having none. Null once there is a result. */
    done: number | null;
    /** Whether our data may reach an AI model. Null when neither the context nor an answer speaks of it. */
    may_use_ai: 0 | 1 | null;
    /** Which questions it asks: the id of its bank, or a digest of a vendor's own questions. Null until it has a result. */
    bank_key: string | null;
    as_of: Day | null;
    score: number | null;
    rating: string | null;
    verdict: Result['verdict'] | null;
    headline: string | null;
    blockers: number | null;
    /** The earliest last day among the waivers that the result applies. */
    waived_until: Day | null;
    created_at: Timestamp;
    sent_at: Timestamp | null;
    opened_at: Timestamp | null;
    saved_at: Timestamp | null;
    submitted_at: Timestamp | null;
    closed_at: Timestamp | null;
    cancel_reason: string | null;
  };
  /** The key of an assessment's own bank, and of each included bank in which its result has an answer. */
  answered_banks: { assessment_id: string; bank_key: string };
  /** Assessments whose projections a migration has outdated. A server rebuilds them as it starts. */
  stale_projections: { assessment_id: string };
  /** The draft, as typed. A cleared answer keeps its row, so that its version never goes back. */
  answers: {
    assessment_id: string;
    question_id: string;
    entry: Json<Answer>;
    version: number;
    person_id: string | null;
    saved_at: Timestamp;
  };
  /** A file's name and type are in the answers that refer to it. */
  evidence: {
    assessment_id: string;
    sha256: string;
    size: number;
    scanned: 0 | 1;
    created_at: Timestamp;
  };
  /** Submissions, which never change. The attestation is kept apart from the response, as a person. */
  revisions: {
    assessment_id: string;
    number: number;
    channel: 'portal' | 'upload' | 'desk';
    attester_id: string | null;
    attested_on: Day | null;
    submitted_by: string | null;
    submitted_at: Timestamp;
    /** The bank that scores it. */
    bank_digest: string;
    /** Set where it is no new submission, but the one before it on a newer version of the bank. */
    moved_at: Timestamp | null;
    response: Json<ResponseFile>;
  };
  /** The last result of each revision, with nobody's name in it. */
  results: { assessment_id: string; revision: number; result: Json<Result> };
  decisions: {
    id: string;
    assessment_id: string;
    number: number;
    revision: number;
    /** The decision without its `by`, so that the row holds no name. */
    decision: Json<Decision>;
    person_id: string | null;
    created_at: Timestamp;
    withdrawn_at: Timestamp | null;
    withdrawn_by: string | null;
    /** Null for a waiver that lapsed, which nobody withdrew. */
    withdrawal_reason: string | null;
    /** What it did to the result when it was made. */
    impact: Json<Impact> | null;
  };
  /** Each time that questions were returned to the respondent. Rows are added, and change only by being taken back. */
  returns: {
    assessment_id: string;
    number: number;
    revision: number;
    questions: Json<readonly string[]>;
    /** Null where a release that kept only the last return of a revision overwrote it. */
    message: string | null;
    deadline: Day | null;
    person_id: string | null;
    created_at: Timestamp;
    recalled_at: Timestamp | null;
    recalled_by: string | null;
  };
  /** One person's right to answer one assessment. */
  invitations: {
    id: string;
    assessment_id: string;
    person_id: string;
    invited_by: string | null;
    /** The invitation whose holder passed this one on. */
    parent_id: string | null;
    created_at: Timestamp;
    expires_at: Timestamp;
    opened_at: Timestamp | null;
    revoked_at: Timestamp | null;
    /** When its holder was last written to. No reminder that fell due by then is sent. */
    mailed_on: Day | null;
  };
  /** Only a secret's hash is kept, so each mail gets a new link. One to an invitation lasts as long as that does. */
  links: {
    hash: string;
    kind: LinkKind;
    user_id: string | null;
    invitation_id: string | null;
    expires_at: Timestamp | null;
  };
  sessions: {
    hash: string;
    user_id: string | null;
    invitation_id: string | null;
    created_at: Timestamp;
    seen_at: Timestamp;
    /** 1 while a sign-in waits for the second factor. Such a session opens nothing else. */
    awaits_code: Generated<number>;
    /** The encrypted key of a second factor that is being set up. */
    unconfirmed_key: string | null;
    /** Shown once, on the next page. */
    notice: Json<{ readonly text: string; readonly kind: 'success' | 'warning' }> | null;
  };
}

import type { Json, Timestamp } from '../values.js';

/** The text of a bank's files, by their paths from its folder. Line ends and byte order marks are as they were saved. */
export type DraftFiles = Readonly<Record<string, string>>;

/** The bytes, in base64, of the files that are not UTF-8. */
export type DraftBinaries = Readonly<Record<string, string>>;

/** Takes one file back to before an edit: `text` replaces the range. A file that the edit added has no `text`. */
export interface Reversal {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly text?: string;
}

export interface BankDraftTables {
  /** Banks that are being written. They may have errors. */
  bank_drafts: {
    id: string;
    /** The id and title that its bank.yaml had when that could last be read. */
    bank_id: string;
    title: string;
    files: Json<DraftFiles>;
    binaries: Json<DraftBinaries>;
    /** It starts at 0, and every edit adds one. */
    revision: number;
    /** The published version that it follows, or of which it is a copy. */
    base_digest: string | null;
    created_at: Timestamp;
    created_by: string | null;
    saved_at: Timestamp;
    /** Who said that this revision is ready to be published. */
    ready_by: string | null;
  };
  /** Every edit of a draft, by the revision that it made. */
  bank_draft_edits: {
    draft_id: string;
    revision: number;
    person_id: string | null;
    saved_at: Timestamp;
    summary: string;
    reversal: Json<readonly Reversal[]>;
    /** The revision of the edit that it took back, or 0 if it is no edit of its author's that could be undone. */
    undoes: number | null;
    /** It has an entry in the audit log, which also stands for its author's next edits. */
    is_audited: 0 | 1;
  };
  /** When each person last had a draft open. */
  bank_draft_visits: { draft_id: string; person_id: string; seen_at: Timestamp };
  /** The whole folder of a version that was published from a draft, with its tests and examples. */
  bank_folders: { digest: string; files: Json<DraftFiles>; binaries: Json<DraftBinaries> };
}

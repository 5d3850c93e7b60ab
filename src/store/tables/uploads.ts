import type { UploadedPart } from '../../forms/sheet/differences.js';
import type { EntryDigests } from '../../forms/sheet/draft-digests.js';
import type { ContextFile } from '../../generated/context.js';
import type { Answer, Attestation, Evidence } from '../../generated/response.js';
import type { Decision } from '../../generated/review.js';
import type { ScoringRow } from '../../import/scoring/table.js';
import type { AttachedInputs } from '../../report/record/inputs.js';
import type { Json, Timestamp } from '../values.js';

interface Read {
  /** As the file names them, if it does. */
  readonly vendor?: string;
  readonly service?: string;
  readonly answers: Readonly<Record<string, Answer>>;
  readonly remarks: readonly string[];
}

/** Our own form, filled in. */
export interface FormReading extends Read {
  readonly kind: 'form';
  readonly isDraft: boolean;
  /** The version that it was made for, if the bank replaces that one. */
  readonly replacedVersion?: string;
  readonly attestation?: Attestation;
  /** What a workbook held when it was downloaded, by question id. */
  readonly held: readonly (readonly [string, EntryDigests])[];
}

/** Somebody else's questionnaire. Its `answers` are to `bank`, which was derived from it. */
export interface OtherReading extends Read {
  readonly kind: 'other';
  readonly bank: AttachedInputs['bank'];
  readonly title: string;
  readonly context: ContextFile;
  readonly decisions: readonly Decision[];
  /** What `bank` scores by. A file that an earlier release read has none. */
  readonly scoring?: readonly ScoringRow[];
  /** How it was read, in words. */
  readonly findings: readonly string[];
  /** What it settles in the assessment's own bank. */
  readonly carried: Readonly<Record<string, Answer>>;
  readonly original: Evidence;
}

export type Reading = FormReading | OtherReading;

export interface UploadTables {
  /** The last value that a workbook gave each answer and comment of a draft, which tells it from one typed in the portal. */
  uploaded_parts: UploadedPart & { assessment_id: string };
  /** Files that staff uploaded for a respondent. One that is not accepted within a day is deleted. */
  mailed_files: {
    id: string;
    assessment_id: string;
    name: string;
    sha256: string;
    /** Of somebody else's questionnaire once it is accepted: names its questions and answers, however it was saved. */
    answers_digest: string | null;
    /** Null once it is accepted. */
    reading: Json<Reading> | null;
    person_id: string | null;
    created_at: Timestamp;
    accepted_at: Timestamp | null;
  };
  /** The evidence inside a pending upload. Somebody else's questionnaire is stored here too, and stays once accepted. */
  mailed_parts: { file_id: string; sha256: string; scanned: 0 | 1 };
}

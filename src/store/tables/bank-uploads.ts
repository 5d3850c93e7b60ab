import type { Diagnostic } from '../../base/diagnostic.js';
import type { AttachedInputs } from '../../report/record/inputs.js';
import type { ResultSummary } from '../../scoring/summary.js';
import type { Json, Timestamp } from '../values.js';

export type Figures = Pick<ResultSummary, 'headline' | 'score' | 'rating' | 'verdict'>;

/** What a new version would make of one assessment. With no `new`, only its blockers change, or it cannot be scored. */
export interface BankMove {
  readonly new: Figures | null;
  readonly reasons: readonly string[];
}

export interface BankUploadTables {
  /** Sound banks that wait to be published. */
  bank_uploads: {
    id: string;
    bank_id: string;
    source: Json<AttachedInputs['bank']>;
    warnings: Json<readonly Diagnostic[]>;
    /** How many assessments have been scored with it. */
    replayed: number;
    /** The id of the last of those; null once there are no more. */
    resume_after: string | null;
    created_at: Timestamp;
  };
  bank_moves: { upload_id: string; assessment_id: string; move: Json<BankMove> };
}

import type { ScoringRow } from '../../import/scoring/table.js';
import type { Json, Timestamp } from '../values.js';

export interface ScoringTables {
  /** The scoring table of each assessment whose bank was made from somebody else's questionnaire. */
  scoring_tables: {
    assessment_id: string;
    questions: Json<readonly ScoringRow[]>;
    /** Raised by every change to the table. */
    version: number;
    /** It holds changes that are saved and not confirmed, so the result does not go by them. */
    edited: 0 | 1;
    /** The confirmation was made on another copy of the questionnaire. */
    recognised: 0 | 1;
    confirmed_by: string | null;
    confirmed_at: Timestamp | null;
  };
  /** The scoring that was last confirmed for each set of questions. It holds no answers, and outlives its assessment. */
  known_questionnaires: {
    /** Of `wordings`. */
    digest: string;
    /** The order of confirming. */
    number: number;
    wordings: Json<readonly string[]>;
    questions: Json<readonly ScoringRow[]>;
    confirmed_by: string | null;
    confirmed_at: Timestamp;
  };
}

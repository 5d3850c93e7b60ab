import type { Timestamp } from '../values.js';

export interface FileTables {
  /**
   * The bytes of a row of `evidence`, of `mailed_parts`, of both, or of `waiting_files`.
   * When such a row is deleted, the database clears the
   * columns that refer to it, and `removeUnusedFiles` then deletes the bytes a few parts at a time.
   */
  files: {
    id: string;
    size: number;
    /** Set until the request that brought it has put it to use or given it up. */
    arriving_since: Timestamp | null;
    assessment_id: string | null;
    evidence_sha256: string | null;
    upload_id: string | null;
    upload_sha256: string | null;
    waiting_id: string | null;
  };
  /** Numbered from 0. */
  file_parts: { file_id: string; number: number; content: Buffer };
}

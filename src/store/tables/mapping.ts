import type { Mapping, TableMapping } from '../../generated/mapping.js';
import type { Json, Timestamp } from '../values.js';

/** What a person stated about the tables under one row of headings. There are several if they stand side by side. */
export interface MappedHeadings {
  readonly columns: readonly TableMapping['columns'][];
  readonly words?: Mapping['words'];
}

export interface MappingTables {
  /** Files that wait to be mapped and imported, for up to a day. Their bytes are in `files`. */
  waiting_files: {
    id: string;
    kind: string;
    assessment_id: string | null;
    name: string;
    sha256: string;
    mapping: Json<Mapping>;
    /** The mapping began as one that was used for the same headings before. */
    is_recalled: 0 | 1;
    /** The upload that was last made from it. */
    upload_id: string | null;
    person_id: string | null;
    created_at: Timestamp;
  };
  /** The headings are stored only as a digest. */
  known_headings: { kind: string; digest: string; mapped: Json<MappedHeadings>; used_at: Timestamp };
}

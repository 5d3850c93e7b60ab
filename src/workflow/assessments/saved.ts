import { deepFreeze } from '../../bank/deep-freeze.js';
import type { Answer } from '../../generated/response.js';

import type { Tables } from '../../store/tables.js';
import { fromJson, type Timestamp } from '../../store/values.js';

/** One answer of a draft. */
export interface Saved {
  readonly entry: Answer;
  /** From 1. A question that was never saved is at 0. */
  readonly version: number;
  readonly personId: string | null;
  readonly savedAt: Timestamp;
  /** Of the entry as JSON. */
  readonly characters: number;
}

type Row = Omit<Tables['answers'], 'assessment_id'>;

export const savedFrom = ({ entry, version, person_id, saved_at }: Row): Saved => ({
  entry: deepFreeze(fromJson(entry)),
  version,
  personId: person_id,
  savedAt: saved_at,
  characters: entry.length,
});

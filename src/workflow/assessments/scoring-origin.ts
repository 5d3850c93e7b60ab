// Scoring that blocks nothing, although no person has confirmed it.

import { z } from 'zod';
import { isUnconfirmed } from '../../scoring/wording.js';
import type { Db } from '../../store/store.js';
import { DERIVED_PREFIX } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id } from '../kernel/fields.js';
import { type Assessment, loadAssessment } from './assessment.js';

export const hasScoringTable = (bankId: string | null | undefined): boolean =>
  bankId?.startsWith(DERIVED_PREFIX) ?? false;

const originOutput = z
  .enum(['file', 'earlier_release'])
  .nullable()
  .describe(
    'Set where nobody has confirmed the scoring and no blocker says so: the uploaded file states it, or an earlier release decided on it.',
  );

export async function findUncheckedScoring(db: Db, assessment: Assessment): Promise<z.output<typeof originOutput>> {
  const { bank_id, headline } = assessment;
  if (!hasScoringTable(bank_id) || isUnconfirmed({ headline: headline ?? '' })) return null;
  const tables = db.selectFrom('scoring_tables').select('confirmed_at');
  const table = await tables.where('assessment_id', '=', assessment.id).executeTakeFirst();
  if (!table) return 'earlier_release';
  return table.confirmed_at === null ? 'file' : null;
}

export const getScoringOrigin = query({
  name: 'scoring.origin',
  summary: 'Says whether a rating rests on scoring that nobody here has checked.',
  who: STAFF,
  input: { assessment_id: id('an assessment') },
  output: z.object({ unchecked: originOutput }),
  run: async ({ db }, { assessment_id }) => ({
    unchecked: await findUncheckedScoring(db, await loadAssessment(db, assessment_id)),
  }),
});

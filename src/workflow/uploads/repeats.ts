import { z } from 'zod';
import { digestOf } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import type { Reading } from '../../store/tables/uploads.js';
import { selectAssessments } from '../assessments/assessment.js';
import type { PendingUpload } from './pending.js';

export const repeatsOutput = z
  .array(z.object({ assessment_id: z.string(), vendor: z.string(), service: z.string(), accepted_at: z.string() }))
  .describe('Where this same file was accepted before, latest first. Accepting it then takes `again`.');

const MOST_REPEATS = 5;

/** Names the questions and the answers of somebody else's questionnaire, whatever program saved it. */
export const answersDigestOf = (reading: Reading): string | null =>
  reading.kind === 'other' ? digestOf([reading.scoring?.map(({ wording }) => wording) ?? null, reading.answers]) : null;

/**
 * The same bytes are a repeat anywhere. The same answers are one only for the same service, since two vendors may well
 * both say Yes to everything. A cancelled assessment does not count: cancelling is how a mistaken import is undone.
 */
export async function findRepeats(
  db: Db,
  { file, reading, assessment }: PendingUpload,
): Promise<z.output<typeof repeatsOutput>> {
  const answers = answersDigestOf(reading) ?? '';
  const repeats = await selectAssessments(db)
    .innerJoin('mailed_files', 'mailed_files.assessment_id', 'assessments.id')
    .clearSelect()
    .select(['assessments.id as assessment_id', 'vendors.name as vendor', 'services.name as service', 'accepted_at'])
    .where('accepted_at', 'is not', null)
    .where('assessments.status', '<>', 'cancelled')
    .where((row) =>
      row.or([
        row('mailed_files.sha256', '=', file.sha256),
        row('answers_digest', '=', answers).and('assessments.service_id', '=', assessment.service_id),
      ]),
    )
    .orderBy('accepted_at', 'desc')
    .limit(MOST_REPEATS)
    .execute();
  return repeatsOutput.parse(repeats);
}

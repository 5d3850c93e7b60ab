import type { ResponseFile } from '../../generated/response.js';
import { declaredIn, termsIn } from '../../incident/declarations.js';
import type { Result } from '../../scoring/result.js';
import { toJson } from '../../store/values.js';
import type { Assessment } from '../assessments/assessment.js';
import type { Change } from '../kernel/change.js';

/** Keeps `declarations` in step with the result of the latest revision. */
export async function storeDeclarations(
  { db, today }: Change,
  { id, revision }: Assessment,
  response: ResponseFile,
  result: Result,
) {
  const noted = { declared: toJson(declaredIn(response, result)), terms: toJson(termsIn(result)) };
  const { attested_on: attested } = await db
    .selectFrom('revisions')
    .select('attested_on')
    .where('assessment_id', '=', id)
    .where('number', '=', revision)
    .executeTakeFirstOrThrow();
  // Answers that are uploaded long after they were given are as old as their attestation.
  const day = attested !== null && attested < today ? attested : today;
  await db
    .insertInto('declarations')
    .values({ assessment_id: id, revision, day, ...noted })
    .onConflict((clash) => clash.columns(['assessment_id', 'revision']).doUpdateSet(noted))
    .execute();
}

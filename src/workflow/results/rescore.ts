import { score } from '../../scoring/score.js';
import { toJson } from '../../store/values.js';
import { type Assessment, updateAssessment } from '../assessments/assessment.js';
import { loadInputs } from '../assessments/inputs.js';
import type { Change } from '../kernel/change.js';
import { syncFindings } from '../projections/findings.js';
import { projectResult } from '../projections/project.js';

/**
 * Scores the latest revision as of today, and stores the result that every page then shows. Each change to an answer,
 * a decision or the context ends here, as does the end of a waiver, and nothing else moves a result.
 * Returns the assessment as it now is.
 */
export async function rescore(change: Change, assessment: Assessment): Promise<Assessment> {
  const { db, today } = change;
  const { bank, response, context, review } = await loadInputs(db, assessment);
  // People's names are kept in one table, so that they can be erased.
  const decisions = review.decisions?.map(({ by: _name, ...decision }) => decision);
  const result = score(bank, { ...response, attestation: undefined }, { context, review: { decisions }, asOf: today });

  const stored = { result: toJson(result) };
  await db
    .insertInto('results')
    .values({ assessment_id: assessment.id, revision: assessment.revision, ...stored })
    .onConflict((clash) => clash.columns(['assessment_id', 'revision']).doUpdateSet(stored))
    .execute();
  const projected = await projectResult(change, assessment, { bank, context, response, result });
  await syncFindings(change, assessment, result);
  return updateAssessment(change, assessment, { ...projected, version: assessment.version + 1 });
}

import type { Day } from '../../base/dates.js';
import { planOf } from '../../scoring/plan.js';
import type { Result } from '../../scoring/result.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { type Assessment, updateAssessment } from '../assessments/assessment.js';
import { loadInputs } from '../assessments/inputs.js';
import { scoreInSlices } from '../assessments/score-in-slices.js';
import { type Scored, storeResult } from '../assessments/stored-result.js';
import type { Change } from '../kernel/change.js';
import { syncFindings } from '../projections/findings.js';
import { appliedWaivers, projectResult } from '../projections/project.js';
import { loadEarlierResults, withWithdrawalBlockers } from './withdrawn-answers.js';

/** The latest revision with its result as of a day, in the form in which that is stored. */
export async function scoreLatestRevision(db: Db, assessment: Assessment, asOf: Day): Promise<Scored> {
  const { bank, response, context, review } = await loadInputs(db, assessment);
  // People's names are kept in one table, so that they can be erased.
  const decisions = review.decisions?.map(({ by: _name, ...decision }) => decision);
  const result = await scoreInSlices(
    bank,
    { ...response, attestation: undefined },
    { context, review: { decisions }, asOf },
  );
  const earlier = await loadEarlierResults(db, assessment);
  return { bank, context, response, result: withWithdrawalBlockers(result, earlier, planOf(bank)) };
}

/** Logs the waivers that the last stored result applied, and that the engine now finds lapsed. */
async function recordLapsedWaivers(change: Change, assessment: Assessment, result: Result): Promise<void> {
  const lapsed = new Set(result.decisions.flatMap(({ effect, rule }) => (effect === 'lapsed' && rule) || []));
  for (const { rule } of appliedWaivers(result)) lapsed.delete(rule);
  if (lapsed.size === 0) return;
  const results = change.db.selectFrom('results').select('result').where('assessment_id', '=', assessment.id);
  const last = await results.orderBy('revision', 'desc').limit(1).executeTakeFirst();
  for (const { rule } of last ? appliedWaivers(fromJson(last.result)) : []) {
    if (lapsed.delete(rule))
      await change.record('waiver.lapsed', { assessment }, { rule, revision: assessment.revision });
  }
}

/**
 * Scores the latest revision as of today, and stores the result that every page then shows. Each change to an answer,
 * a decision or the context ends here, as does the end of a waiver, and nothing else moves a result.
 * Returns the assessment as it now is.
 */
export async function rescore(change: Change, assessment: Assessment): Promise<Assessment> {
  const scored = await scoreLatestRevision(change.db, assessment, change.today);
  await recordLapsedWaivers(change, assessment, scored.result);
  await storeResult(change.db, assessment, scored);
  const projected = await projectResult(change, assessment, scored);
  await syncFindings(change, assessment, scored.result);
  return updateAssessment(change, assessment, { ...projected, version: assessment.version + 1 });
}

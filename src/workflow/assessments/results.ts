import type { Result } from '../../scoring/result.js';
import { score } from '../../scoring/score.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import type { Change } from '../change.js';
import { noteDeclarations } from '../incidents/note-declarations.js';
import { storeExtract } from '../portfolio/extract.js';
import { conflict, notFound } from '../refusal.js';
import { syncFindings } from '../review/sync-findings.js';
import { type Assessment, updateAssessment } from './assessment.js';
import { attestationOf, inputsOf } from './inputs.js';

/**
 * Scores the latest revision as of today, and stores the result that every page then shows. Each change to an answer,
 * a decision or the context ends here, and nothing else moves a result. Returns the assessment as it now is.
 */
export async function rescore(change: Change, assessment: Assessment): Promise<Assessment> {
  const { db, today } = change;
  const { bank, response, context, review } = await inputsOf(db, assessment);
  // People's names are kept in one table, so that they can be erased.
  const decisions = review.decisions?.map(({ by: _name, ...decision }) => decision);
  const result = score(bank, { ...response, attestation: undefined }, { context, review: { decisions }, asOf: today });
  await noteDeclarations(change, assessment, response, result);
  const stored = { result: toJson(result) };
  await db
    .insertInto('results')
    .values({ assessment_id: assessment.id, revision: assessment.revision, ...stored })
    .onConflict((clash) => clash.columns(['assessment_id', 'revision']).doUpdateSet(stored))
    .execute();
  await storeExtract(db, assessment.id, bank, result);
  await syncFindings(change, assessment, result);
  return updateAssessment(change, assessment, {
    version: assessment.version + 1,
    asked: result.progress.asked - result.progress.excused,
    answered: result.progress.answered,
    as_of: result.as_of,
    score: result.score,
    rating: result.rating,
    verdict: result.verdict,
    headline: result.headline,
    blockers: result.blockers.length,
  });
}

/** The stored result of a revision. */
export async function resultOf(db: Db, assessmentId: string, revision: number): Promise<Result> {
  if (revision === 0) conflict('Nothing has been submitted for this assessment yet, so it has no result.');
  const results = db.selectFrom('results').select('result').where('assessment_id', '=', assessmentId);
  const { result } = (await results.where('revision', '=', revision).executeTakeFirst()) ?? notFound('revision');
  return { ...fromJson(result), attestation: (await attestationOf(db, assessmentId, revision)) ?? null };
}

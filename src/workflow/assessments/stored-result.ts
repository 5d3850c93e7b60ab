import type { Bank } from '../../bank/bank.js';
import type { ContextFile } from '../../generated/context.js';
import type { ResponseFile } from '../../generated/response.js';
import { comparedValues } from '../../report/verify/compared-values.js';
import type { Result } from '../../scoring/result.js';
import type { Db } from '../../store/store.js';
import { fromJson } from '../../store/values.js';
import { conflict, notFound } from '../kernel/refusal.js';
import { loadAttestation } from './inputs.js';

/** The stored result of a revision. */
export async function loadResult(db: Db, assessmentId: string, revision: number): Promise<Result> {
  if (revision === 0) conflict('Nothing has been submitted for this assessment yet, so it has no result.');
  const results = db.selectFrom('results').select('result').where('assessment_id', '=', assessmentId);
  const { result } = (await results.where('revision', '=', revision).executeTakeFirst()) ?? notFound('revision');
  return { ...fromJson(result), attestation: (await loadAttestation(db, assessmentId, revision)) ?? null };
}

/** Whether two results decide the same, whatever their dates. */
export function isSameResult(one: Result, other: Result): boolean {
  const undated = (result: Result) => JSON.stringify([...comparedValues({ ...result, as_of: '' })].sort());
  return undated(one) === undated(other);
}

/** One revision of an assessment, with its result. */
export interface Scored {
  readonly bank: Bank;
  readonly context: ContextFile;
  readonly response: ResponseFile;
  readonly result: Result;
}

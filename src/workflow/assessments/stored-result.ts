import { sql } from 'kysely';
import type { Bank } from '../../bank/bank.js';
import { LIMITS } from '../../base/limits.js';
import type { ContextFile } from '../../generated/context.js';
import type { ResponseFile } from '../../generated/response.js';
import { comparedValues } from '../../report/verify/compared-values.js';
import type { Result } from '../../scoring/result.js';
import { headlineOf } from '../../scoring/wording.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import { conflict, notFound } from '../kernel/refusal.js';
import { loadReceivedFiles } from './evidence.js';
import { loadAttestation, loadResponse, loadRevisionBank } from './inputs.js';
import { type StoredResult, withOversizeTables, withoutOversizeTables } from './oversize-tables.js';

/** A result that scoring 1 stored, with the keys that were added since. Its figures stay, and its rules have no digest. */
async function withLaterKeys(db: Db, assessmentId: string, result: Result): Promise<Result> {
  const files = await loadReceivedFiles(db, assessmentId);
  const ratingOf = (wanted: string | null) => {
    const found = result.ratings.find(({ id }) => id === wanted);
    return found && { id: found.id, edge: found.from * 10, passes: found.passes };
  };
  return {
    ...result,
    headline: headlineOf({
      verdict: result.verdict,
      rating: ratingOf(result.rating),
      bestRating: ratingOf(result.best_case.rating),
    }),
    answered_version: result.bank.version,
    if_signed: null,
    unplaced_answers: [],
    adjustments: [],
    questions: result.questions.map((question) => ({
      ...question,
      about: 'service',
      evidence: question.evidence.map((file) => ({ ...file, received: files.has(file.sha256.toLowerCase()) })),
    })),
  };
}

async function loadAsStored(db: Db, assessmentId: string, revision: number): Promise<StoredResult> {
  const results = db.selectFrom('results').select('result').where('assessment_id', '=', assessmentId);
  const { result } = (await results.where('revision', '=', revision).executeTakeFirst()) ?? notFound('revision');
  return fromJson(result);
}

const loadRevision = async (db: Db, assessmentId: string, revision: number) => ({
  bank: await loadRevisionBank(db, assessmentId, revision),
  response: await loadResponse(db, assessmentId, revision),
});

export async function storeResult(
  db: Db,
  { id, revision }: { readonly id: string; readonly revision: number },
  { result, bank, response }: Omit<Scored, 'context'>,
): Promise<void> {
  const stored = { result: toJson<Result>(withoutOversizeTables(result, { bank, response })) };
  await db
    .insertInto('results')
    .values({ assessment_id: id, revision, ...stored })
    .onConflict((clash) => clash.columns(['assessment_id', 'revision']).doUpdateSet(stored))
    .execute();
}

/** Takes oversize tables out of the results that an earlier release stored. The results read the same afterwards. */
export async function shrinkStoredResults(db: Db, id: string): Promise<void> {
  const large = await db
    .selectFrom('results')
    .select('revision')
    .where('assessment_id', '=', id)
    .where(sql<number>`octet_length(result)`, '>', LIMITS.writtenBytes)
    .execute();
  for (const { revision } of large) {
    const result = await loadAsStored(db, id, revision);
    if (!result.in_response)
      await storeResult(db, { id, revision }, { result, ...(await loadRevision(db, id, revision)) });
  }
}

/** The stored result of a revision. */
export async function loadResult(db: Db, assessmentId: string, revision: number): Promise<Result> {
  if (revision === 0) conflict('Nothing has been submitted for this assessment yet, so it has no result.');
  const row = await loadAsStored(db, assessmentId, revision);
  const stored = row.in_response ? withOversizeTables(row, await loadRevision(db, assessmentId, revision)) : row;
  const whole = Object.hasOwn(stored, 'answered_version') ? stored : await withLaterKeys(db, assessmentId, stored);
  return { ...whole, attestation: (await loadAttestation(db, assessmentId, revision)) ?? null };
}

/**
 * Whether two results decide the same, whatever their dates. Contradictions are compared as rules and not as blockers,
 * because a stored result also blocks on those that earlier revisions had.
 */
export function isSameResult(one: Result, other: Result): boolean {
  const undated = (result: Result) => {
    const blockers = result.blockers.filter(({ kind }) => kind !== 'contradiction');
    return comparedValues({ ...result, blockers, as_of: '' });
  };
  const [ones, others] = [undated(one), undated(other)];
  for (const [key, value] of ones) if (others.get(key) !== value) return false;
  return ones.size === others.size;
}

/** One revision of an assessment, with its result. */
export interface Scored {
  readonly bank: Bank;
  readonly context: ContextFile;
  readonly response: ResponseFile;
  readonly result: Result;
}

import type { Bank } from '../../bank/bank.js';
import type { ResponseFile } from '../../generated/response.js';
import { checkResponse } from '../../scoring/check-response.js';
import { explain } from '../../scoring/explain.js';
import type { Result } from '../../scoring/result.js';
import { evaluateResponse, type ScoreOptions } from '../../scoring/score.js';
import { shareThread } from '../../store/share-thread.js';

/** As `score`, letting other requests in between its steps, which are long for a bank of thousands of questions. */
export async function scoreInSlices(bank: Bank, response: ResponseFile, options: ScoreOptions): Promise<Result> {
  await shareThread();
  const checked = checkResponse(bank, response, options);
  await shareThread();
  const { evaluation, warnings } = evaluateResponse(checked, options);
  await shareThread();
  const result = explain(evaluation, checked.response, warnings);
  await shareThread();
  return result;
}

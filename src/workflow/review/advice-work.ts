import type { StoredBank } from '../../bank/stored-bank.js';
import type { ResponseFile } from '../../generated/response.js';
import { advise } from '../../scoring/advise.js';
import type { ScoreOptions } from '../../scoring/score.js';
import { fromStoredBank } from '../banks/published.js';

/** The search can take seconds, so it runs on another thread. */
export const adviseOnStoredBank = (bank: StoredBank, response: ResponseFile, options: ScoreOptions) =>
  advise(fromStoredBank(bank), response, options);

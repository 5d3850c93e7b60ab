import type { ResponseFile } from '../../generated/response.js';
import { advise } from '../../scoring/advise.js';
import type { ScoreOptions } from '../../scoring/score.js';
import { type BankSource, bankFrom } from '../banks/published.js';

/** The search can take seconds, so it runs on another thread. */
export const adviceOn = (bank: BankSource, response: ResponseFile, options: ScoreOptions) =>
  advise(bankFrom(bank), response, options);

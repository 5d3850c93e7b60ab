import type { Bank } from '../../bank/bank.js';
import { buildBank } from '../../bank/build-bank.js';
import type { ResponseFile } from '../../generated/response.js';
import { InputError } from '../../language/diagnostic.js';
import { makeContextRecord } from '../context-record.js';
import { makeReport } from '../make-report.js';
import { makeMemo } from '../memo/make-memo.js';
import { type CarriedInputs, carriedFolder } from '../record/inputs.js';
import { verify } from '../verify/verify.js';

let lastBank: Bank | undefined;

function bankOf({ digest, banks }: CarriedInputs['bank']): Bank {
  if (lastBank?.digest === digest) return lastBank;
  const { bank, diagnostics } = buildBank(carriedFolder(banks));
  if (!bank) throw new InputError(diagnostics);
  lastBank = bank;
  return bank;
}

/** What the thread can do. Arguments and results are plain data, so a bank travels as `carriedBank` gives it. */
export const JOBS = {
  async report(bank: CarriedInputs['bank'], response: ResponseFile, options: Parameters<typeof makeReport>[2]) {
    const { annexDocx, ...report } = await makeReport(bankOf(bank), response, options);
    return { ...report, annex: annexDocx() };
  },
  contextRecord: makeContextRecord,
  memo: makeMemo,
  verify: async (...given: Parameters<typeof verify>) => (await verify(...given)).verification,
};

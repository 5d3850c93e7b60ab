import type { StoredBank } from '../../bank/stored-bank.js';
import { attempt, type Diagnostic } from '../../base/diagnostic.js';
import type { ResponseFile } from '../../generated/response.js';
import { replay } from '../../scoring/replay.js';
import type { ScoreOptions } from '../../scoring/score.js';
import type { BankMove } from '../../store/tables/bank-drafts.js';
import { fromStoredBank } from '../banks/published.js';

export interface PastAssessment extends ScoreOptions {
  readonly id: string;
  readonly digest: string;
  readonly response: ResponseFile;
}

/** What a new version would change in these assessments, by their ids. `earlier` holds the banks that they have. */
export function replayAssessments(
  source: StoredBank,
  earlier: readonly StoredBank[],
  past: readonly PastAssessment[],
): [string, BankMove][] {
  const banks = new Map(earlier.map((each) => [each.digest, fromStoredBank(each)]));
  return past.flatMap(({ id, digest, response, ...options }): [string, BankMove][] => {
    const bank = banks.get(digest);
    const problems: Diagnostic[] = [];
    const outcome = bank && attempt(problems, () => replay(bank, fromStoredBank(source), response, options));
    const reasons = [
      ...problems.map(({ message }) => `It could not be scored. ${message}`),
      ...(outcome?.move?.reasons.map(({ text }) => text) ?? []),
      ...(outcome?.newBlockers.map(({ message }) => `New blocker: ${message}`) ?? []),
    ];
    if (!outcome?.move) return reasons.length > 0 ? [[id, { new: null, reasons }]] : [];
    const { headline, score, rating, verdict } = outcome.move.new;
    return [[id, { new: { headline, score, rating, verdict }, reasons }]];
  });
}

import { posix } from 'node:path';
import { type Bank, banksIn } from '../../bank/bank.js';
import type { BankFolder } from '../../bank/folder.js';
import type { ContextFile } from '../../generated/context.js';
import type { ResponseFile } from '../../generated/response.js';
import type { ReviewFile } from '../../generated/review.js';
import { digestOf } from '../../input/digest.js';
import type { Day } from '../../language/dates.js';
import { Source } from '../../language/source.js';
import { longForm } from '../../scoring/answer.js';

/** The source of one bank. */
export interface CarriedBank {
  readonly id: string;
  readonly files: Readonly<Record<string, string>>;
}

/** What an internal copy carries, each as NAME.json. */
export interface CarriedInputs {
  /** The bank, then those that it includes. */
  readonly bank: { readonly digest: string; readonly banks: readonly CarriedBank[] };
  readonly response: ResponseFile;
  readonly context: ContextFile;
  readonly review: ReviewFile;
}

export const carriedBank = (bank: Bank): CarriedInputs['bank'] => ({
  digest: bank.digest,
  banks: [...new Set(banksIn(bank))].map(({ id, files }) => ({ id, files })),
});

/**
 * The digest that an approval names, for any as-of date. The date is part of it because the result depends on it.
 * Approvals and reports hold these digests, so what is hashed must never change.
 */
export function inputsDigester({ bank, response, context, review }: CarriedInputs): (asOf: Day) => string {
  const parts = {
    bank: bank.digest,
    response: digestOf(response),
    context: digestOf(context),
    review: digestOf(review),
  };
  return (asOf) => digestOf({ ...parts, as_of: asOf });
}

/** Every evidence file that a response names, once, in an order that does not depend on how it was written. */
export function evidenceIn({ answers = {} }: ResponseFile): { name: string; sha256: string }[] {
  const files = Object.values(answers).flatMap((entry) => longForm(entry).evidence ?? []);
  const keys = new Set(files.map(({ name, sha256 }) => `${sha256.toLowerCase()}${name}`));
  return [...keys].sort().map((key) => ({ name: key.slice(64), sha256: key.slice(0, 64) }));
}

/** A folder that holds only what the report carries: no file on this machine can stand in for any of it. */
export function carriedFolder(banks: readonly CarriedBank[], index = 0): BankFolder {
  const { id = '', files = {} } = banks[index] ?? {};
  return {
    key: String(index),
    nameOf: (path) => posix.join(id, path),
    read: (path) => (Object.hasOwn(files, path) ? new Source(posix.join(id, path), files[path] ?? '') : 'missing'),
    included(wanted) {
      const found = banks.findLastIndex((bank) => bank.id === wanted);
      return found > 0 ? carriedFolder(banks, found) : undefined;
    },
  };
}

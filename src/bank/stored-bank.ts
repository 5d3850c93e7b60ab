import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Source } from '../base/source.js';
import { type Bank, sourcesIn } from './bank.js';
import type { BankFolder } from './folder.js';

/** The source of one bank. */
export interface BankSourceFiles {
  readonly id: string;
  readonly files: Readonly<Record<string, string>>;
}

/** A bank as plain data, which can be kept in a workspace, carried in a report or sent to another thread. */
export interface StoredBank {
  readonly digest: string;
  /** The bank, then those that it includes. */
  readonly banks: readonly BankSourceFiles[];
}

export const toStoredBank = (bank: Bank): StoredBank => ({
  digest: bank.digest,
  banks: sourcesIn(bank).map(({ id, files }) => ({ id, files })),
});

/** A bank's files, and beside them those of each bank that it includes and that is not among `published`. */
export function filesWithIncluded(
  [own, ...included]: readonly BankSourceFiles[],
  published: readonly BankSourceFiles[],
) {
  const beside = included
    .filter((bank) => !published.some((each) => isDeepStrictEqual(each, bank)))
    .flatMap(({ id, files }) =>
      Object.entries(files).map(([path, text]) => [posix.join('..', id, path), text] as const),
    );
  return { ...Object.fromEntries(beside), ...own?.files };
}

/** A folder that holds only the stored source: no file on this machine can stand in for any of it. */
export function storedFolder(banks: readonly BankSourceFiles[], index = 0): BankFolder {
  const { id = '', files = {} } = banks[index] ?? {};
  return {
    key: String(index),
    nameOf: (path) => posix.join(id, path),
    read: (path) => (Object.hasOwn(files, path) ? new Source(posix.join(id, path), files[path] ?? '') : 'missing'),
    included(wanted) {
      const found = banks.findLastIndex((bank) => bank.id === wanted);
      return found > 0 ? storedFolder(banks, found) : undefined;
    },
  };
}

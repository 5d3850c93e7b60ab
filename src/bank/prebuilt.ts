import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { packaged } from '../input/packaged.js';
import type { Bank } from './bank.js';
import { deepFreeze } from './deep-freeze.js';
import type { BankFolder } from './folder.js';

// Reading and checking a bank takes half of a short command's time, so the build does that for the shipped banks.

export const prebuiltFile = (id: string): string => packaged(`dist/banks/${id}.bin`);

/** Unlike JSON, this keeps maps, and keeps every use of a definition one object. */
export const serializeBank = (bank: Bank): Uint8Array => serialize(bank);

/** Whether building the folder now would read exactly the files that the bank was built from. */
function isBuiltFrom(bank: Bank, folder: BankFolder | undefined): boolean {
  if (!folder) return false;
  const isSame = (path: string) => {
    const source = folder.read(path);
    return typeof source === 'object'
      ? source.text === bank.files[path]
      : source === 'missing' && !(path in bank.files);
  };
  return (
    Object.keys({ 'clauses.yaml': '', ...bank.files }).every(isSame) &&
    bank.sections.every(({ included }) => !included || isBuiltFrom(included, folder.included(included.id)))
  );
}

/** The shipped bank `id` as the build left it, provided that `folder` holds that very text. */
export function prebuiltBank(id: string, folder: BankFolder): Bank | undefined {
  try {
    const bank: Bank = deserialize(readFileSync(prebuiltFile(id)));
    return isBuiltFrom(bank, folder) ? deepFreeze(bank) : undefined;
  } catch {
    // There is none, or this Node cannot read it. Building the bank reports whatever is wrong with its own files.
    return undefined;
  }
}

import { basename } from 'node:path';
import { InputError, isError } from '../base/diagnostic.js';
import type { Bank } from './bank.js';
import { buildBank } from './build-bank.js';
import { diskFolder, findBank } from './folder.js';
import { prebuiltBank } from './prebuilt.js';

/** Loads the bank in a folder, or a shipped one by its id. A bank with any error is refused. */
export async function loadBank(folderOrId: string): Promise<Bank> {
  const folder = diskFolder(findBank(folderOrId));
  const shipped = prebuiltBank(basename(folder.key), folder);
  if (shipped) return shipped;
  const { bank, diagnostics } = buildBank(folder);
  if (!bank) throw new InputError(diagnostics.filter(isError));
  return bank;
}

import { InputError, isError } from '../language/diagnostic.js';
import type { Bank } from './bank.js';
import { buildBank } from './build-bank.js';
import { diskFolder, findBank } from './folder.js';

/** Loads the bank in a folder, or a shipped one by its id. A bank with any error is refused. */
export async function loadBank(folderOrId: string): Promise<Bank> {
  const { bank, diagnostics } = buildBank(diskFolder(findBank(folderOrId)));
  if (!bank) throw new InputError(diagnostics.filter(isError));
  return bank;
}

import { basename, dirname, resolve } from 'node:path';
import { copyOfBank } from '../bank/copy-bank.js';
import { diskFolder, findBank, shippedBankIds } from '../bank/folder.js';
import { loadBank } from '../bank/load-bank.js';
import { refuse } from '../base/diagnostic.js';
import { quote } from '../base/words.js';
import { packaged } from '../input/packaged.js';
import { EXIT, print } from './terminal.js';
import { writeFolder } from './write-file.js';

export async function run(folder: string, { from }: { from?: string }): Promise<number> {
  const id = basename(resolve(folder))
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9_]+/g, '-')
    .replace(/^-|-$/g, '');
  if (!/^[a-z]/.test(id)) {
    refuse(
      'usage',
      { file: folder },
      "The folder's name becomes the bank's id, so it must start with a letter from a to z.",
    );
  }
  const source = from === undefined ? packaged('templates/bank') : findBank(from);
  const bank = await loadBank(source);

  const fromBase = new Set(bank.base?.sections.map(({ id }) => id));
  for (const included of [
    bank.base,
    ...bank.sections.map((each) => (fromBase.has(each.id) ? undefined : each.included)),
  ]) {
    if (!included) continue;
    const origin = diskFolder(source).included(included.id)?.key ?? '';
    const isFound =
      dirname(origin) === dirname(resolve(folder)) ||
      (shippedBankIds().includes(included.id) && origin === diskFolder(packaged(`questionnaires/${included.id}`)).key);
    if (included.id === id || !isFound) {
      const advice = included.id === id ? 'Choose another name.' : `Put the new bank beside it, in ${dirname(origin)}.`;
      refuse('usage', { file: folder }, `The copy would not find ${quote(included.id)}, which it includes. ${advice}`);
    }
  }

  writeFolder(folder, copyOfBank(bank, source, id));
  print([
    `Started the bank ${id} in ${folder}.`,
    'Edit bank.yaml and scoring.rules there. In that folder, `vendorvet check .` and `vendorvet test .` try them.',
  ]);
  return EXIT.done;
}

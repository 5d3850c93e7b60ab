import { constants, copyFileSync, existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { diagnostic, InputError, refuse } from '../base/diagnostic.js';
import { quote } from '../base/words.js';
import { fileErrorCause } from '../input/read-file.js';
import { printDiagnostics } from './terminal.js';

/**
 * Copies a file that is about to be replaced to a free name beside it, unless it is as vendorvet wrote it.
 * One that `isUntouched` cannot read may be anybody's work, and is kept.
 */
export async function backUpIfEdited(file: string, isUntouched: () => Promise<boolean>): Promise<void> {
  if (!existsSync(file) || !statSync(file).isFile() || statSync(file).size === 0) return;
  if (await isUntouched().catch((error) => (error instanceof InputError ? false : Promise.reject(error)))) return;

  const ending = extname(file);
  const nameFor = (number: number) => `${file.slice(0, -ending.length)}-kept-${number}${ending}`;
  let number = 1;
  while (existsSync(nameFor(number))) number += 1;
  try {
    copyFileSync(file, nameFor(number), constants.COPYFILE_EXCL);
  } catch (error) {
    const message = `This file may hold someone's work, and no copy could be made, so it is not replaced.`;
    refuse('unwritable-file', { file }, `${message} ${fileErrorCause(error)}`);
  }
  const message = `The file of this name may hold someone's work, so it is kept as ${quote(nameFor(number))}.`;
  printDiagnostics([diagnostic('kept-file', { file }, message)]);
}

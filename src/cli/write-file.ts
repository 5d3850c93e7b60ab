import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileErrorCause } from '../input/read-file.js';
import { refuse } from '../language/diagnostic.js';
import { listOf } from '../language/words.js';

/** The ending of an output file, which must be one of `endings`. That also keeps `--out` off the input files. */
export function endingOf<Ending extends string>(file: string, endings: readonly Ending[]): Ending {
  const ending = endings.find((candidate) => candidate === extname(file).toLowerCase());
  return ending ?? refuse('usage', { file }, `The name of the file to write must end in ${listOf(endings, 'or')}.`);
}

/** Writes a whole file or nothing: a failure leaves no partial file, and an older one as it was. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const partial = join(dirname(file), `.vendorvet-${process.pid}.partial`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    const mode = statSync(file, { throwIfNoEntry: false })?.mode;
    try {
      writeFileSync(partial, content, { mode, flush: true });
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
  } catch (error) {
    refuse('unwritable-file', { file }, `This file could not be written. ${fileErrorCause(error)}`);
  }
}

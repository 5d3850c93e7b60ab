import { basename } from 'node:path';
import { LIMITS } from '../../base/limits.js';
import { readBytes } from '../../input/read-file.js';
import { readMapping } from '../../input/read-mapping.js';
import { SYSTEM } from '../../workflow/kernel/actor.js';
import { readContextFor } from '../../workflow/kernel/change.js';
import { importInWords, importVendors, planFile } from '../../workflow/vendors/import/import-vendors.js';
import { EXIT, print, printJson } from '../terminal.js';
import { inWorkspace } from './in-workspace.js';

interface Options {
  readonly data: string;
  readonly mapping?: string;
  readonly preview?: true;
  readonly json?: true;
}

export async function run(path: string, { preview, json, ...options }: Options): Promise<number> {
  const file = { name: basename(path), content: readBytes(path, LIMITS.workbookBytes) };
  const input = { file, mapping: readMapping(options.mapping) };
  const outcome = await inWorkspace(options, async (workspace) => {
    const { plan, totals, notes, outcomes: rows } = await planFile(readContextFor(workspace, SYSTEM), input);
    return {
      totals: preview ? totals : await importVendors.perform(workspace, SYSTEM, { ...input, plan }),
      notes,
      rows,
    };
  });
  const { totals, notes, rows } = outcome;
  if (json) printJson(outcome);
  else {
    print([
      ...notes,
      ...rows.flatMap((row) => [
        ...row.problems.map((problem) => `${row.place} is left out. ${problem}`),
        ...[...(preview ? row.changes : []), ...row.notes].map((line) => `${row.place}, ${row.vendor}: ${line}`),
      ]),
      preview ? 'This is a preview, and nothing was imported.' : importInWords(totals),
    ]);
  }
  return totals.left_out > 0 ? EXIT.fallsShort : EXIT.done;
}

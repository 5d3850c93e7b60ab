import { LIMITS } from '../../base/limits.js';
import { count } from '../../base/words.js';
import { readBytes } from '../../input/read-file.js';
import { checkAudit } from '../../workflow/audit/check-audit.js';
import { SYSTEM } from '../../workflow/kernel/actor.js';
import { EXIT, paragraph, print, printJson } from '../terminal.js';
import { inWorkspace } from './in-workspace.js';

interface Options {
  readonly data: string;
  readonly report?: string;
  readonly head?: string;
  readonly json?: true;
}

export async function run({ report: name, head: known, json, ...options }: Options): Promise<number> {
  const report = name === undefined ? undefined : { name, content: await readBytes(name, LIMITS.reportBytes) };
  const check = await inWorkspace(options, (workspace) =>
    checkAudit.perform(workspace, SYSTEM, { head: known, report }),
  );
  const { intact, entries, reports, head, problems } = check;
  if (json) printJson(check);
  else if (intact) {
    print([
      `The chain is intact: ${count(entries, 'entry', 'entries')} and ${count(reports, 'sealed report')} agree.`,
      'Keep this head outside the workspace, and give it to --head next time:',
      `${head.number}:${head.hash}`,
    ]);
  } else print(['The audit log does not check out.', ...problems.map((problem) => paragraph(problem, 2))]);
  return intact ? EXIT.done : EXIT.fallsShort;
}

import { loadBank } from '../bank/load-bank.js';
import { readResponse } from '../forms/read-response.js';
import type { Result } from '../scoring/result.js';
import { score } from '../scoring/score.js';
import { type InputFlags, scoreOptions } from './assessment-inputs.js';
import { resultLines } from './result-lines.js';
import { EXIT, print, printDiagnostics, printJson } from './terminal.js';

export interface ScoreFlags extends InputFlags {
  readonly requirePass?: boolean;
}

export function exitFor({ passes, blockers }: Result, { requirePass }: ScoreFlags): number {
  return requirePass && !(passes && blockers.length === 0) ? EXIT.fallsShort : EXIT.done;
}

export async function run(bank: string, response: string, flags: ScoreFlags): Promise<number> {
  const result = score(await loadBank(bank), await readResponse(response), await scoreOptions(flags));
  printDiagnostics(result.warnings);
  if (flags.json) printJson(result);
  else print(resultLines(result));
  return exitFor(result, flags);
}

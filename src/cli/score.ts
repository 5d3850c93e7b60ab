import { loadBank } from '../bank/load-bank.js';
import { readResponse } from '../forms/read-response.js';
import { score } from '../scoring/score.js';
import { exitCodeFor, type ScoreFlags, scoreOptions } from './assessment-inputs.js';
import { resultLines } from './result-lines.js';
import { print, printDiagnostics, printJson } from './terminal.js';

export async function run(bank: string, response: string, flags: ScoreFlags): Promise<number> {
  const result = score(await loadBank(bank), await readResponse(response), await scoreOptions(flags));
  printDiagnostics(result.warnings);
  if (flags.json) printJson(result);
  else print(resultLines(result));
  return exitCodeFor(result, flags);
}

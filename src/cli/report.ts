import { loadBank } from '../bank/load-bank.js';
import { readResponse } from '../forms/read-response.js';
import { makeReport } from '../report/make-report.js';
import { scoreOptions } from './assessment-inputs.js';
import { summaryLines } from './result-lines.js';
import { exitFor, type ScoreFlags } from './score.js';
import { print, printDiagnostics, printJson } from './terminal.js';
import { endingOf, writeWhole } from './write-file.js';

interface ReportFlags extends ScoreFlags {
  readonly out: string;
}

export async function run(bank: string, response: string, flags: ReportFlags): Promise<number> {
  endingOf(flags.out, ['.pdf']);
  const { pdf, result, warnings } = await makeReport(
    await loadBank(bank),
    await readResponse(response),
    await scoreOptions(flags),
  );
  writeWhole(flags.out, pdf);
  printDiagnostics(warnings);
  if (flags.json) printJson({ ...result, warnings });
  else print([...summaryLines(result), '', `Wrote ${flags.out}.`]);
  return exitFor(result, flags);
}

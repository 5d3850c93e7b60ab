import { questionsOf } from '../bank/bank.js';
import { buildBank } from '../bank/build-bank.js';
import { diskFolder, findBank } from '../bank/folder.js';
import { formatDiagnostic, inReadingOrder, isError } from '../base/diagnostic.js';
import { count } from '../base/words.js';
import { analyse } from '../scoring/analyse.js';
import { EXIT, print, printJson } from './terminal.js';

export async function run(names: string[], { json }: { json?: boolean }): Promise<number> {
  const checked = names.map(findBank).map((folder, index) => {
    const { bank, places, diagnostics } = buildBank(diskFolder(folder));
    return {
      name: names[index],
      bank,
      diagnostics: [...diagnostics, ...(bank && places ? analyse(bank, places) : [])],
    };
  });
  const all = inReadingOrder(checked.flatMap(({ diagnostics }) => diagnostics));
  if (json) printJson({ diagnostics: all });
  else {
    const summaries = checked.map(({ name, bank, diagnostics }) => {
      const errors = diagnostics.filter(isError).length;
      const warnings = diagnostics.length - errors;
      const found =
        diagnostics.length === 0 ? 'no problems' : `${count(errors, 'error')}, ${count(warnings, 'warning')}`;
      return bank
        ? `${bank.id} ${bank.version}: ${count(questionsOf(bank).length, 'question')}, ${found}.`
        : `${name}: ${found}.`;
    });
    print([...all.map((problem) => `${formatDiagnostic(problem)}\n`), ...summaries]);
  }
  return all.some(isError) ? EXIT.fallsShort : EXIT.done;
}

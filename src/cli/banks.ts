import { questionsOf } from '../bank/bank.js';
import { shippedBankIds } from '../bank/folder.js';
import { loadBank } from '../bank/load-bank.js';
import { count } from '../base/words.js';
import { packaged } from '../input/packaged.js';
import { EXIT, print, printJson } from './terminal.js';

export async function run({ json }: { json?: boolean }): Promise<number> {
  const banks = await Promise.all(
    shippedBankIds().map(async (name) => {
      const folder = packaged(`questionnaires/${name}`);
      const bank = await loadBank(folder);
      const { id, version, title, respondent, digest } = bank;
      return { id, version, title, respondent, questions: questionsOf(bank).length, digest, folder };
    }),
  );
  const width = Math.max(...banks.map(({ id }) => id.length));
  const line = ({ id, version, title, respondent, questions }: (typeof banks)[number]) =>
    `${id.padEnd(width)}  ${version}  ${title}: ${count(questions, 'question')} for the ${respondent}`;
  if (json) printJson({ banks });
  else print(banks.map(line));
  return EXIT.done;
}

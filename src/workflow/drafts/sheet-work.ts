// Makes the first files of a draft from a questionnaire in a spreadsheet, on a worker thread.
import { parse } from 'yaml';
import { withHeading } from '../../bank/edit/heading.js';
import type { Mapping } from '../../generated/mapping.js';
import { importQuestionnaire, nameOfQuestionnaire } from '../../import/import-questionnaire.js';
import { rulesText, withScoringNeeds } from '../../import/scoring/bank-files.js';
import type { ScoringRow } from '../../import/scoring/table.js';
import { bankYaml } from '../../import/write-files.js';
import type { Upload } from '../kernel/fields.js';
import type { DraftFiles } from './draft.js';

/** Any answers that the file holds are left behind. */
export async function readBankSheet({ name, content }: Upload, mapping?: Mapping) {
  const { files, questionnaire, scheme, warnings } = await importQuestionnaire(content, name, {
    mapping,
    vendor: 'Nobody',
  });
  const questions = files['bank.yaml'] ?? '';
  return { title: nameOfQuestionnaire(questionnaire, name), questions, rows: scheme.rows, warnings };
}

/** `questions` is the bank.yaml that `readBankSheet` gave. */
export function filesOfSheet(questions: string, rows: readonly ScoringRow[], id: string, title: string): DraftFiles {
  // Whoever starts and publishes a bank makes its scoring their own.
  const bank = { ...parse(questions), scoring_from_file: undefined };
  const files = { 'bank.yaml': bankYaml(withScoringNeeds(bank, rows)), 'scoring.rules': rulesText(rows) };
  return withHeading(files, { id, title, version: '1.0.0' });
}

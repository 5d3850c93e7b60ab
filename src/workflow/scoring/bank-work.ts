// This runs off the main thread.

import { parse } from 'yaml';
import type { Bank } from '../../bank/bank.js';
import { buildBank } from '../../bank/build-bank.js';
import { type BankSourceFiles, storedFolder } from '../../bank/stored-bank.js';
import { InputError, isError } from '../../base/diagnostic.js';
import { importQuestionnaire } from '../../import/import-questionnaire.js';
import { rulesText, withScoringNeeds } from '../../import/scoring/bank-files.js';
import { hadExpectedAnswers, isStatedAmong, rowsOfBank, withFreshProposals } from '../../import/scoring/of-bank.js';
import { hasScoringFromFile, isProposal, type ScoringRow } from '../../import/scoring/table.js';
import { bankYaml } from '../../import/write-files.js';
import type { Upload } from '../kernel/fields.js';

function build({ id, files }: BankSourceFiles): Bank {
  const { bank, diagnostics } = buildBank(storedFolder([{ id, files }]));
  if (!bank) throw new InputError(diagnostics.filter(isError));
  return bank;
}

/** An imported bank with the same questions, scored by a table. */
export function bankScoredBy({ id, files }: BankSourceFiles, rows: readonly ScoringRow[]): Bank {
  const rules = rulesText(rows);
  const bank = parse(files['bank.yaml'] ?? '');
  const scoring_from_file = hasScoringFromFile(rows) ? bank.scoring_from_file : undefined;
  if (rules === files['scoring.rules'] && scoring_from_file === bank.scoring_from_file) return build({ id, files });
  const questions = bankYaml(withScoringNeeds({ ...bank, scoring_from_file }, rows));
  return build({ id, files: { 'bank.yaml': questions, 'scoring.rules': rules } });
}

/** A file that cannot be read without help states nothing that we could rely on. */
async function readAgain(original: Upload | undefined): Promise<readonly ScoringRow[]> {
  try {
    return original ? (await importQuestionnaire(original.content, original.name)).scheme.rows : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

async function statedScoringOf(bank: Bank, original: Upload | undefined): Promise<(row: ScoringRow) => boolean> {
  if (!hadExpectedAnswers(bank)) return () => false;
  return /^hecvat/i.test(bank.title) ? () => true : isStatedAmong(await readAgain(original));
}

/**
 * For a bank that an earlier release imported: the same bank with its made-up scoring marked as proposed, which changes no
 * score, and the table in which to confirm it.
 */
export async function markEarlierImport(source: BankSourceFiles, original: Upload | undefined) {
  const bank = build(source);
  const rows = rowsOfBank(bank, await statedScoringOf(bank, original));
  return { bank: rows.some(isProposal) ? bankScoredBy(source, rows) : bank, rows: withFreshProposals(rows) };
}

// Earlier releases scored an imported questionnaire by a guess, and did not say so.

import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import { allowsStep, takeStep, UNDECIDED } from '../assessments/lifecycle.js';
import { hasScoringTable } from '../assessments/scoring-origin.js';
import { SYSTEM } from '../kernel/actor.js';
import { type Change, changeIn, type ReadContext, readContextFor } from '../kernel/change.js';
import type { Workspace } from '../kernel/workspace.js';
import { rescore } from '../results/rescore.js';
import { loadBankSource, loadTableVersion, readEarlierImport, replaceBank, storeTable } from './stored-table.js';

/** The slow half of `markGuessedScoring`. It gives nothing for an assessment that is not such an import. */
export async function findGuessedScoring(reader: ReadContext, assessment: Assessment) {
  const { db } = reader;
  if (!hasScoringTable(assessment.bank_id) || (await loadTableVersion(db, assessment.id)) > 0) return undefined;
  return readEarlierImport(reader, await loadBankSource(db, assessment), assessment.id);
}

/** Gives an undecided assessment its scoring table, and the blocker if any of its scoring was guessed. */
export async function markGuessedScoring(
  change: Change,
  assessment: Assessment,
  guessed: Awaited<ReturnType<typeof findGuessedScoring>>,
): Promise<Assessment> {
  // Another server may have been quicker.
  if (!guessed || (await loadTableVersion(change.db, assessment.id)) > 0) return assessment;
  const isGuessed = guessed.bank.digest !== assessment.bank_digest;
  await storeTable(change.db, assessment.id, { rows: guessed.rows });
  await change.record('scoring.examined', { assessment }, { guessed: isGuessed });
  if (!isGuessed) return assessment;
  return rescore(
    change,
    await replaceBank(change, await takeStep(change, assessment, 'confirm_scoring'), guessed.bank),
  );
}

/** A decided assessment stays as it is, until compliance sends it back. */
export async function upgradeEarlierImports(workspace: Workspace): Promise<void> {
  const outside = readContextFor(workspace, SYSTEM);
  const earlier = await outside.db
    .selectFrom('assessments')
    .innerJoin('banks', 'banks.digest', 'assessments.bank_digest')
    .leftJoin('scoring_tables', 'scoring_tables.assessment_id', 'assessments.id')
    .select('assessments.id')
    .where('banks.derived', '=', 1)
    .where('assessments.status', 'in', UNDECIDED)
    .where('scoring_tables.assessment_id', 'is', null)
    .execute();
  for (const { id } of earlier) {
    const guessed = await findGuessedScoring(outside, await loadAssessment(outside.db, id));
    await workspace.store.write(async (db) => {
      const assessment = await loadAssessment(db, id);
      if (!allowsStep(assessment, 'confirm_scoring')) return;
      await changeIn(readContextFor(workspace, SYSTEM, db), (change) =>
        markGuessedScoring(change, assessment, guessed),
      );
    });
  }
}

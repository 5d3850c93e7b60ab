// The scoring table of an assessment, and the bank that follows from it.

import { buffer } from 'node:stream/consumers';
import type { Bank } from '../../bank/bank.js';
import type { BankSourceFiles } from '../../bank/stored-bank.js';
import { hadExpectedAnswers } from '../../import/scoring/of-bank.js';
import type { ScoringRow } from '../../import/scoring/table.js';
import { streamFile } from '../../store/files.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import { type Assessment, updateAssessment } from '../assessments/assessment.js';
import { prepareBank, storeBank } from '../banks/published.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import { copyRevision } from '../publishing/move-assessment.js';
import type { Confirmation } from './known.js';

export interface StoredTable {
  readonly rows: readonly ScoringRow[];
  readonly confirmation?: Confirmation;
  /** The confirmation was made on another copy of the questionnaire. */
  readonly isRecognised?: boolean;
  /** The rows hold changes that the result does not go by yet. */
  readonly isEdited?: boolean;
}

const selectTable = (db: Db, assessmentId: string) =>
  db.selectFrom('scoring_tables').where('assessment_id', '=', assessmentId);

/** 0 while the assessment has no stored table. */
export async function loadTableVersion(db: Db, assessmentId: string): Promise<number> {
  return (await selectTable(db, assessmentId).select('version').executeTakeFirst())?.version ?? 0;
}

export async function findStoredTable(db: Db, assessmentId: string) {
  const row = await selectTable(db, assessmentId).selectAll().executeTakeFirst();
  if (!row) return undefined;
  const { questions, confirmed_by, confirmed_at, recognised, edited, version } = row;
  const confirmation = confirmed_at === null ? undefined : { confirmed_by, confirmed_at };
  return { rows: fromJson(questions), confirmation, isRecognised: recognised === 1, isEdited: edited === 1, version };
}

export async function storeTable(db: Db, assessment_id: string, table: StoredTable): Promise<void> {
  const row = {
    questions: toJson(table.rows),
    version: (await loadTableVersion(db, assessment_id)) + 1,
    edited: table.isEdited ? 1 : 0,
    recognised: table.isRecognised ? 1 : 0,
    confirmed_by: table.confirmation?.confirmed_by ?? null,
    confirmed_at: table.confirmation?.confirmed_at ?? null,
  } as const;
  await db
    .insertInto('scoring_tables')
    .values({ assessment_id, ...row })
    .onConflict((clash) => clash.column('assessment_id').doUpdateSet(row))
    .execute();
}

/** An imported bank includes no other, so its own files are all of it. */
export const sourceOf = ([source]: readonly BankSourceFiles[]): BankSourceFiles => source ?? { id: '', files: {} };

export async function loadBankSource(db: Db, { bank_digest }: Assessment): Promise<BankSourceFiles> {
  const { source } = await db
    .selectFrom('banks')
    .select('source')
    .where('digest', '=', bank_digest)
    .executeTakeFirstOrThrow();
  return sourceOf(fromJson(source));
}

export async function buildScoredBank(
  reader: ReadContext,
  source: BankSourceFiles,
  rows: readonly ScoringRow[],
): Promise<Bank> {
  return prepareBank(await offThread(reader, 'bankScoredBy', source, rows));
}

async function findOriginal(db: Db, assessmentId: string) {
  const file = await db
    .selectFrom('mailed_files')
    .innerJoin('files', (join) => join.onRef('upload_id', '=', 'mailed_files.id').onRef('upload_sha256', '=', 'sha256'))
    .select(['files.id', 'size', 'sha256', 'name'])
    .where('mailed_files.assessment_id', '=', assessmentId)
    .orderBy('created_at')
    .executeTakeFirst();
  return file && { name: file.name, content: await buffer(streamFile(db, file).chunks()) };
}

/** The table and the marked bank for a questionnaire that an earlier release imported, which stored neither. */
export async function readEarlierImport(reader: ReadContext, source: BankSourceFiles, assessmentId?: string) {
  const original = assessmentId && hadExpectedAnswers(source) ? await findOriginal(reader.db, assessmentId) : undefined;
  const { bank, rows } = await offThread(reader, 'markEarlierImport', source, original);
  return { bank: await prepareBank(bank), rows };
}

export async function storeImportedBank(change: Change, bank: Bank): Promise<void> {
  const isStored = await change.db
    .selectFrom('banks')
    .select('id')
    .where('digest', '=', bank.digest)
    .executeTakeFirst();
  if (!isStored) await storeBank(change, bank, true);
}

/** Gives the same answers and decisions a bank that scores them otherwise. The caller scores the assessment again. */
export async function replaceBank(change: Change, assessment: Assessment, bank: Bank): Promise<Assessment> {
  await storeImportedBank(change, bank);
  await copyRevision(change, assessment, bank);
  return updateAssessment(change, assessment, { bank_digest: bank.digest, revision: assessment.revision + 1 });
}

import type { StoredBank } from '../../bank/stored-bank.js';
import { toStoredBank } from '../../bank/stored-bank.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import { selectAssessments } from '../assessments/assessment.js';
import { loadInputs } from '../assessments/inputs.js';
import { checkDraft } from '../drafts/check.js';
import { SYSTEM } from '../kernel/actor.js';
import { type ReadContext, readContextFor } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import type { Job } from '../kernel/workspace.js';

const BATCH = 200;

/** The assessments whose rating a new version of this bank could move. */
export const scoredWith = (db: Db, bankId: string) =>
  selectAssessments(db).where('banks.id', '=', bankId).where('revision', '>', 0).where('status', '!=', 'cancelled');

/** Scores the next few assessments with a new version, each as of its own day, so that only the bank differs. */
export async function replayBatch(reader: ReadContext, bankId: string, source: StoredBank, after: string) {
  const { db } = reader;
  const rows = await scoredWith(db, bankId)
    .where('assessments.id', '>', after)
    .orderBy('assessments.id')
    .limit(BATCH)
    .execute();
  const banks = new Map<string, StoredBank>();
  const past = [];
  for (const row of rows) {
    const { bank, ...inputs } = await loadInputs(db, row);
    banks.set(bank.digest, toStoredBank(bank));
    past.push({ ...inputs, id: row.id, digest: bank.digest, asOf: row.as_of ?? '' });
  }
  const moves = rows.length > 0 ? await offThread(reader, 'replayAssessments', source, [...banks.values()], past) : [];
  return { moves, count: rows.length, after, resumeAfter: rows.length === BATCH ? (rows.at(-1)?.id ?? null) : null };
}

/** Does nothing if another server has stored this batch already, or the upload has gone. */
export async function storeBatch(
  db: Db,
  uploadId: string,
  batch: Awaited<ReturnType<typeof replayBatch>>,
): Promise<void> {
  const advanced = await db
    .updateTable('bank_drafts')
    .set((row) => ({ resume_after: batch.resumeAfter, replayed: row('replayed', '+', batch.count) }))
    .where('id', '=', uploadId)
    .where('resume_after', '=', batch.after)
    .returning('id')
    .executeTakeFirst();
  for (const [id, move] of advanced ? batch.moves : []) {
    if (!(await db.selectFrom('assessments').select('id').where('id', '=', id).executeTakeFirst())) continue;
    await db
      .insertInto('bank_moves')
      .values({ upload_id: uploadId, assessment_id: id, move: toJson(move) })
      .execute();
  }
}

/** A run of the job is short, so that neither reminders nor a stopping server wait long behind a replay. */
const BATCHES_A_TURN = 5;

/** Carries on where an upload's own first batch stopped. It stores only what can be computed again, so it is not audited. */
export const replayUploads: Job = {
  name: 'replay',
  async run(workspace) {
    const { store, wake } = workspace;
    const waiting = store.db
      .selectFrom('bank_drafts')
      .selectAll()
      .where('resume_after', 'is not', null)
      .orderBy('created_at');
    for (let turn = 0; turn < BATCHES_A_TURN; turn += 1) {
      const upload = await waiting.limit(1).executeTakeFirst();
      if (!upload) return;
      const reader = readContextFor(workspace, SYSTEM);
      const after = upload.resume_after ?? '';
      const { bank } = await checkDraft(reader, { files: fromJson(upload.files) });
      const batch = bank
        ? await replayBatch(reader, bank.id, toStoredBank(bank), after)
        : { moves: [], count: 0, after, resumeAfter: null };
      await store.write((db) => storeBatch(db, upload.id, batch));
    }
    wake?.(replayUploads);
  },
};

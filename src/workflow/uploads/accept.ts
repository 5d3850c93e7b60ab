import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { nameOfDownload } from '../../forms/sheet/draft-digests.js';
import { removeUnusedFiles } from '../../store/files.js';
import type { OtherReading } from '../../store/tables/uploads.js';
import { newId, toJson } from '../../store/values.js';
import { type Assessment, loadAssessment, updateAssessment } from '../assessments/assessment.js';
import { createAssessment } from '../assessments/create.js';
import { writeAnswers } from '../assessments/draft.js';
import { storeEvidence } from '../assessments/evidence.js';
import { takeStep } from '../assessments/lifecycle.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { storeUploadedParts } from '../assessments/uploaded-parts.js';
import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { choice, id } from '../kernel/fields.js';
import { conflict, invalid } from '../kernel/refusal.js';
import { submitRevision } from '../results/submit.js';
import { storeImportedBank, storeTable } from '../scoring/stored-table.js';
import { cancel } from '../sending/deadline-and-cancel.js';
import { changedEntries, SIDES, withChoices } from './merge.js';
import { answersToSubmit, loadPendingUpload, type PendingUpload, USES, uploadTarget } from './pending.js';
import { answersDigestOf, findRepeats } from './repeats.js';
import { type ScoredReading, scoreReading } from './scored-reading.js';
import { selectUploadedFiles } from './uploaded-files.js';

/** Writes what the file changes into the draft, with the evidence that goes with it. */
async function mergeIntoDraft(
  change: Change,
  { file, assessment, merges, signed, unplaced }: PendingUpload,
): Promise<void> {
  const entries = { ...changedEntries(merges), ...unplaced };
  // An answer that stays as it is may list a file whose bytes arrive only now.
  const listings = [...merges.map(({ after }) => after), ...Object.values({ ...signed, ...unplaced })].flatMap(
    ({ evidence = [] }) => evidence,
  );
  const parts = selectUploadedFiles(change.db, file.id);
  for (const [sha256, { name, type = '' }] of new Map(listings.map((each) => [each.sha256, each]))) {
    const part = await parts.where('sha256', '=', sha256).executeTakeFirst();
    if (!part) continue;
    const listing = { name, type, sha256, size: part.size };
    await storeEvidence(change, assessment, { listing, storedId: part.id, isScanned: part.scanned === 1 });
    await setImmediate();
  }
  if (Object.keys(entries).length > 0) await writeAnswers(change, assessment, entries);
}

/** A new assessment of the same service, whose bank is the file's own questions. */
async function scoreAsNewAssessment(
  change: Change,
  beside: Assessment,
  reading: OtherReading,
  scored: ScoredReading,
  replaces: boolean,
) {
  const { db, now } = change;
  const { bank, confirmation } = scored;
  await storeImportedBank(change, bank);
  const created = await createAssessment(change, {
    bank,
    serviceId: beside.service_id,
    basis: beside.basis,
    context: reading.context,
    tier: beside.tier,
    reassessMonths: beside.reassess_months,
    deadline: beside.deadline,
    previousId: (replaces && beside.previous_id) || undefined,
  });
  const assessment = await updateAssessment(change, created, { criticality: beside.criticality });
  await storeTable(db, assessment.id, scored);
  if (confirmation) await change.record('scoring.recognised', { assessment }, { ...confirmation });
  await writeAnswers(change, assessment, reading.answers);
  for (const [index, decision] of reading.decisions.entries()) {
    const row = { id: newId(), assessment_id: assessment.id, number: index + 1, revision: 1, created_at: now };
    await db
      .insertInto('decisions')
      .values({ ...row, decision: toJson(decision) })
      .execute();
  }
  if (replaces)
    await cancel(change, beside, `The vendor's own questionnaire, ${reading.title}, was scored in its place.`);
  return submitRevision(change, assessment, 'upload');
}

async function applyUpload(
  change: Change,
  pending: PendingUpload,
  use: (typeof USES)[number],
  scored?: ScoredReading,
): Promise<Assessment> {
  const { reading, assessment, file } = pending;
  if (reading.kind === 'other' && scored)
    return scoreAsNewAssessment(change, assessment, reading, scored, use === 'score_instead');
  await mergeIntoDraft(change, pending);
  if (reading.kind === 'other') return loadAssessment(change.db, assessment.id);

  await change.db.deleteFrom('mailed_parts').where('file_id', '=', file.id).execute();
  const { attestation, replacedVersion, held } = reading;
  const changed = pending.merges.filter(({ before, after }) => before !== after);
  if (held.length > 0) await storeUploadedParts(change.db, assessment.id, nameOfDownload(held), changed);
  const unmarked = await takeStep(change, assessment, 'answer', {
    complete_sections: toJson([]),
    answered_version: replacedVersion ?? assessment.answered_version,
  });
  if (use !== 'submit') return unmarked;
  return submitRevision(change, unmarked, 'upload', attestation, {
    answers: answersToSubmit(pending),
    fileVersion: replacedVersion,
  });
}

export const acceptUpload = action({
  name: 'upload.accept',
  summary: 'Puts an upload to one of the uses that its preview lists. It gives the assessment that holds the answers.',
  who: ['procurement'],
  input: {
    ...uploadTarget,
    use: choice('what to do with the file', USES),
    digest: id('the `digest` that the preview of the upload gives'),
    same_service: z.boolean('Say true or false.').default(false),
    again: z
      .boolean('Say true or false.')
      .default(false)
      .describe('Accepts a file although its preview lists `repeats`.'),
    choose: z
      .record(id('a question'), choice('which answer to save', SIDES))
      .default({})
      .describe('By question id, for the changes that have `in_file`. The others go as the preview says.'),
  },
  output: assessmentSummary,
  async prepare(reader, { use, assessment_id, upload_id }) {
    if (use !== 'score_beside' && use !== 'score_instead') return undefined;
    const { reading } = await loadPendingUpload(reader, { assessment_id, upload_id });
    return reading.kind === 'other' ? scoreReading(reader, reading) : undefined;
  },
  async run(change, { use, digest, same_service, again, choose, ...wanted }, scored) {
    const { db, now, today } = change;
    const pending = await loadPendingUpload(change, wanted);
    const { file, uses, assessment: own } = pending;
    if (digest !== pending.digest)
      conflict('The answers were changed while you were checking the file. Check it again.');
    if (!uses.includes(use)) invalid('use', `This file cannot be used in that way. Choose from: ${uses.join(', ')}.`);
    if (pending.namesDiffer && !same_service) {
      invalid(
        'same_service',
        `The file names another vendor or service. Confirm that it is about ${own.service} from ${own.vendor}.`,
      );
    }
    const [repeat] = again ? [] : await findRepeats(db, pending);
    if (repeat) {
      const where = `on ${repeat.accepted_at.slice(0, 10)}, for ${repeat.service} from ${repeat.vendor}`;
      invalid(
        'again',
        `This file was accepted already, ${where}. Discard it, or confirm that you want it a second time.`,
      );
    }
    const assessment = await applyUpload(
      change,
      { ...pending, merges: withChoices(pending.merges, choose) },
      use,
      scored,
    );
    await db
      .updateTable('mailed_files')
      .set({
        assessment_id: assessment.id,
        reading: null,
        accepted_at: now,
        answers_digest: answersDigestOf(pending.reading),
      })
      .where('id', '=', file.id)
      .execute();
    await db.deleteFrom('waiting_files').where('upload_id', '=', file.id).execute();
    await change.record('upload.accepted', { assessment }, { upload: file.id, sha256: file.sha256, use });
    return summariseAssessment(assessment, today);
  },
  cleanUp: ({ store }) => removeUnusedFiles(store),
});

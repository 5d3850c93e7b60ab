import { join } from 'node:path';
import { newId, toJson } from '../../../src/store/values.js';
import { approve } from '../../../src/workflow/approval/approve.js';
import { loadAssessment, updateAssessment } from '../../../src/workflow/assessments/assessment.js';
import { downloadReport } from '../../../src/workflow/reports/downloads.js';
import { rescore } from '../../../src/workflow/results/rescore.js';
import { bankWith } from '../../support/banks.js';
import { folderWith } from '../../support/files.js';

export const SMALL = bankWith(
  [{ id: 'isolated' }, { id: 'wiped' }, { id: 'keeps_nothing' }, { id: 'reads_prompts' }],
  `section main weight 100
score isolated: yes = 10, no = 0
score wiped weight 9: yes = 10, no = 0
knockout shared "Customers are not isolated"
  when isolated is no
contradiction reads "Keeps nothing, yet reads prompts"
  when keeps_nothing is yes and reads_prompts is yes`,
);
export const GOOD = { isolated: 'yes', wiped: 'yes', keeps_nothing: 'no', reads_prompts: 'no' };

/** Enters decisions as a review file holds them, and leaves the assessment ready for approval. */
export function review(w, analyst, assessmentId, decisions = []) {
  return w.change(async (change) => {
    const { db, now } = change;
    const assessment = await loadAssessment(db, assessmentId);
    const earlier = await db.selectFrom('decisions').select('id').where('assessment_id', '=', assessmentId).execute();
    for (const [index, { by: _name, ...decision }] of decisions.entries()) {
      await db
        .insertInto('decisions')
        .values({
          id: newId(),
          assessment_id: assessmentId,
          number: earlier.length + index + 1,
          revision: assessment.revision,
          person_id: analyst.id,
          created_at: now,
          decision: toJson({ reason: 'Because.', ...decision }),
        })
        .execute();
    }
    await change.record('assessment.reviewed', { assessment }, { revision: assessment.revision });
    await rescore(change, await updateAssessment(change, assessment, { status: 'reviewed' }));
  }, analyst.actor);
}

/** An analyst and a compliance officer, and short ways to do what most of these tests begin with. */
export async function office(w) {
  const analyst = await w.user('analyst');
  const officer = await w.user('compliance');
  const versionOf = async (id) => (await loadAssessment(w.db, id)).version;

  async function ready({ decisions, by = analyst, answers, ...wanted } = {}) {
    const small = { bank: SMALL, context: wanted.context ?? {}, answers: { ...GOOD, ...answers } };
    const seeded = await w.seed({ ...wanted, ...(wanted.example ? { answers } : small) });
    await review(w, by, seeded.id, decisions ?? seeded.review?.decisions);
    return seeded;
  }

  async function decide({ id }, input = {}, by = officer) {
    const usual =
      input.decision === 'rejected' ? { reason: 'Too risky.' } : { decision: 'approved', expiry: '2027-12-20' };
    return by.do(approve, { assessment_id: id, version: await versionOf(id), ...usual, ...input });
  }

  const bytesOf = async (report, file = 'pdf') =>
    Buffer.from((await officer.do(downloadReport, { report_id: report.id, file })).bytes);
  const saved = async (report, file) => join(folderWith({ file: await bytesOf(report, file) }), 'file');
  return { w, analyst, officer, ready, decide, versionOf, bytesOf, saved };
}

/** Someone whose actions wait for `meanwhile` just before their transaction: an approval, once its PDF is made. */
export function heldUp({ workspace }, { actor }, meanwhile) {
  const write = (work) => meanwhile().then(() => workspace.store.write(work));
  const slow = { ...workspace, store: { ...workspace.store, write } };
  return { do: (operation, input) => operation.perform(slow, actor, input) };
}

export const refused = (attempt) =>
  attempt.then(
    () => Promise.reject(new Error('It was accepted')),
    (error) => (error.name === 'Refusal' ? error : Promise.reject(error)),
  );

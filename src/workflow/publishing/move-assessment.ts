import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { findVersionTaken, versionNamed } from '../../bank/versions.js';
import { fromJson, toJson } from '../../store/values.js';
import {
  type Assessment,
  type AssessmentChanges,
  checkVersion,
  loadAssessment,
  versionInput,
} from '../assessments/assessment.js';
import { entriesIn, loadDraft } from '../assessments/draft.js';
import { takeStep } from '../assessments/lifecycle.js';
import { answersOnForm, draftProgress } from '../assessments/progress.js';
import { loadOpenReturn } from '../assessments/returns.js';
import { loadResult } from '../assessments/stored-result.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { id } from '../kernel/fields.js';
import { conflict } from '../kernel/refusal.js';
import { rescore } from '../results/rescore.js';
import { findNewerBank, newOpenQuestions, whyUnmovable } from './newer-version.js';

/** A revision never changes, so the same submission is stored again, and the earlier one keeps its bank and result. */
export async function copyRevision(
  { db, now }: Change,
  { id: assessmentId, revision }: Assessment,
  bank: Bank,
): Promise<void> {
  const revisions = db.selectFrom('revisions').selectAll().where('assessment_id', '=', assessmentId);
  const row = await revisions.where('number', '=', revision).executeTakeFirstOrThrow();
  await db
    .insertInto('revisions')
    .values({ ...row, number: revision + 1, bank_digest: bank.digest, moved_at: now })
    .execute();
}

/** The respondent goes on answering those of the returned questions that the newer version has. */
async function checkReturnSurvives({ db }: Change, { id: assessmentId }: Assessment, inScope: readonly string[]) {
  const { questions } = await loadOpenReturn(db, assessmentId);
  if (!questions.some((question) => inScope.includes(question))) {
    conflict('The newer version has none of the questions that were returned. Take the return back first.');
  }
}

/** Scores the submitted answers with the newer version, and marks its new questions for the next return. */
async function moveResult(change: Change, before: Assessment, bank: Bank, changes: AssessmentChanges) {
  const { db } = change;
  const { id: assessment_id, revision } = before;

  await copyRevision(change, before, bank);
  const assessment = await rescore(
    change,
    await takeStep(change, before, 'move_bank', { ...changes, revision: revision + 1 }),
  );
  const marked = newOpenQuestions(
    await loadResult(db, assessment_id, revision),
    await loadResult(db, assessment_id, revision + 1),
  );
  for (const question_id of marked) {
    await db
      .insertInto('return_marks')
      .values({ assessment_id, question_id })
      .onConflict((clash) => clash.doNothing())
      .execute();
  }
  return { assessment, marked };
}

export const moveAssessment = action({
  name: 'assessment.move',
  summary:
    'Moves an undecided assessment to the newest version of its bank, or to your policy on it, with its answers, evidence and review.',
  who: ['procurement', 'analyst'],
  input: {
    assessment_id: id('an assessment'),
    version: versionInput.optional(),
    bank_version: id('a version').optional().describe('If given, and the newest version is another, nothing is moved.'),
  },
  output: z.object({
    assessment: assessmentSummary,
    marked: z.array(z.string()).describe('The new questions, which are open and marked for the next return.'),
  }),
  async run(change, { assessment_id, version, bank_version }) {
    const { db, today } = change;
    const before = await loadAssessment(db, assessment_id);
    const { own, newer: bank } =
      (await findNewerBank(db, before)) ?? conflict('There is no newer version of its question bank.');
    const obstacle = whyUnmovable(before, own, bank);
    if (obstacle) conflict(obstacle);
    if (version !== undefined) checkVersion(before, version);
    if (bank_version !== undefined && bank_version !== bank.version) {
      conflict(`The newest version is ${bank.version}. Nothing was moved: look at what that version would change.`);
    }

    const draft = entriesIn(await loadDraft(db, assessment_id));
    const answers = answersOnForm(bank, { context: fromJson(before.context), basis: before.basis }, draft, today);
    const hasAnswers = before.revision > 0 || Object.keys(draft).length > 0;
    const earliest = before.answered_version ?? (hasAnswers ? own.version : null);
    const answered = earliest === null ? undefined : findVersionTaken(bank, versionNamed(own, earliest));
    const changes = {
      bank_digest: bank.digest,
      answered_version: answered?.isReplaced ? answered.name : null,
      complete_sections: toJson([]),
    };
    const versions = { from: own.version, to: bank.version, ...(bank.id !== own.id && { policy: bank.id }) };
    await change.record('assessment.moved', { assessment: before }, { ...versions, bank: bank.digest });
    if (before.status === 'returned')
      await checkReturnSurvives(
        change,
        before,
        answers.questions.map((question) => question.id),
      );
    const { assessment, marked } =
      before.revision > 0
        ? await moveResult(change, before, bank, changes)
        : {
            assessment: await takeStep(change, before, 'move_bank', { ...changes, ...draftProgress(answers) }),
            marked: [],
          };
    return { assessment: summariseAssessment(assessment, today), marked };
  },
});

import { dropMail, selectUnclaimed } from '../../mail/claim.js';
import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import { activeInvitations, mailInvited, moveDeadline } from '../assessments/invitations.js';
import { ANSWERING, checkStep, takeStep } from '../assessments/lifecycle.js';
import { assessmentSummary, summariseAssessment } from '../assessments/summary.js';
import { action } from '../kernel/action.js';
import type { Change } from '../kernel/change.js';
import { day, id, text } from '../kernel/fields.js';
import { conflict, invalid } from '../kernel/refusal.js';
import { latestReport } from '../reports/reports.js';
import { checkDeadline } from './recipients.js';

export const changeDeadline = action({
  name: 'assessment.move_deadline',
  summary: 'Moves the deadline, and tells those who were invited. Reminders follow the new one.',
  who: ['procurement'],
  input: { assessment_id: id('an assessment'), deadline: day('the deadline') },
  output: assessmentSummary,
  async run(change, { assessment_id, deadline }) {
    const { db, today } = change;
    const before = await loadAssessment(db, assessment_id);
    checkStep(before, 'move_deadline');
    checkDeadline(deadline, today);
    if (deadline === before.deadline) invalid('deadline', 'That is the deadline already. Enter another day.');
    const assessment = await moveDeadline(change, before, deadline);
    for (const invitation of await activeInvitations(db, assessment_id)) {
      await mailInvited(change, assessment, invitation, { template: 'deadline' });
    }
    await change.record('assessment.deadline_moved', { assessment }, { from: before.deadline, to: deadline });
    return summariseAssessment(assessment, today);
  },
});

/** Those who were asked to answer are told, but not why. Returns the assessment as it now is. */
export async function cancel(change: Change, assessment: Assessment, reason: string): Promise<Assessment> {
  const { db, now, actor } = change;
  const { id: assessmentId, vendor, service, bank_title: bank, status } = assessment;
  checkStep(assessment, 'cancel');
  if (await latestReport(db, assessmentId))
    conflict('This assessment has a sealed report, so only compliance can end it.');
  if (ANSWERING.includes(status)) {
    for (const mail of await selectUnclaimed(db, now).where('assessment_id', '=', assessmentId).execute()) {
      await dropMail(db, mail.id, 'The assessment was cancelled before it went.');
    }
    for (const { person_id: to } of await activeInvitations(db, assessmentId)) {
      await change.mail({
        template: 'withdrawn',
        to,
        from: actor.personId,
        assessmentId,
        data: { vendor, service, bank },
      });
    }
  }
  await change.record('assessment.cancelled', { assessment }, { was: status });
  const version = assessment.version + 1;
  return takeStep(change, assessment, 'cancel', { closed_at: now, cancel_reason: reason, version });
}

export const cancelAssessment = action({
  name: 'assessment.cancel',
  summary: 'Cancels an assessment that has not been decided. Its answers are kept, and can no longer be changed.',
  who: ['procurement'],
  input: { assessment_id: id('an assessment'), reason: text('the reason', 2000) },
  output: assessmentSummary,
  run: async (change, { assessment_id, reason }) =>
    summariseAssessment(await cancel(change, await loadAssessment(change.db, assessment_id), reason), change.today),
});

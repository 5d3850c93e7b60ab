import { z } from 'zod';
import { type Day, daysAfter } from '../../base/dates.js';
import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import { mailInvited } from '../assessments/invitations.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { action } from '../kernel/action.js';
import { SYSTEM } from '../kernel/actor.js';
import { type ReadContext, readContextFor } from '../kernel/change.js';
import type { Job } from '../kernel/workspace.js';
import { reminderSettings } from './settings.js';

/** Reminders go out in batches, so that a morning's worth does not keep other writes waiting. */
const BATCH = 25;

type Schedule = Awaited<ReturnType<typeof reminderSettings.read>>;

/** The days on which reminders fall due, in order. */
export const reminderDays = ({ days_before, days_after }: Schedule, deadline: Day): Day[] =>
  [...days_before.map((days) => -days), ...days_after].map((days) => daysAfter(deadline, days)).sort();

export const reminderData = ({ deadline, status, asked, done }: Assessment, today: Day) => ({
  isLate: deadline !== null && deadline < today,
  isReturned: status === 'returned',
  progress: status === 'in_progress' ? { asked, done } : undefined,
});

/** Invitations for which a reminder has fallen due since their last mail. Several that were missed make one. */
async function dueInvitations({ db, now, today }: ReadContext, among?: readonly string[]) {
  const schedule = await reminderSettings.read(db);
  const rows = await db
    .selectFrom('assessments')
    .innerJoin('invitations', 'invitations.assessment_id', 'assessments.id')
    .select(['invitations.id', 'person_id', 'assessment_id', 'mailed_on', 'deadline'])
    .where('status', 'in', ANSWERING)
    .where('deadline', '<=', daysAfter(today, Math.max(0, ...schedule.days_before)))
    .where('revoked_at', 'is', null)
    .where('expires_at', '>', now)
    .where('mailed_on', '<', today)
    .$if(among !== undefined, (all) => all.where('invitations.id', 'in', among ?? []))
    .execute();
  return rows.filter(({ deadline, mailed_on }) =>
    reminderDays(schedule, deadline ?? today).some((day) => day > (mailed_on ?? today) && day <= today),
  );
}

/** Checks again inside the transaction which are due, because another server may have sent them meanwhile. */
const sendReminders = action({
  name: 'reminders.send',
  summary: 'Mails those of some reminders that are still due.',
  who: [],
  input: { invitation_ids: z.array(z.string()) },
  async run(change, { invitation_ids }) {
    for (const invitation of await dueInvitations(change, invitation_ids)) {
      const assessment = await loadAssessment(change.db, invitation.assessment_id);
      const data = reminderData(assessment, change.today);
      await mailInvited(change, assessment, invitation, { template: 'reminder', data });
      await change.record('invitation.reminded', { assessment }, { invitation: invitation.id });
    }
  },
});

export const reminders: Job = {
  name: 'reminders',
  async run(workspace) {
    if (!workspace.mailServer) return;
    const ids = (await dueInvitations(readContextFor(workspace, SYSTEM))).map(({ id }) => id);
    for (let from = 0; from < ids.length; from += BATCH) {
      await sendReminders.perform(workspace, SYSTEM, { invitation_ids: ids.slice(from, from + BATCH) });
    }
  },
};

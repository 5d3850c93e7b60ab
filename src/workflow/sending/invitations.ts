import { z } from 'zod';
import { issueLink } from '../../store/links.js';
import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import { activeInvitations, invite, mailInvited, revokeInvitation } from '../assessments/invitations.js';
import { ANSWERING, allowsStep, checkStep, takeStep, WITH_STAFF } from '../assessments/lifecycle.js';
import { action } from '../kernel/action.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { done, id } from '../kernel/fields.js';
import { emailKey, peopleAmong, personOf, personOutput } from '../kernel/people.js';
import { conflict, invalid, notFound } from '../kernel/refusal.js';
import { findOrAddRecipient, type Recipient, recipientInput } from './recipients.js';
import { reminderData } from './reminders.js';

const target = { assessment_id: id('an assessment'), invitation_id: id('an invitation') };
const invited = z.object({ invitation_id: z.string(), mail_server: z.boolean() });

async function loadInvitation({ db }: ReadContext, wanted: { assessment_id: string; invitation_id: string }) {
  const assessment = await loadAssessment(db, wanted.assessment_id);
  const invitation = (await activeInvitations(db, assessment.id)).find((each) => each.id === wanted.invitation_id);
  return { assessment, invitation: invitation ?? notFound('invitation') };
}

function checkUnexpired({ expires_at }: { expires_at: string }, now: string): void {
  if (expires_at <= now) conflict('This invitation has expired. Move the deadline, or replace the contact.');
}

function checkSendable(assessment: Assessment, today: string): void {
  if (assessment.basis !== 'vendor') conflict('Staff fill in a desk assessment, so it is not sent to anybody.');
  // After a submission, questions may still be returned, and somebody must be there to get them.
  checkStep(assessment, 'invite');
  if (assessment.status === 'draft' && assessment.deadline !== null && assessment.deadline < today) {
    conflict('The deadline has passed. Move it before you send this.');
  }
}

async function inviteRecipient(change: Change, assessment: Assessment, recipient: Recipient) {
  const { db, today, workspace } = change;
  const { status, deadline } = assessment;
  checkSendable(assessment, today);
  const personId = await findOrAddRecipient(change, assessment, recipient);
  const holders = (await activeInvitations(db, assessment.id)).map(({ person_id }) => person_id);
  const person = await peopleAmong(db, [personId, ...holders]);
  const addressOf = (each: string) => emailKey(person(each)?.email ?? '');
  if (holders.some((each) => addressOf(each) === addressOf(personId))) {
    invalid(recipient.email ? 'email' : 'contact_id', `${person(personId)?.name} already has a link.`);
  }
  const isSubmitted = WITH_STAFF.includes(status);
  const invitation_id = await invite(change, assessment, personId, isSubmitted ? 'new-contact' : 'invitation');
  if (status === 'draft') await change.record('assessment.sent', { assessment }, { deadline });
  return { invitation_id, mail_server: workspace.mailServer !== undefined };
}

export const addInvitation = action({
  name: 'invitation.add',
  summary: 'Sends an assessment to a contact, or to one more.',
  who: ['procurement'],
  input: { assessment_id: id('an assessment'), ...recipientInput },
  output: invited,
  run: async (change, { assessment_id, ...recipient }) =>
    inviteRecipient(change, await loadAssessment(change.db, assessment_id), recipient),
});

export const replaceInvitation = action({
  name: 'invitation.replace',
  summary: 'Replaces a contact. Their links die, as do those that they passed on. The answers so far stay.',
  who: ['procurement'],
  input: { ...target, ...recipientInput },
  output: invited,
  async run(change, { assessment_id, invitation_id, ...recipient }) {
    const { assessment } = await loadInvitation(change, { assessment_id, invitation_id });
    await revokeInvitation(change, assessment, invitation_id);
    const hasOpened = (await activeInvitations(change.db, assessment_id)).some(({ opened_at }) => opened_at);
    const isUnopenedAgain = allowsStep(assessment, 'forget_opening') && !hasOpened;
    const current = isUnopenedAgain
      ? await takeStep(change, assessment, 'forget_opening', { opened_at: null })
      : assessment;
    return inviteRecipient(change, current, recipient);
  },
});

export const endInvitation = action({
  name: 'invitation.revoke',
  summary: "Ends one person's links, and those that they passed on.",
  who: ['procurement'],
  input: target,
  output: done,
  async run(change, wanted) {
    const { assessment, invitation } = await loadInvitation(change, wanted);
    await revokeInvitation(change, assessment, invitation.id);
    if (ANSWERING.includes(assessment.status) && (await activeInvitations(change.db, assessment.id)).length === 0) {
      conflict('Nobody would be left to answer. Replace this contact, or cancel the assessment.');
    }
    return {};
  },
});

export const remindNow = action({
  name: 'invitation.remind',
  summary: 'Mails a reminder now, with a new link.',
  who: ['procurement'],
  input: target,
  output: done,
  async run(change, wanted) {
    const { assessment, invitation } = await loadInvitation(change, wanted);
    checkStep(assessment, 'remind');
    checkUnexpired(invitation, change.now);
    if (!change.workspace.mailServer) conflict('No mail server is set up. Copy the link, and send it yourself.');
    await mailInvited(change, assessment, invitation, {
      template: 'reminder',
      data: reminderData(assessment, change.today),
    });
    await change.record('invitation.reminded', { assessment }, { invitation: invitation.id });
    return {};
  },
});

export const linkOutput = z.object({ link: z.string(), person: personOutput.nullable() });

/** Issues a new link for an invitation, and records who took it. */
export async function copyLink(change: Change, wanted: { assessment_id: string; invitation_id: string }) {
  const { db, now, workspace } = change;
  const { assessment, invitation } = await loadInvitation(change, wanted);
  checkUnexpired(invitation, now);
  const path = await issueLink(db, { kind: 'invitation', invitationId: invitation.id }, now);
  await change.record('invitation.link_copied', { assessment }, { invitation: invitation.id });
  return { link: workspace.baseUrl + path, person: await personOf(db, invitation.person_id) };
}

export const makeLink = action({
  name: 'invitation.link',
  summary: 'Gives a new link for an invitation, to pass on by hand. Earlier links keep working.',
  who: ['procurement'],
  hasSecret: true,
  input: target,
  output: linkOutput,
  run: copyLink,
});

export const markSent = action({
  name: 'assessment.mark_sent',
  summary: 'Notes that the form went out by other means, so that the board follows its deadline.',
  who: ['procurement'],
  input: { assessment_id: id('an assessment') },
  output: done,
  async run(change, { assessment_id }) {
    const assessment = await loadAssessment(change.db, assessment_id);
    await takeStep(change, assessment, 'mark_sent', { sent_at: change.now });
    await change.record('assessment.sent', { assessment }, { deadline: assessment.deadline, by_hand: true });
    return {};
  },
});

import { dropMail } from '../../mail/claim.js';
import { action } from '../kernel/action.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { done, id } from '../kernel/fields.js';
import { conflict, notFound } from '../kernel/refusal.js';
import { MAIL_ROLES, visibleMail } from './list.js';

function checkServer({ workspace }: ReadContext): void {
  if (!workspace.mailServer) conflict('No mail server is set up. Whoever runs this server must set SMTP_URL.');
}

/** A mail that waits or has failed, and that no server is sending. */
async function unsentMail(change: Change, mailId: string) {
  const mails = visibleMail(change).select(['state', 'claimed_until', 'assessment_id']).where('id', '=', mailId);
  const { state, claimed_until, assessment_id } = (await mails.executeTakeFirst()) ?? notFound('mail');
  if (state === 'sent') conflict('This mail has been sent.');
  if (state !== 'queued' && state !== 'failed') conflict('This mail is no longer waiting to be sent.');
  if (claimed_until !== null && claimed_until > change.now) conflict('This mail is being sent just now.');
  const assessments = change.db.selectFrom('assessments').select(['id', 'vendor_id']).where('id', '=', assessment_id);
  return { assessment: await assessments.executeTakeFirst() };
}

export const retryMail = action({
  name: 'mail.retry',
  summary: "Tries a mail that waits or has failed again now, at its recipient's present address.",
  who: MAIL_ROLES,
  input: { mail_id: id('a mail') },
  output: done,
  async run(change, { mail_id }) {
    checkServer(change);
    const subject = await unsentMail(change, mail_id);
    const due = { state: 'queued', due_at: change.now, error: null } as const;
    await change.db.updateTable('outbox').set(due).where('id', '=', mail_id).execute();
    await change.record('mail.retried', subject, { mail: mail_id });
    return {};
  },
});

export const giveUpMail = action({
  name: 'mail.give_up',
  summary: 'Gives up a mail that waits or has failed, so that it is never sent.',
  who: MAIL_ROLES,
  input: { mail_id: id('a mail') },
  output: done,
  async run(change, { mail_id }) {
    const subject = await unsentMail(change, mail_id);
    await dropMail(change.db, mail_id, 'Staff gave it up.');
    await change.record('mail.given_up', subject, { mail: mail_id });
    return {};
  },
});

export const sendTestMail = action({
  name: 'mail.test',
  summary: 'Sends a mail to whoever asks, to try the mail server.',
  who: ['admin'],
  input: {},
  output: done,
  async run(change) {
    checkServer(change);
    await change.mail({ template: 'test', to: change.actor.personId ?? conflict('Only a person can be sent a mail.') });
    await change.record('mail.tested');
    return {};
  },
});

import { z } from 'zod';
import type { Db } from '../../store/store.js';
import { MAIL_STATES } from '../../store/tables/outbox.js';
import { fromJson } from '../../store/values.js';

export const mailOutput = z.object({ state: z.enum(MAIL_STATES), at: z.string(), error: z.string().nullable() });
type LastMail = z.output<typeof mailOutput>;

export const unreachedOutput = z.boolean().describe('No link has been opened, and no mail is known to have gone out.');

/** The invitations to these assessments that have not been revoked, oldest first, each with its latest mail. */
export async function invitationsWithMail(db: Db, assessmentIds: readonly string[]) {
  if (assessmentIds.length === 0) return [];
  const invitations = await db
    .selectFrom('invitations')
    .selectAll()
    .where('assessment_id', 'in', assessmentIds)
    .where('revoked_at', 'is', null)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
  const mails = await db
    .selectFrom('outbox')
    .select(['link', 'state', 'error', 'created_at', 'sent_at'])
    .where('assessment_id', 'in', assessmentIds)
    .orderBy('created_at')
    .execute();
  const lastMails = new Map<string, LastMail>();
  for (const { link, state, error, created_at, sent_at } of mails) {
    const target = link ? fromJson(link) : undefined;
    if (target?.kind === 'invitation') lastMails.set(target.invitationId, { state, error, at: sent_at ?? created_at });
  }
  return invitations.map((invitation) => ({ ...invitation, last_mail: lastMails.get(invitation.id) ?? null }));
}

/** A mail that only waits for its first attempt has not failed. */
const hasFailed = (mail: LastMail | null): boolean =>
  mail !== null && (mail.state === 'no_server' || (mail.state !== 'sent' && mail.error !== null));

/** Whether nobody who was invited to an assessment has opened a link, and every mail to them has failed. */
export const isUnreached = (
  invitations: readonly { opened_at: string | null; last_mail: LastMail | null }[],
): boolean =>
  invitations.length > 0 && invitations.every(({ opened_at, last_mail }) => !opened_at && hasFailed(last_mail));

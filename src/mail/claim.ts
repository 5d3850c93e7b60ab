import { issueLink } from '../store/links.js';
import type { Db } from '../store/store.js';
import type { LinkTarget } from '../store/tables/assessments.js';
import { after, fromJson, MINUTE, type Timestamp } from '../store/values.js';

/** A claim outlasts any attempt to send. If the claiming server dies, another takes the mail after this long. */
const CLAIM_DURATION = 10 * MINUTE;

/** The ids of the mails that wait, and that no server is sending. */
export const selectUnclaimed = (db: Db, now: Timestamp) =>
  db
    .selectFrom('outbox')
    .select('id')
    .where('state', '=', 'queued')
    .where((mail) => mail.or([mail('claimed_until', 'is', null), mail('claimed_until', '<=', now)]));

export const selectDue = (db: Db, now: Timestamp) => selectUnclaimed(db, now).where('due_at', '<=', now);

const personIn = (db: Db, id: string | null) =>
  db.selectFrom('people').select(['name', 'email']).where('id', '=', id).executeTakeFirst();

async function reasonToDrop(
  db: Db,
  to: string,
  target: LinkTarget | undefined,
  now: Timestamp,
): Promise<string | undefined> {
  const disabled = db.selectFrom('users').select('id').where('id', '=', to).where('disabled_at', 'is not', null);
  if (await disabled.executeTakeFirst()) return 'The user was disabled before it went.';
  if (target?.kind !== 'invitation') return undefined;
  const invitation = await db
    .selectFrom('invitations')
    .selectAll()
    .where('id', '=', target.invitationId)
    .executeTakeFirst();
  if (!invitation || invitation.revoked_at !== null) return 'The invitation was revoked before it went.';
  return invitation.expires_at <= now ? 'The invitation expired before it went.' : undefined;
}

export async function dropMail(db: Db, id: string, reason: string): Promise<void> {
  const dropped = { state: 'dropped', error: reason, is_held: 0, attachment: null } as const;
  await db.updateTable('outbox').set(dropped).where('id', '=', id).execute();
}

/** Takes the next mail that is due, and issues its link. Call it inside a write. */
export async function claimNext(db: Db, now: Timestamp) {
  for (;;) {
    // The least tried goes first, so that a mail on which the server hangs cannot keep the others back.
    const next = selectDue(db, now).orderBy('attempts').orderBy('created_at').limit(1);
    const mail = await db.selectFrom('outbox').selectAll().where('id', '=', next).executeTakeFirst();
    if (!mail) return undefined;
    const target = mail.link ? fromJson(mail.link) : undefined;
    const to = await personIn(db, mail.to_id);
    const useless = await reasonToDrop(db, mail.to_id, target, now);
    if (useless || !to?.email) {
      await dropMail(db, mail.id, useless ?? 'The recipient has no address.');
      continue;
    }
    const claim = { claimed_until: after(now, CLAIM_DURATION), attempts: mail.attempts + 1 };
    await db.updateTable('outbox').set(claim).where('id', '=', mail.id).execute();
    return {
      ...mail,
      ...claim,
      to: { name: to.name, email: to.email },
      from: await personIn(db, mail.from_id),
      path: target && (await issueLink(db, target, now)),
    };
  }
}

export type Claimed = NonNullable<Awaited<ReturnType<typeof claimNext>>>;

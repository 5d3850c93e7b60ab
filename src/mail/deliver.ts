import { createTransport } from 'nodemailer';
import { issueLink } from '../store/links.js';
import type { Db, Store } from '../store/store.js';
import type { Tables } from '../store/tables.js';
import { after, fromJson, HOUR, MINUTE, type Moment } from '../store/values.js';
import { composeMail } from './compose.js';

export interface MailServer {
  readonly url: string;
  readonly from: string;
}

interface Post {
  readonly store: Store;
  readonly baseUrl: string;
  now(): Moment;
}

/** Other servers leave a claimed mail alone for this long. */
const CLAIM = 10 * MINUTE;

const personIn = (db: Db, id: string | null) =>
  db.selectFrom('people').select(['name', 'email']).where('id', '=', id).executeTakeFirst();

function claimNext({ store, baseUrl, now }: Post) {
  return store.write(async (db) => {
    const mail = await db
      .selectFrom('outbox')
      .selectAll()
      .where('state', '=', 'queued')
      .where('due_at', '<=', now())
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
    if (!mail) return undefined;
    const claim = { due_at: after(now(), CLAIM), attempts: mail.attempts + 1 };
    await db.updateTable('outbox').set(claim).where('id', '=', mail.id).execute();
    const link = mail.link ? baseUrl + (await issueLink(db, fromJson(mail.link), now())) : undefined;
    return { mail, link, to: await personIn(db, mail.to_id), from: await personIn(db, mail.from_id) };
  });
}

/** Sends every mail that is due. */
export async function deliverMail(post: Post, server: MailServer): Promise<void> {
  for (let next = await claimNext(post); next; next = await claimNext(post)) {
    const { mail, link, to, from } = next;
    const settle = (changes: Partial<Tables['outbox']>) =>
      post.store.write((db) => db.updateTable('outbox').set(changes).where('id', '=', mail.id).execute());
    if (!to?.email) {
      await settle({ state: 'dropped', attachment: null });
      continue;
    }
    try {
      await createTransport(server.url).sendMail({
        ...composeMail(mail.template, { ...fromJson(mail.data), to, from, link, baseUrl: post.baseUrl }),
        from: server.from,
        to: { name: to.name, address: to.email },
        replyTo: from?.email ? { name: from.name, address: from.email } : undefined,
        attachments: mail.attachment ? [{ filename: mail.attachment_name ?? '', content: mail.attachment }] : [],
      });
    } catch (error) {
      await settle({ error: String(error), due_at: after(post.now(), Math.min(HOUR, MINUTE * 2 ** mail.attempts)) });
      continue;
    }
    await settle({ state: 'sent', sent_at: post.now(), error: null, attachment: null });
  }
}

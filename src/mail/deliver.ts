import { setTimeout } from 'node:timers/promises';
import type { SendMailOptions } from 'nodemailer';
import type { Logger } from 'pino';
import { withdrawLink } from '../store/links.js';
import type { Db, Store } from '../store/store.js';
import { after, DAY, fromJson, HOUR, MINUTE, type Timestamp } from '../store/values.js';
import { type Claimed, claimNext, due, waiting } from './claim.js';
import { composeMail } from './compose.js';
import { mailHtml } from './html.js';
import { type MailServer, type Setback, send } from './smtp.js';

interface Post {
  readonly store: Store;
  readonly log: Logger;
  readonly baseUrl: string;
  now(): Timestamp;
}

const LONGEST_WAIT = { outage: 10 * MINUTE, deferred: HOUR, refused: 0 };
/** For a mail that the server keeps putting off. One that waits out an outage is never given up. */
const PATIENCE = 5 * DAY;

function messageOf(mail: Claimed, baseUrl: string): SendMailOptions {
  const { to, from, attachment } = mail;
  const data: { organisation?: string } = fromJson(mail.data);
  const link = mail.path && baseUrl + mail.path;
  const { subject, text } = composeMail(mail.template, { ...data, to, from, link, baseUrl });
  return {
    subject,
    text,
    html: mailHtml({ subject, text, baseUrl, organisation: data.organisation }),
    // The same at every attempt, so that a mail program can tell a repeat.
    messageId: `<${mail.id}@${new URL(baseUrl).hostname}>`,
    headers: { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'OOF, AutoReply' },
    to: { name: to.name, address: to.email },
    replyTo: from?.email ? { name: from.name, address: from.email } : undefined,
    attachments: attachment ? [{ filename: mail.attachment_name ?? '', content: attachment }] : [],
  };
}

async function attempt({ baseUrl, log }: Post, server: MailServer, mail: Claimed): Promise<Setback | undefined> {
  try {
    return await send(server, messageOf(mail, baseUrl));
  } catch (err) {
    log.error({ err, mail: mail.id }, 'mail not written');
    return { kind: 'refused', reason: 'It could not be written, through a fault of vendorvet.', mayHaveArrived: false };
  }
}

async function settle(db: Db, mail: Claimed, setback: Setback | undefined, now: Timestamp): Promise<void> {
  const outbox = db.updateTable('outbox');
  const own = outbox.set({ claimed_until: null, is_held: 0 }).where('id', '=', mail.id);
  if (setback?.kind !== 'outage') {
    // The server is answering, so what waited for it can go.
    const held = waiting(db, now).where('is_held', '=', 1);
    await outbox.set({ due_at: now, is_held: 0, error: null }).where('id', 'in', held).execute();
  }
  if (!setback) {
    await own.set({ state: 'sent', sent_at: now, error: null, attachment: null }).execute();
    return;
  }

  const { kind, reason: error, mayHaveArrived } = setback;
  if (mail.path && !mayHaveArrived) await withdrawLink(db, mail.path);
  const due_at = after(now, Math.min(LONGEST_WAIT[kind], MINUTE * 2 ** (mail.attempts - 1)));
  const isOver = kind === 'refused' || (kind === 'deferred' && after(mail.created_at, PATIENCE) <= now);
  await own.set(isOver ? { error, state: 'failed' } : { error }).execute();
  // In an outage, all that is due waits together: each would only fail in the same way.
  const delayed = kind === 'outage' ? outbox.where('id', 'in', due(db, now)) : outbox.where('id', '=', mail.id);
  await delayed.set({ due_at, error, is_held: kind === 'outage' ? 1 : 0 }).execute();
}

/** Waits out an outage of the database while the claim lasts. A mail that went and was not marked would go again. */
async function settleSurely({ store, now }: Post, mail: Claimed, setback: Setback | undefined, signal: AbortSignal) {
  for (;;) {
    try {
      return await store.write((db) => settle(db, mail, setback, now()));
    } catch (error) {
      if (signal.aborted || mail.claimed_until <= now()) throw error;
      await setTimeout(1000);
    }
  }
}

/** Sends every mail that is due, until the mail server fails or `signal` aborts. */
export async function deliverMail(post: Post, server: MailServer, signal: AbortSignal): Promise<void> {
  const { store, log, now } = post;
  // Looking first keeps an idle server from taking the write lock.
  while (!signal.aborted && (await due(store.db, now()).limit(1).executeTakeFirst())) {
    const mail = await store.write((db) => claimNext(db, now()));
    if (!mail) return;
    const setback = await attempt(post, server, mail);
    await settleSurely(post, mail, setback, signal);
    const facts = { mail: mail.id, template: mail.template, attempt: mail.attempts };
    if (setback) log.warn({ ...facts, reason: setback.reason }, 'mail not sent');
    else log.info(facts, 'mail sent');
    if (setback?.kind === 'outage') return;
  }
}

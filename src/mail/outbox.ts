import type { Db } from '../store/store.js';
import type { LinkTarget } from '../store/tables/assessments.js';
import type { MailTemplate } from '../store/tables/outbox.js';
import { newId, type Timestamp, toJson } from '../store/values.js';

export interface Mail {
  readonly template: MailTemplate;
  /** People's ids. Replies go to `from`. */
  readonly to: string;
  readonly from?: string | null;
  readonly assessmentId?: string;
  readonly link?: LinkTarget;
  /** For the template. It must hold nobody's name or address. */
  readonly data?: object;
  /** No second mail with this key is ever queued. */
  readonly idempotencyKey?: string;
  readonly attachment?: { readonly name: string; readonly bytes: Uint8Array };
}

/** Call it inside the write that the mail is about. Returns false if its idempotency key had been used. */
export async function queueMail(db: Db, mail: Mail, now: Timestamp, hasServer: boolean): Promise<boolean> {
  const attachment = hasServer ? mail.attachment : undefined;
  const queued = await db
    .insertInto('outbox')
    .values({
      id: newId(),
      template: mail.template,
      once: mail.idempotencyKey,
      to_id: mail.to,
      from_id: mail.from,
      assessment_id: mail.assessmentId,
      link: mail.link && toJson(mail.link),
      data: toJson(mail.data ?? {}),
      // Without a server the mail is never queued, or setting one up later would send months of stale mail.
      state: hasServer ? 'queued' : 'no_server',
      attempts: 0,
      due_at: now,
      created_at: now,
      attachment_name: attachment?.name,
      attachment: attachment && Buffer.from(attachment.bytes),
    })
    .onConflict((conflict) => conflict.column('once').doNothing())
    .returning('id')
    .executeTakeFirst();
  return queued !== undefined;
}

import type { Generated } from 'kysely';
import type { TemplateIn } from '../../input/templates.js';
import type { Json, Timestamp } from '../values.js';
import type { LinkTarget } from './assessments.js';

/** `no_server`: none was set up when it was written. `dropped`: its link or recipient was gone, or staff gave it up. */
export const MAIL_STATES = ['queued', 'sent', 'failed', 'no_server', 'dropped'] as const;
export type MailState = (typeof MAIL_STATES)[number];

/** The name of a file in templates/mail/. Stored mails hold it, so a template can be neither renamed nor deleted. */
export type MailTemplate = TemplateIn<'mail'>;

export interface OutboxTables {
  /** A mail's text is composed only when it is sent, so this table holds no name, address or secret. */
  outbox: {
    id: string;
    template: MailTemplate;
    /** The mail's idempotency key. */
    once: string | null;
    to_id: string;
    from_id: string | null;
    assessment_id: string | null;
    link: Json<LinkTarget> | null;
    data: Json<object>;
    state: MailState;
    attempts: number;
    due_at: Timestamp;
    /** Why it has not gone, in our own words. */
    error: string | null;
    /** It waits because the mail server is out of order, and through no fault of its own. */
    is_held: Generated<0 | 1>;
    /** A server is sending it, and until then the others leave it alone. */
    claimed_until: Timestamp | null;
    created_at: Timestamp;
    sent_at: Timestamp | null;
    attachment_name: string | null;
    attachment: Buffer | null;
  };
}

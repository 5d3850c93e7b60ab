import type { Json, Moment } from '../values.js';
import type { LinkTarget } from './assessments.js';

/** `no_server`: none was set up when it was written. `dropped`: its link or its recipient was gone before it went. */
export type MailState = 'queued' | 'sent' | 'failed' | 'no_server' | 'dropped';

export interface OutboxTables {
  /** A mail is put into words when it is sent, so no name, address or secret rests here. */
  outbox: {
    id: string;
    template: string;
    once: string | null;
    to_id: string;
    from_id: string | null;
    assessment_id: string | null;
    link: Json<LinkTarget> | null;
    data: Json<object>;
    state: MailState;
    attempts: number;
    due_at: Moment;
    error: string | null;
    created_at: Moment;
    sent_at: Moment | null;
    attachment_name: string | null;
    attachment: Buffer | null;
  };
}

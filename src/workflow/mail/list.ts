import { z } from 'zod';
import { composeMail } from '../../mail/compose.js';
import type { Db } from '../../store/store.js';
import { MAIL_STATES } from '../../store/tables/outbox.js';
import { after, DAY, fromJson } from '../../store/values.js';
import { query } from '../kernel/action.js';
import { may, type Who } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { choice, id } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';
import { peopleAmong, personOutput } from '../kernel/people.js';

export const MAIL_ROLES: Who = ['admin', 'procurement'];

/** Procurement sees the mail about assessments. The rest, such as who was sent a password link, is for admins. */
export function visibleMail({ db, actor }: Pick<ReadContext, 'db' | 'actor'>) {
  return db.selectFrom('outbox').$if(!may(actor, ['admin']), (all) => all.where('assessment_id', 'is not', null));
}

const mailOutput = z.object({
  id: z.string(),
  subject: z.string(),
  to: personOutput.nullable(),
  assessment_id: z.string().nullable(),
  state: z.enum(MAIL_STATES).describe('`no_server`: no mail server was set up when it was written.'),
  attempts: z.int(),
  problem: z.string().nullable().describe('Why it has not gone.'),
  created_at: z.string(),
  next_attempt_at: z.string().nullable(),
  sent_at: z.string().nullable(),
});

export const listMail = query({
  name: 'mail.list',
  summary: 'Lists the mail that has gone, waits or has failed, newest first.',
  who: MAIL_ROLES,
  input: {
    state: choice('a state', MAIL_STATES).optional(),
    assessment_id: id('an assessment').optional(),
    ...paging,
  },
  output: pageOf(mailOutput),
  async run(reader, { state, assessment_id, ...wanted }) {
    let mails = visibleMail(reader)
      .select(['id', 'template', 'data', 'to_id', 'from_id', 'assessment_id', 'state', 'attempts', 'error'])
      .select(['created_at', 'due_at', 'sent_at'])
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc');
    if (state) mails = mails.where('state', '=', state);
    if (assessment_id) mails = mails.where('assessment_id', '=', assessment_id);
    const page = await paginate(mails, wanted);
    const people = page.items.flatMap(({ to_id, from_id }) => [to_id, from_id]);
    const person = await peopleAmong(reader.db, people);
    const items = page.items.map(({ template, data, to_id, from_id, error, due_at, ...mail }) => ({
      ...mail,
      subject: composeMail(template, { ...fromJson(data), to: person(to_id), from: person(from_id) }).subject,
      to: person(to_id),
      problem: error,
      next_attempt_at: mail.state === 'queued' ? due_at : null,
    }));
    return { ...page, items };
  },
});

/** Why all mail waits, if it does. */
export async function currentOutage(db: Db): Promise<string | undefined> {
  const held = db.selectFrom('outbox').select('error').where('state', '=', 'queued').where('is_held', '=', 1);
  return (await held.orderBy('due_at', 'desc').limit(1).executeTakeFirst())?.error ?? undefined;
}

/** How many mails were refused lately, and have been neither tried again nor given up. */
export async function recentFailures(reader: ReadContext): Promise<number> {
  const { total } = await visibleMail(reader)
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .where('state', '=', 'failed')
    .where('due_at', '>', after(reader.now, -14 * DAY))
    .executeTakeFirstOrThrow();
  return total;
}

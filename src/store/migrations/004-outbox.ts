import type { Migration } from './schema.js';

export const outbox: Migration = async (run) => {
  await run(`create table outbox (
    id TEXT primary key, template TEXT not null, once TEXT unique, to_id TEXT not null references people,
    from_id TEXT references people, assessment_id TEXT references assessments on delete cascade, link TEXT,
    data TEXT not null, state TEXT not null, attempts integer not null, due_at TEXT not null, error TEXT,
    is_held integer not null default 0, claimed_until TEXT,
    created_at TEXT not null, sent_at TEXT, attachment_name TEXT, attachment BLOB)`);
  await run('create index outbox_by_state on outbox (state, due_at)');
  await run('create index outbox_by_age on outbox (created_at, id)');
  await run('create index outbox_by_assessment on outbox (assessment_id)');
};

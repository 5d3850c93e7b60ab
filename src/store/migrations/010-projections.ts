import type { Migration } from './schema.js';

export const projections: Migration = async (run) => {
  await run('alter table assessments add column done integer');
  await run('alter table assessments add column bank_key TEXT');
  await run(`create table answered_banks (
    assessment_id TEXT not null references assessments on delete cascade, bank_key TEXT not null,
    primary key (assessment_id, bank_key))`);
  await run('alter table assessments add column may_use_ai integer');
  await run('alter table assessments add column waived_until TEXT');
  await run('create index assessments_by_waiver on assessments (waived_until) where waived_until is not null');
  await run('alter table reports drop column uses_ai');
  await run('create table stale_projections (assessment_id TEXT primary key references assessments on delete cascade)');
  await run('insert into stale_projections select id from assessments');
};

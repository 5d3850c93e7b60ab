import type { Migration } from './schema.js';

// The assessments that were imported before this get their tables as a server starts, since that needs the scorer.
export const confirmedScoring: Migration = async (run) => {
  await run(`create table scoring_tables (
    assessment_id TEXT primary key references assessments on delete cascade, questions TEXT not null,
    version integer not null, edited integer not null, recognised integer not null,
    confirmed_by TEXT references people, confirmed_at TEXT)`);
  await run(`create table known_questionnaires (
    digest TEXT primary key, number integer not null, wordings TEXT not null, questions TEXT not null,
    confirmed_by TEXT references people, confirmed_at TEXT not null)`);
  await run('alter table mailed_files add column answers_digest TEXT');
  await run('create index mailed_files_by_content on mailed_files (sha256)');
  await run('create index mailed_files_by_answers on mailed_files (answers_digest)');
};

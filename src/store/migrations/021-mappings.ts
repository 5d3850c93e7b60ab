import type { Migration } from './schema.js';

export const mappings: Migration = async (run) => {
  await run(`create table waiting_files (
    id TEXT primary key, kind TEXT not null, assessment_id TEXT references assessments on delete cascade,
    name TEXT not null, sha256 TEXT not null, mapping TEXT not null, is_recalled integer not null,
    upload_id TEXT references mailed_files on delete set null, person_id TEXT references people,
    created_at TEXT not null)`);
  await run('alter table files add column waiting_id TEXT references waiting_files on delete set null');
  await run('create index files_by_waiting on files (waiting_id)');
  await run(`create table known_headings (
    kind TEXT not null, digest TEXT not null, mapped TEXT not null, used_at TEXT not null, primary key (kind, digest))`);
};

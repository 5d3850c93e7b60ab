import type { Migration } from './schema.js';

export const people: Migration = async (run) => {
  await run(`create table people (
    id TEXT primary key, name TEXT not null, email TEXT, email_key TEXT, job_title TEXT,
    created_at TEXT not null, erased_at TEXT)`);
  await run('create index people_by_email on people (email_key)');
  await run(`create table users (
    id TEXT primary key references people, roles TEXT not null, password_hash TEXT, oidc_subject TEXT unique,
    created_at TEXT not null, signed_in_at TEXT, disabled_at TEXT)`);
  await run(`create table tokens (
    id TEXT primary key, hash TEXT not null unique, user_id TEXT not null references users, name TEXT not null,
    role TEXT not null, created_at TEXT not null, expires_at TEXT, revoked_at TEXT)`);
  await run('create table settings (name TEXT primary key, value TEXT not null)');
  await run(`create table audit (
    number integer primary key, at TEXT not null, event TEXT not null, actor TEXT not null, person_id TEXT,
    token_id TEXT, vendor_id TEXT, assessment_id TEXT, detail TEXT not null, hash TEXT not null)`);
  await run('create index audit_by_assessment on audit (assessment_id, number)');
  await run('create index audit_by_person on audit (person_id, number)');
  await run('create table repeats (key TEXT primary key, output TEXT not null, expires_at TEXT not null)');
  await run('create table attempts (key TEXT primary key, count integer not null, expires_at TEXT not null)');
};

import type { Migration } from './schema.js';

export const incidents: Migration = async (run) => {
  await run(`create table advisories (
    id TEXT not null, revision integer not null, advisory TEXT not null, person_id TEXT references people,
    created_at TEXT not null, primary key (id, revision))`);
  await run(`create table declarations (
    assessment_id TEXT not null references assessments on delete cascade, revision integer not null,
    day TEXT not null, declared TEXT not null, terms TEXT not null, primary key (assessment_id, revision))`);
  await run(`create table closed_hits (
    advisory_id TEXT not null, service_id TEXT not null references services on delete cascade, basis TEXT not null,
    reason TEXT not null, person_id TEXT references people, closed_at TEXT not null,
    primary key (advisory_id, service_id))`);
  await run(`create table follow_ups (
    assessment_id TEXT primary key references assessments on delete cascade, advisory_id TEXT not null)`);
  await run(`create table cases (
    advisory_id TEXT primary key, version integer not null, time_zone TEXT not null, owner_id TEXT references people,
    saved_by TEXT references people, learned_at TEXT, learned_how TEXT, places TEXT not null, data TEXT not null,
    awareness TEXT, discovery TEXT, determination TEXT)`);
  await run(`create table case_entries (
    advisory_id TEXT not null, number integer not null, kind TEXT not null, person_id TEXT references people,
    day TEXT not null, text TEXT not null, primary key (advisory_id, number))`);
  await run(`create table case_notices (
    advisory_id TEXT not null, duty_id TEXT not null, given TEXT, decided_against TEXT,
    primary key (advisory_id, duty_id))`);
  await run(`create table vendor_notices (
    advisory_id TEXT not null, vendor_id TEXT not null, vendor TEXT not null, promised_hours REAL,
    clock_started TEXT, received TEXT, primary key (advisory_id, vendor_id))`);
  await run('create table duties (id TEXT primary key, duty TEXT not null, place TEXT, created_at TEXT not null)');
};

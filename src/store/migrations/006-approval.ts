import type { Migration } from './schema.js';

const OF_ASSESSMENT = 'assessment_id TEXT not null references assessments on delete cascade';

export const approval: Migration = async (run) => {
  await run(`create table reports (
    id TEXT primary key, ${OF_ASSESSMENT}, number integer not null, revision integer not null, decision TEXT not null,
    conditions TEXT not null, risk_acceptance TEXT, reason TEXT, contract_reference TEXT, expiry TEXT,
    person_id TEXT references people, decided_at TEXT not null, self_reviewed integer not null, uses_ai integer,
    signed integer not null, audit_number integer not null, audit_hash TEXT not null, supersedes TEXT, correction TEXT,
    superseded_by TEXT, reassess_on TEXT, unique (assessment_id, number))`);
  await run('create index reports_by_time on reports (decided_at, id)');
  await run(`create table report_files (
    report_id TEXT not null references reports on delete cascade, kind TEXT not null, sha256 TEXT not null,
    content BLOB not null, primary key (report_id, kind))`);
  await run('create index report_files_by_digest on report_files (sha256)');
  await run(`create table clauses (
    id TEXT primary key, ${OF_ASSESSMENT}, report_id TEXT references reports on delete cascade,
    position integer not null, clause TEXT, title TEXT not null, wording TEXT not null, quoted TEXT not null,
    protection TEXT, status TEXT not null, contract_reference TEXT, note TEXT, person_id TEXT references people,
    updated_at TEXT not null)`);
  await run('create index clauses_by_assessment on clauses (assessment_id, protection)');
  await run('create index clauses_by_report on clauses (report_id)');
  await run('create index audit_by_event on audit (event, number)');
  await run('create index audit_by_vendor on audit (vendor_id, number)');
  await run(`create index waivers on decisions (assessment_id) where decision like '%"action":"waive"%'`);
  await run(`create table reopenings (
    ${OF_ASSESSMENT}, number integer not null, reason TEXT not null, person_id TEXT references people,
    created_at TEXT not null, primary key (assessment_id, number))`);
};

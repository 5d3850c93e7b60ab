import type { Migration } from './schema.js';

const OF_ASSESSMENT = 'assessment_id TEXT not null references assessments on delete cascade';

export const assessments: Migration = async (run) => {
  await run(`create table banks (
    digest TEXT primary key, id TEXT not null, version TEXT not null, title TEXT not null, respondent TEXT not null,
    source TEXT not null, number integer not null unique, published_at TEXT not null,
    published_by TEXT references people, derived integer not null default 0)`);
  await run('create unique index banks_by_version on banks (id, version) where derived = 0');
  await run(`create table assessments (
    id TEXT primary key, vendor_id TEXT not null references vendors on delete cascade,
    service_id TEXT not null references services on delete cascade, bank_digest TEXT references banks,
    basis TEXT not null, status TEXT not null, context TEXT not null, criticality integer not null, tier TEXT,
    reassess_months integer, deadline TEXT, message TEXT, owner_id TEXT references people,
    analyst_id TEXT references people, previous_id TEXT, revision integer not null, version integer not null,
    complete_sections TEXT not null, asked integer not null, answered integer not null, as_of TEXT, score REAL,
    rating TEXT, verdict TEXT, headline TEXT, blockers integer, created_at TEXT not null, sent_at TEXT,
    opened_at TEXT, saved_at TEXT, submitted_at TEXT, closed_at TEXT, cancel_reason TEXT)`);
  await run('create index assessments_by_status on assessments (status, deadline, id)');
  await run('create index assessments_by_submission on assessments (status, submitted_at, id)');
  await run('create index assessments_by_age on assessments (status, created_at, id)');
  await run('create index assessments_by_service on assessments (service_id, created_at)');
  await run('create index assessments_by_vendor on assessments (vendor_id)');
  await run(`create table bank_uploads (
    id TEXT primary key, bank_id TEXT not null, source TEXT not null, warnings TEXT not null,
    replayed integer not null, resume_after TEXT, created_at TEXT not null)`);
  await run(`create table bank_moves (
    upload_id TEXT not null references bank_uploads on delete cascade, ${OF_ASSESSMENT}, move TEXT not null,
    primary key (upload_id, assessment_id))`);
  await run(`create table answers (
    ${OF_ASSESSMENT}, question_id TEXT not null, entry TEXT not null, version integer not null,
    person_id TEXT references people, saved_at TEXT not null, primary key (assessment_id, question_id))`);
  await run(`create table evidence (
    ${OF_ASSESSMENT}, sha256 TEXT not null, size integer not null, scanned integer not null, created_at TEXT not null,
    content BLOB not null, primary key (assessment_id, sha256))`);
  await run(`create table revisions (
    ${OF_ASSESSMENT}, number integer not null, channel TEXT not null, attester_id TEXT references people,
    attested_on TEXT, submitted_by TEXT references people, submitted_at TEXT not null, response TEXT not null,
    primary key (assessment_id, number))`);
  await run(`create table results (
    ${OF_ASSESSMENT}, revision integer not null, result TEXT not null, primary key (assessment_id, revision))`);
  await run(`create table decisions (
    id TEXT primary key, ${OF_ASSESSMENT}, number integer not null, revision integer not null, decision TEXT not null,
    person_id TEXT references people, created_at TEXT not null, withdrawn_at TEXT, withdrawn_by TEXT references people,
    withdrawal_reason TEXT, impact TEXT, unique (assessment_id, number))`);
  await run(`create table clarifications (
    ${OF_ASSESSMENT}, revision integer not null, questions TEXT not null, message TEXT not null,
    person_id TEXT references people, created_at TEXT not null, primary key (assessment_id, revision))`);
  await run(`create table invitations (
    id TEXT primary key, ${OF_ASSESSMENT}, person_id TEXT not null references people,
    invited_by TEXT references people, parent_id TEXT, created_at TEXT not null, expires_at TEXT not null,
    opened_at TEXT, revoked_at TEXT, mailed_on TEXT)`);
  await run('create index invitations_by_assessment on invitations (assessment_id)');
  await run(`create table mailed_files (
    id TEXT primary key, ${OF_ASSESSMENT}, name TEXT not null, sha256 TEXT not null, reading TEXT,
    person_id TEXT references people, created_at TEXT not null, accepted_at TEXT)`);
  await run('create index mailed_files_by_assessment on mailed_files (assessment_id)');
  await run(`create table mailed_parts (
    file_id TEXT not null references mailed_files on delete cascade, sha256 TEXT not null, scanned integer not null,
    content BLOB not null, primary key (file_id, sha256))`);

  const holder = 'user_id TEXT references users, invitation_id TEXT references invitations on delete cascade';
  await run(`create table links (hash TEXT primary key, kind TEXT not null, ${holder}, expires_at TEXT)`);
  await run('create index links_by_invitation on links (invitation_id)');
  await run(`create table sessions (hash TEXT primary key, ${holder}, created_at TEXT not null, seen_at TEXT not null,
    notice TEXT)`);
};

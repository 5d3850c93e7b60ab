import type { Migration } from './schema.js';

const OF_ASSESSMENT = 'assessment_id TEXT not null references assessments on delete cascade';
/** As the queue sorts: the two databases put nulls at opposite ends. */
const DEADLINE = "(coalesce(deadline, '9999'))";

export const review: Migration = async (run) => {
  for (const [name, start] of Object.entries({ queue: 'status', own_queue: 'status, analyst_id' })) {
    await run(`create index ${name}_by_deadline on assessments (${start}, ${DEADLINE}, criticality desc, id)`);
    await run(`create index ${name}_by_criticality on assessments (${start}, criticality desc, ${DEADLINE}, id)`);
  }
  await run(`create table notes (
    id TEXT primary key, ${OF_ASSESSMENT}, question_id TEXT, text TEXT not null, person_id TEXT references people,
    created_at TEXT not null)`);
  await run('create index notes_by_assessment on notes (assessment_id, created_at)');
  await run(`create table return_marks (
    ${OF_ASSESSMENT}, question_id TEXT not null, ask TEXT, primary key (assessment_id, question_id))`);
  await run(`create table findings (
    ${OF_ASSESSMENT}, rule_id TEXT not null, kind TEXT not null, title TEXT not null, severity TEXT,
    gravity integer not null, outcome TEXT not null, waived_until TEXT, owner_id TEXT references people, due TEXT,
    reminded_of TEXT, closed_at TEXT, primary key (assessment_id, rule_id))`);
  await run('create index findings_by_due on findings (due)');
  await run('create index findings_by_owner on findings (owner_id)');
  await run(`create table finding_steps (
    ${OF_ASSESSMENT}, rule_id TEXT not null, number integer not null, step TEXT not null,
    owner_id TEXT references people, due TEXT, note TEXT, person_id TEXT references people, created_at TEXT not null,
    primary key (assessment_id, rule_id, number))`);
};

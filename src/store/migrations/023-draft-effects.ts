import { PostgresAdapter } from 'kysely';
import type { Migration } from './schema.js';

const NOTE_CHANGE = `insert into service_changes
  select service_id, (select coalesce(max(number), 0) + 1 from service_changes), 0
  from assessments where id = new.assessment_id and revision > 0
  on conflict (service_id) do update set number = excluded.number, are_findings_listed = 0;`;

export const draftEffects: Migration = async (run, db) => {
  // A replay is worked out whenever it is asked for.
  await run('drop table bank_moves');
  await run('alter table bank_drafts drop column replayed');
  await run('alter table bank_drafts drop column resume_after');

  // A file that a submission only listed counts from when it arrives, so a replay must hear of it.
  const name = 'note_insert_of_evidence';
  const trigger = `create trigger ${name} after insert on evidence for each row`;
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    const body = `begin ${NOTE_CHANGE} return null; end`;
    await run(`create or replace function ${name}() returns trigger language plpgsql as $$ ${body} $$`);
    await run(`${trigger} execute function ${name}()`);
  } else await run(`${trigger} begin ${NOTE_CHANGE} end`);
};

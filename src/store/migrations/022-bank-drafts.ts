import { sql } from 'kysely';
import { parseDocument } from 'yaml';
import { type BankSourceFiles, filesWithIncluded } from '../../bank/stored-bank.js';
import type { Migration } from './schema.js';

const OF_DRAFT = 'draft_id TEXT not null references bank_drafts on delete cascade';

export const bankDrafts: Migration = async (run, db) => {
  await run('alter table bank_uploads rename to bank_drafts');
  for (const column of [
    "title TEXT not null default ''",
    "files TEXT not null default '{}'",
    "binaries TEXT not null default '{}'",
    'revision integer not null default 0',
    'base_digest TEXT references banks',
    'created_by TEXT references people',
    "saved_at TEXT not null default ''",
    'ready_by TEXT references people',
  ]) {
    await run(`alter table bank_drafts add column ${column}`);
  }
  await run(`create table bank_draft_edits (
    ${OF_DRAFT}, revision integer not null, person_id TEXT references people, saved_at TEXT not null,
    summary TEXT not null, reversal TEXT not null, undoes integer, is_audited integer not null,
    primary key (draft_id, revision))`);
  await run(`create table bank_draft_visits (
    ${OF_DRAFT}, person_id TEXT not null references people, seen_at TEXT not null, primary key (draft_id, person_id))`);
  await run(
    'create table bank_folders (digest TEXT primary key references banks, files TEXT not null, binaries TEXT not null)',
  );

  // Each upload that waits to be published becomes a draft.
  type Row = { id: string; digest: string; title: string; source: string; published_at: string };
  const published = (await sql<Row>`select * from banks where derived = 0 order by number`.execute(db)).rows;
  const known = published.map(({ source }): BankSourceFiles => JSON.parse(source)[0]);
  type Upload = { id: string; bank_id: string; source: string; created_at: string };
  for (const upload of (await sql<Upload>`select * from bank_drafts`.execute(db)).rows) {
    const files = filesWithIncluded(JSON.parse(upload.source).banks, known);
    // Unlike `parse`, this never throws, so no stored text can stop the upgrade.
    const written = parseDocument(files['bank.yaml'] ?? '').get('title');
    const title = typeof written === 'string' ? written.trim() : upload.bank_id;
    const base = published.findLast(
      ({ id, published_at }) => id === upload.bank_id && published_at <= upload.created_at,
    );
    await sql`update bank_drafts set files = ${JSON.stringify(files)}, title = ${title},
      base_digest = ${base?.digest ?? null}, saved_at = created_at where id = ${upload.id}`.execute(db);
  }
  await run('alter table bank_drafts drop column source');
  await run('alter table bank_drafts drop column warnings');
};

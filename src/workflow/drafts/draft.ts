import { z } from 'zod';
import type { Diagnostic } from '../../base/diagnostic.js';
import type { Db } from '../../store/store.js';
import type { DraftBinaries, DraftFiles } from '../../store/tables/bank-drafts.js';
import { fromJson, newId, toJson } from '../../store/values.js';
import type { Who } from '../kernel/actor.js';
import type { Change } from '../kernel/change.js';
import { described, id } from '../kernel/fields.js';
import { notFound } from '../kernel/refusal.js';

export type { DraftFiles };

export const BANK_AUTHORS: Who = ['admin', 'analyst'];
export const draftInput = { draft_id: id('a draft') };
export const diagnosticsOutput = z.array(described<Diagnostic>('A diagnostic, as `vendorvet check --json` prints it.'));

/** All that a bank's folder holds, with its tests and examples. */
export interface DraftFolder {
  readonly files: DraftFiles;
  readonly binaries: DraftBinaries;
}

/** Drafts without their files. */
export const selectBankDrafts = (db: Db) =>
  db
    .selectFrom('bank_drafts')
    .select(['id', 'bank_id', 'title', 'revision', 'base_digest', 'created_at', 'created_by', 'saved_at', 'ready_by']);

export async function loadBankDraft(db: Db, draftId: string) {
  const row = await selectBankDrafts(db).select('files').where('id', '=', draftId).executeTakeFirst();
  return row ? { ...row, files: fromJson(row.files) } : notFound('draft');
}

export type BankDraft = Awaited<ReturnType<typeof loadBankDraft>>;

export async function loadBinaries(db: Db, draftId: string): Promise<DraftBinaries> {
  const row = await db.selectFrom('bank_drafts').select('binaries').where('id', '=', draftId).executeTakeFirst();
  return row ? fromJson(row.binaries) : notFound('draft');
}

export interface NewDraft {
  readonly bankId: string;
  readonly title: string;
  readonly files: DraftFiles;
  readonly binaries?: DraftBinaries;
  /** The published version that it follows, or of which it is a copy. */
  readonly baseDigest?: string;
}

/** Every draft begins here. Returns its id. */
export async function insertBankDraft(
  change: Change,
  { bankId, title, files, binaries = {}, baseDigest }: NewDraft,
  /** Given for an upload. It has no digest if it has errors. */
  upload?: { readonly digest?: string },
): Promise<string> {
  const draft = newId();
  await change.db
    .insertInto('bank_drafts')
    .values({
      id: draft,
      bank_id: bankId,
      title,
      files: toJson(files),
      binaries: toJson(binaries),
      revision: 0,
      base_digest: baseDigest ?? null,
      created_at: change.now,
      created_by: change.actor.personId ?? null,
      saved_at: change.now,
    })
    .execute();
  if (upload) await change.record('bank.uploaded', {}, { upload: draft, digest: upload.digest ?? null });
  else await change.record('bank.draft_started', {}, { draft, base: baseDigest ?? null });
  return draft;
}

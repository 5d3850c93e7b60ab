import type { Mapping } from '../../generated/mapping.js';
import { streamFile } from '../../store/files.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { id, type LargeUpload, type Upload } from '../kernel/fields.js';
import { mappingField } from '../kernel/mapping-field.js';
import { offThread, type Tasks } from '../kernel/off-thread.js';
import { invalid, Refusal } from '../kernel/refusal.js';
import type { KnownHeadings } from './known-headings.js';

/** The name of a reader in worker.ts. */
export type FileKind = Parameters<Tasks['viewFile']>[0];

export interface WhichFile {
  readonly file_id: string;
  readonly assessment_id?: string;
}

/** A file is found only as the kind, and under the assessment, for which it was uploaded. */
export async function loadWaitingFile(db: Db, kind: FileKind, { file_id, assessment_id }: WhichFile) {
  const row = await db
    .selectFrom('waiting_files')
    .innerJoin('files', 'waiting_id', 'waiting_files.id')
    .selectAll('waiting_files')
    .select(['files.id as stored_id', 'size'])
    .where('waiting_files.id', '=', file_id)
    .where('kind', '=', kind)
    .executeTakeFirst();
  if (!row || row.assessment_id !== (assessment_id ?? null)) {
    throw new Refusal(
      'not_found',
      'This file is no longer waiting: it was imported or discarded, a day has passed, or it went when a person or a vendor was erased. Upload it again.',
    );
  }
  return { ...row, mapping: fromJson(row.mapping) };
}
type WaitingFile = Awaited<ReturnType<typeof loadWaitingFile>>;

export async function loadContent(db: Db, { name, stored_id, size, sha256 }: WaitingFile): Promise<Upload> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of streamFile(db, { id: stored_id, size, sha256 }).chunks()) chunks.push(chunk);
  return { name, content: Buffer.concat(chunks) };
}

/** Spread into the input of an import, beside its optional `file`. */
export const mappedInput = {
  file_id: id('a waiting file').optional().describe('A file that waits in the mapping step, in place of `file`.'),
  mapping: mappingField.optional(),
};

interface Given<File> extends Partial<WhichFile> {
  readonly file?: File;
  readonly mapping?: Mapping;
}

/** The file of an import and its mapping. A mapping that is given takes the place of a waiting file's own. */
export async function loadMappedFile<File extends LargeUpload>(
  db: Db,
  kind: FileKind,
  given: Given<File>,
  what: string,
) {
  const { file, file_id, assessment_id, mapping } = given;
  if (file && file_id) invalid('file', 'Give either `file` or `file_id`.');
  if (file_id === undefined) return { file: file ?? invalid('file', `Choose ${what}.`), mapping };
  const waiting = await loadWaitingFile(db, kind, { file_id, assessment_id });
  const content = await loadContent(db, waiting);
  const used = mapping ?? waiting.mapping;
  return { file: content, mapping: used, waiting: { kind, file: content, mapping: used } };
}

type Used = NonNullable<Awaited<ReturnType<typeof loadMappedFile>>['waiting']>;

/** What to remember of a waiting file that is being imported. */
export async function findHeadingsUsed(reader: ReadContext, used: Used | undefined): Promise<KnownHeadings> {
  const isStated = used?.mapping.sheets?.length || used?.mapping.words;
  return used && isStated ? offThread(reader, 'learnHeadings', used.kind, used.file, used.mapping) : new Map();
}

export async function rememberHeadings({ db, now }: Change, kind: FileKind, headings: KnownHeadings): Promise<void> {
  for (const [digest, mapped] of headings) {
    const row = { mapped: toJson(mapped), used_at: now };
    await db
      .insertInto('known_headings')
      .values({ kind, digest, ...row })
      .onConflict((conflict) => conflict.columns(['kind', 'digest']).doUpdateSet(row))
      .execute();
  }
}

const MOST_RECALLED = 1_000;

export async function loadKnownHeadings(db: Db, kind: FileKind): Promise<KnownHeadings> {
  const known = db.selectFrom('known_headings').select(['digest', 'mapped']).where('kind', '=', kind);
  const rows = await known.orderBy('used_at', 'desc').limit(MOST_RECALLED).execute();
  return new Map(rows.map(({ digest, mapped }) => [digest, fromJson(mapped)]));
}

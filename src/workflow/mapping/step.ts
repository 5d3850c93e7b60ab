import { z } from 'zod';
import type { Mapping } from '../../generated/mapping.js';
import { releaseFiles, removeUnusedFiles, storeFile, useFile } from '../../store/files.js';
import type { Db } from '../../store/store.js';
import { fromJson, newId, toJson } from '../../store/values.js';
import { action, query } from '../kernel/action.js';
import type { Who } from '../kernel/actor.js';
import type { Change } from '../kernel/change.js';
import { described, done, id, largeUpload } from '../kernel/fields.js';
import { safeFileName } from '../kernel/file-name.js';
import { mappingField } from '../kernel/mapping-field.js';
import { offThread } from '../kernel/off-thread.js';
import { reading } from '../kernel/refusal.js';
import { waitingFileOutput, wantedPart } from './shapes.js';
import { type FileKind, loadContent, loadKnownHeadings, loadWaitingFile } from './waiting-files.js';

export interface StepDefinition {
  readonly kind: FileKind;
  /** Completes "Choose …". */
  readonly what: string;
  /** Whoever may do the import that follows. They share its waiting files. */
  readonly who: Who;
  /**
   * For files that are uploaded to an assessment. It refuses one that can take no file, and says whether this one
   * takes a file that needs a mapping.
   */
  checkAssessment?(db: Db, assessmentId: string): Promise<boolean>;
}

/** A further file pushes out the person's oldest of its kind. */
const MOST_WAITING = 20;

async function deleteOldest(db: Db, kind: FileKind, personId: string): Promise<void> {
  const own = db.selectFrom('waiting_files').select('id').where('kind', '=', kind).where('person_id', '=', personId);
  const rows = await own.orderBy('created_at', 'desc').execute();
  for (const row of rows.slice(MOST_WAITING - 1))
    await db.deleteFrom('waiting_files').where('id', '=', row.id).execute();
}

const RECENT_ENTRIES = 200;

/** Each choice in the grid saves the mapping, and one entry of the audit log stands for a person's run of them. */
async function recordMapping({ db, actor, record, continueEntry }: Change, file: string): Promise<void> {
  const entries = db.selectFrom('audit').select(['event', 'person_id', 'detail']);
  const recent = await entries.orderBy('number', 'desc').limit(RECENT_ENTRIES).execute();
  const last = recent.find(({ event, detail }) => event === 'file.mapped' && fromJson(detail).file === file);
  if (last && last.person_id === actor.personId) continueEntry();
  else await record('file.mapped', {}, { file });
}

/** The operations of the mapping step, for one kind of file. The import that follows takes `mappedInput`. */
export function mappingStep({ kind, what, who, checkAssessment }: StepDefinition) {
  const scope = (checkAssessment ? { assessment_id: id('an assessment') } : {}) as unknown as {
    assessment_id: z.ZodOptional<z.ZodString>;
  };
  const which = { ...scope, file_id: id('a waiting file') };

  const start = action({
    name: `${kind}.add_file`,
    summary: 'Keeps a file for a day, so that it can be outlined and mapped before it is imported.',
    who,
    input: { ...scope, file: largeUpload(what) },
    output: z.object({
      file_id: z.string().nullable().describe('Null if the file needs no mapping, and was not kept.'),
    }),
    async prepare(reader, { assessment_id, file }) {
      const { db, workspace, now } = reader;
      if (checkAssessment && !(await checkAssessment(db, assessment_id ?? ''))) return undefined;
      const name = safeFileName(file.name);
      const known = await loadKnownHeadings(db, kind);
      const mapping = await reading('file', () => offThread(reader, 'firstMapping', kind, { ...file, name }, known));
      return mapping && { name, mapping, stored: await storeFile(workspace.store, file.content, now) };
    },
    async run({ db, now, actor, record }, { assessment_id }, prepared) {
      if (!prepared) return { file_id: null };
      const { name, mapping, stored } = prepared;
      await checkAssessment?.(db, assessment_id ?? '');
      await deleteOldest(db, kind, actor.personId ?? '');
      const file_id = newId();
      await db
        .insertInto('waiting_files')
        .values({
          id: file_id,
          kind,
          assessment_id,
          name,
          sha256: stored.sha256,
          mapping: toJson(mapping),
          is_recalled: mapping.sheets ? 1 : 0,
          person_id: actor.personId,
          created_at: now,
        })
        .execute();
      await useFile(db, stored.id, { waiting_id: file_id });
      await record('file.received', {}, { file: file_id, kind, sha256: stored.sha256 });
      return { file_id };
    },
    cleanUp: ({ store }, prepared) => releaseFiles(store, prepared ? [prepared.stored.id] : []),
  });

  const outline = query({
    name: `${kind}.outline`,
    summary:
      'Says what each part of a waiting file is taken to be, with its doubts, a part of its cells and the outcome.',
    who,
    input: { ...which, ...wantedPart.shape },
    output: waitingFileOutput,
    async run(reader, { file_id, assessment_id, ...wanted }) {
      const waiting = await loadWaitingFile(reader.db, kind, { file_id, assessment_id });
      const { name, mapping, is_recalled } = waiting;
      const view = await offThread(reader, 'viewFile', kind, await loadContent(reader.db, waiting), mapping, wanted);
      return { file_id, name, mapping, recalled: is_recalled === 1, ...view };
    },
  });

  const getMapping = query({
    name: `${kind}.get_mapping`,
    summary: 'Gives the mapping of a waiting file.',
    who,
    input: which,
    output: z.object({ mapping: described<Mapping>('As in `mapping.schema.json`.') }),
    run: async ({ db }, wanted) => ({ mapping: (await loadWaitingFile(db, kind, wanted)).mapping }),
  });

  const setMapping = action({
    name: `${kind}.set_mapping`,
    summary: 'Replaces the mapping of a waiting file. An empty one leaves everything to be proposed from the file.',
    who,
    input: { ...which, mapping: mappingField },
    output: done,
    async run(change, { mapping, ...wanted }) {
      const { db } = change;
      const { id: file, is_recalled } = await loadWaitingFile(db, kind, wanted);
      const changes = { mapping: toJson(mapping), is_recalled: mapping.sheets ? is_recalled : 0 };
      await db.updateTable('waiting_files').set(changes).where('id', '=', file).execute();
      await recordMapping(change, file);
      return {};
    },
  });

  const discard = action({
    name: `${kind}.discard_file`,
    summary: 'Deletes a waiting file.',
    who,
    input: which,
    output: done,
    async run({ db, record }, wanted) {
      const { id: file } = await loadWaitingFile(db, kind, wanted);
      await db.deleteFrom('waiting_files').where('id', '=', file).execute();
      await record('file.discarded', {}, { file });
      return {};
    },
    cleanUp: ({ store }) => removeUnusedFiles(store),
  });

  const list = query({
    name: `${kind}.list_files`,
    summary: 'Lists the files that wait to be mapped, newest first.',
    who,
    input: scope,
    output: z.object({
      items: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          created_at: z.string(),
          upload_id: z.string().nullable().describe('The upload that was last made from it.'),
        }),
      ),
    }),
    async run({ db }, { assessment_id = null }) {
      const waiting = db
        .selectFrom('waiting_files')
        .select(['id', 'name', 'created_at', 'upload_id'])
        .where('kind', '=', kind);
      const own = waiting.where('assessment_id', assessment_id === null ? 'is' : '=', assessment_id);
      return { items: await own.orderBy('created_at', 'desc').orderBy('id').limit(MOST_WAITING).execute() };
    },
  });

  return { who, start, list, outline, getMapping, setMapping, discard };
}

export type MappingStep = ReturnType<typeof mappingStep>;

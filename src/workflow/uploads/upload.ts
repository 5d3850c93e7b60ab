import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { toStoredBank } from '../../bank/stored-bank.js';
import { InputError } from '../../base/diagnostic.js';
import { LIMITS } from '../../base/limits.js';
import { count } from '../../base/words.js';
import type { Answer } from '../../generated/response.js';
import type { ImportOptions } from '../../import/options.js';
import { sha256OfContent } from '../../input/content.js';
import { withSpool } from '../../input/spool.js';
import { releaseFiles, removeUnusedFiles, useFile } from '../../store/files.js';
import type { Db } from '../../store/store.js';
import type { Reading } from '../../store/tables/uploads.js';
import { fromJson, newId, toJson } from '../../store/values.js';
import { loadAssessment } from '../assessments/assessment.js';
import { isBankOfService } from '../assessments/current.js';
import { type CheckedFile, checkAllEvidence } from '../assessments/evidence.js';
import { checkStep } from '../assessments/lifecycle.js';
import { publishedBank } from '../banks/published.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import type { LargeUpload } from '../kernel/fields.js';
import { done, id, largeUpload } from '../kernel/fields.js';
import { safeFileName } from '../kernel/file-name.js';
import { offThread } from '../kernel/off-thread.js';
import { notFound, Refusal } from '../kernel/refusal.js';
import { describeDiagnostic } from '../mapping/describe-diagnostic.js';
import { mappingStep } from '../mapping/step.js';
import { findHeadingsUsed, loadMappedFile, mappedInput, rememberHeadings } from '../mapping/waiting-files.js';
import { importOptions, layoutInput } from './layout.js';
import { uploadTarget } from './pending.js';
import type { MailedFile } from './read-file.js';
import type { Target } from './reading.js';

/** The type and size that are stored are those of the content, whatever the file claims. */
function withListings(reading: Reading, files: readonly CheckedFile[]): Reading {
  const listings = new Map(files.map(({ listing }) => [listing.sha256 + listing.name, listing]));
  const listed = (file: { sha256: string; name: string }) => listings.get(file.sha256 + file.name) ?? file;
  if (reading.kind === 'other') return { ...reading, original: listed(reading.original) };
  const whole = ({ evidence, ...entry }: Answer) => (evidence ? { ...entry, evidence: evidence.map(listed) } : entry);
  return {
    ...reading,
    answers: Object.fromEntries(Object.entries(reading.answers).map(([key, entry]) => [key, whole(entry)])),
  };
}

function unusedAmong(beside: ReadonlyMap<string, LargeUpload>, used: readonly CheckedFile[]): string[] {
  return [...beside]
    .filter(([digest]) => !used.some(({ listing }) => listing.sha256 === digest))
    .map(([, { name }]) => `${safeFileName(name)} is not kept: no answer lists a file with its content.`);
}

/** Reads the file on another thread. A problem that a mapping could mend is one of that input. */
async function readUpload(
  reader: ReadContext,
  file: MailedFile,
  target: Target,
  options: ImportOptions,
  scratch: number,
) {
  try {
    return await offThread(reader, 'readUploadedResponse', file, target, options, scratch);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error.diagnostics.map((each) => ({
      field: ['unclear-layout', 'usage'].includes(each.code) ? (options.mapping ? 'mapping' : 'layout') : 'file',
      message: `${file.name}: ${describeDiagnostic(each)}`,
    }));
    throw new Refusal('invalid', problems);
  }
}

/** Stores the files that came inside an upload. Files with the same content are stored once. */
async function insertParts(db: Db, uploadId: string, files: readonly CheckedFile[]): Promise<void> {
  for (const [sha256, { storedId, isScanned }] of new Map(files.map((file) => [file.listing.sha256, file]))) {
    await db
      .insertInto('mailed_parts')
      .values({ file_id: uploadId, sha256, scanned: isScanned ? 1 : 0 })
      .execute();
    await useFile(db, storedId, { upload_id: uploadId, upload_sha256: sha256 });
    await setImmediate();
  }
}

const WHAT = 'the file that came back';

export const questionnaireStep = mappingStep({
  kind: 'questionnaire',
  what: WHAT,
  who: ['procurement'],
  async checkAssessment(db, assessmentId) {
    const assessment = await loadAssessment(db, assessmentId);
    checkStep(assessment, 'upload');
    return isBankOfService(await publishedBank(db, assessment.bank_digest));
  },
});

export const uploadFile = action({
  name: 'upload.add',
  summary:
    'Reads a file that was mailed back: our form or workbook, or a CAIQ, a HECVAT or the like. No answer changes yet.',
  who: ['procurement'],
  input: {
    assessment_id: id('an assessment'),
    file: largeUpload(WHAT).optional(),
    ...mappedInput,
    evidence: z
      .array(largeUpload('a file of evidence'))
      .max(LIMITS.zipEntries, `Choose at most ${count(LIMITS.zipEntries, 'file')}.`)
      .default([])
      .describe('The files that a `response.json` lists, if its zip was unpacked. Each is known by its content.'),
    layout: layoutInput.default({}),
  },
  output: z.object({ upload_id: z.string() }),
  async prepare(reader, { evidence, layout, ...given }) {
    const { assessment_id: assessmentId } = given;
    const { db, today, workspace } = reader;
    const assessment = await loadAssessment(db, assessmentId);
    checkStep(assessment, 'upload');
    const { file, mapping, waiting } = await loadMappedFile(db, 'questionnaire', given, WHAT);
    const bank = toStoredBank(await publishedBank(db, assessment.bank_digest));
    const target = {
      assessmentId,
      bank,
      today,
      context: fromJson(assessment.context),
      isDesk: assessment.basis === 'desk',
    };
    const name = safeFileName(file.name);
    const digest = await sha256OfContent(file.content);
    const beside = new Map<string, LargeUpload>();
    for (const each of evidence) beside.set(await sha256OfContent(each.content), each);
    const mailed = { ...file, name, beside: new Map([...beside].map(([key, { content }]) => [key, content])) };
    return withSpool(workspace.spoolFolder, async (spool) => {
      const { fd: scratch } = await spool.open();
      const { reading, parts } = await readUpload(
        reader,
        mailed,
        target,
        { ...importOptions(layout), mapping },
        scratch,
      );
      const headings = await findHeadingsUsed(reader, waiting);
      const files = await checkAllEvidence(workspace, parts, 'file');
      return {
        name,
        files,
        digest,
        headings,
        reading: { ...withListings(reading, files), remarks: [...unusedAmong(beside, files), ...reading.remarks] },
      };
    });
  },
  async run(change, { assessment_id, file_id = '' }, { name, files, digest, reading, headings }) {
    const { db, now, actor, record } = change;
    const assessment = await loadAssessment(db, assessment_id);
    checkStep(assessment, 'upload');
    await db
      .deleteFrom('mailed_files')
      .where('assessment_id', '=', assessment_id)
      .where('accepted_at', 'is', null)
      .execute();
    const upload_id = newId();
    await db
      .insertInto('mailed_files')
      .values({
        id: upload_id,
        assessment_id,
        name,
        sha256: digest,
        reading: toJson(reading),
        person_id: actor.personId,
        created_at: now,
      })
      .execute();
    await insertParts(db, upload_id, files);
    // The file goes on waiting until the upload is accepted or discarded, so that it can be read differently.
    await db.updateTable('waiting_files').set({ upload_id }).where('id', '=', file_id).execute();
    await rememberHeadings(change, 'questionnaire', headings);
    await record('upload.received', { assessment }, { upload: upload_id, sha256: digest });
    return { upload_id };
  },
  cleanUp: ({ store }, { files }) =>
    releaseFiles(
      store,
      files.map(({ storedId }) => storedId),
    ),
});

export const discardUpload = action({
  name: 'upload.discard',
  summary: 'Deletes an upload that has not been accepted.',
  who: ['procurement'],
  input: uploadTarget,
  output: done,
  async run({ db, record }, { assessment_id, upload_id }) {
    const assessment = await loadAssessment(db, assessment_id);
    await db.deleteFrom('waiting_files').where('upload_id', '=', upload_id).execute();
    const discarded = await db
      .deleteFrom('mailed_files')
      .where('assessment_id', '=', assessment_id)
      .where('id', '=', upload_id)
      .where('accepted_at', 'is', null)
      .returning('id')
      .executeTakeFirst();
    await record('upload.discarded', { assessment }, { upload: (discarded ?? notFound('upload')).id });
    return {};
  },
  cleanUp: ({ store }) => removeUnusedFiles(store),
});

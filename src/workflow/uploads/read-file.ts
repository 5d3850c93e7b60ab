import { writeFileSync } from 'node:fs';
import { LIMITS } from '../../base/limits.js';
import { LARGEST_ZIP, parseResponse, responseInZip } from '../../forms/read-response.js';
import { readDigests } from '../../forms/sheet/draft-digests.js';
import { listsQuestions } from '../../forms/sheet/form-header.js';
import { isOurForm, readFormSheets } from '../../forms/sheet/read-form.js';
import type { ResponseFile } from '../../generated/response.js';
import type { ImportOptions } from '../../import/options.js';
import { bytesOf, type Content, isZip } from '../../input/content.js';
import { checkSize } from '../../input/read-file.js';
import { openZip, type ZipEntry } from '../../input/zip.js';
import { listedDigests } from '../../scoring/received.js';
import { isOfficeZip } from '../../spreadsheet/file-kinds.js';
import { readSheets } from '../../spreadsheet/read-sheets.js';
import type { LargeUpload } from '../kernel/fields.js';
import { readOtherQuestionnaire } from './read-other-questionnaire.js';
import { readOwnForm } from './read-own-form.js';
import type { Found, Target } from './reading.js';

// This runs off the main thread.

export interface MailedFile extends LargeUpload {
  /** Files that came with it, by digest. They are the evidence of a response whose zip was unpacked on the way. */
  readonly beside: ReadonlyMap<string, Content>;
}

/** Whether a text has the keys of a response, or is the form's own page. Dropping NUL makes UTF-16 legible enough. */
const mayBeResponse = (content: Uint8Array): boolean =>
  /(?:^|[{,\xBF\xFE\xFF])[ \t]{0,20}["']?(?:bank|answers)["']? ?:|^<(?:!doctype|html)/im.test(
    Buffer.from(content).toString('latin1').replaceAll('\0', ''),
  );

/** Unpacks the evidence that a response lists into the open file `scratch`, and gives each file by its digest. */
async function unpackEvidence(entries: readonly ZipEntry[], response: ResponseFile, scratch: number) {
  const listed = new Set(listedDigests(response).map((digest) => digest.toLowerCase()));
  const files = new Map<string, Content>();
  let start = 0;
  for (const entry of entries) {
    const digest = await entry.sha256();
    if (!listed.has(digest) || files.has(digest)) continue;
    await entry.unpack((chunk) => writeFileSync(scratch, chunk));
    files.set(digest, { descriptor: scratch, start, length: entry.size });
    start += entry.size;
  }
  return files;
}

/** Tells our own form, in each of its formats, from somebody else's questionnaire. */
export async function openUploadedFile({ name, content: given }: LargeUpload) {
  const entries = isZip(given) ? await openZip(given, name, LARGEST_ZIP) : [];
  const isSheet = isOfficeZip(entries) || /\.(xls[xm]?|ods|docx?|md|csv|tsv|txt)$/i.test(name);
  if (!isSheet && isZip(given)) return { kind: 'zip', entries } as const;
  checkSize(name, given.length, isSheet ? LIMITS.workbookBytes : LIMITS.responseBytes);
  const content = bytesOf(given);
  if (!isSheet && mayBeResponse(content)) return { kind: 'response', content } as const;
  const sheets = await readSheets(content, name);
  return { kind: isOurForm(sheets) || sheets.some(listsQuestions) ? 'form' : 'other', content, sheets } as const;
}

/**
 * Reads a file that staff upload for a respondent: our own form in any format, or somebody else's questionnaire.
 * `scratch` is the descriptor of an empty file, which must stay open for as long as the parts of the result are read.
 */
export async function readUploadedResponse(
  file: MailedFile,
  target: Target,
  options: ImportOptions,
  scratch: number,
): Promise<Found> {
  const { name, beside } = file;
  const opened = await openUploadedFile(file);
  switch (opened.kind) {
    case 'zip': {
      const response = await responseInZip(opened.entries, name);
      return readOwnForm(name, response, target, await unpackEvidence(opened.entries, response, scratch), []);
    }
    case 'response':
      return readOwnForm(name, await parseResponse(opened.content, name), target, beside, []);
    case 'form': {
      const held = [...readDigests(opened.sheets, target.assessmentId)];
      return readOwnForm(name, readFormSheets(opened.sheets, name), target, new Map(), held);
    }
    case 'other':
      return readOtherQuestionnaire({ name, content: opened.content }, target, options);
  }
}

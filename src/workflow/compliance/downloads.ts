import { extname } from 'node:path';
import { sha256 } from '../../input/digest.js';
import { carriedBank, evidenceIn } from '../../report/record/inputs.js';
import type { Db } from '../../store/store.js';
import type { ReportFileKind } from '../../store/tables/approval.js';
import { query } from '../action.js';
import { STAFF } from '../actor.js';
import { assessmentOf } from '../assessments/assessment.js';
import { inputsOf, responseOf } from '../assessments/inputs.js';
import { resultOf } from '../assessments/results.js';
import type { Look } from '../change.js';
import { choice, type Download, download, id } from '../fields.js';
import { safeFileName } from '../file-name.js';
import { conflict, Refusal } from '../refusal.js';
import { isSameResult } from './obstacles.js';
import { pdfWork, stationeryOf } from './report-look.js';
import { type ReportSummary, reportOf } from './reports.js';

const KINDS = {
  pdf: { ending: '.pdf', type: 'application/pdf' },
  'vendor-copy': { ending: ' vendor copy.pdf', type: 'application/pdf' },
  annex: { ending: ' annex.docx', type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document' },
  bundle: { ending: ' contract file.zip', type: 'application/zip' },
} as const;

const asDownload = (stem: string, kind: keyof typeof KINDS, bytes: Uint8Array): Download => ({
  name: stem + KINDS[kind].ending,
  type: KINDS[kind].type,
  bytes,
});

/** Bytes that no longer match their digest are never served as the sealed ones. */
function intact({ content, sha256: digest }: { content: Buffer; sha256: string }): Buffer {
  if (sha256(content) !== digest) throw new Error(`The stored file ${digest} has been altered`);
  return content;
}

async function sealedFile(db: Db, reportId: string, kind: ReportFileKind): Promise<Buffer | undefined> {
  const files = db.selectFrom('report_files').select(['content', 'sha256']).where('report_id', '=', reportId);
  const file = await files.where('kind', '=', kind).executeTakeFirst();
  return file && intact(file);
}

/** The evidence of the revision that was decided on, and a note of any that the response only names. */
async function evidenceFiles(db: Db, { assessment_id, revision }: ReportSummary) {
  const listed = revision > 0 ? evidenceIn(await responseOf(db, assessment_id, revision)) : [];
  const kept = db.selectFrom('evidence').select(['content', 'sha256']).where('assessment_id', '=', assessment_id);
  const files: [string, Uint8Array][] = [];
  const [taken, missing] = [new Set<string>(), [] as string[]];
  for (const { name, sha256: digest } of listed) {
    const file = await kept.where('sha256', '=', digest).executeTakeFirst();
    const safe = safeFileName(name).normalize();
    if (!file) {
      missing.push(`${digest}  ${safe}`);
      continue;
    }
    // Some file systems take two names for one that differ only in case.
    const ending = extname(safe);
    const marked = `${safe.slice(0, safe.length - ending.length)} ${digest.slice(0, 12)}${ending}`;
    const unique = taken.has(safe.toLowerCase()) ? marked : safe;
    taken.add(unique.toLowerCase());
    if (!files.some(([path]) => path === `evidence/${unique}`)) files.push([`evidence/${unique}`, intact(file)]);
  }
  const note = ['The response names these files, but the workspace never received them.', '', ...missing, ''];
  if (missing.length > 0) files.push(['MISSING-EVIDENCE.txt', Buffer.from(note.join('\n'))]);
  return files;
}

async function bundleOf(db: Db, report: ReportSummary): Promise<Uint8Array> {
  const files: [string, Uint8Array][] = [];
  for (const [kind, path] of [
    ['pdf', 'report.pdf'],
    ['annex', 'annex.docx'],
  ] as const) {
    const bytes = await sealedFile(db, report.id, kind);
    if (bytes) files.push([path, bytes]);
  }
  return pdfWork.zipWithDigests([...files, ...(await evidenceFiles(db, report))], report.decided_at.slice(0, 10));
}

export const downloadReport = query({
  name: 'report.download',
  summary: 'Gives a sealed report: its PDF, vendor copy or annex, or the bundle for the contract file.',
  who: STAFF,
  input: { report_id: id('a report'), file: choice('a file', ['pdf', 'vendor-copy', 'annex', 'bundle']) },
  output: download,
  async run({ db, today }, { report_id, file }) {
    const report = await reportOf(db, report_id, today);
    const bytes = file === 'bundle' ? await bundleOf(db, report) : await sealedFile(db, report.id, file);
    if (!bytes) throw new Refusal('not_found', `This report has no ${file.replace('-', ' ')}.`);
    // The vendor is not told the report's id.
    const stem = [report.vendor.name, report.service.name, ...(file === 'vendor-copy' ? [] : [report.id])].join(' ');
    return asDownload(stem, file, bytes);
  },
});

/** The report as it would be now: unsigned, not approved, and marked as a draft on every page. */
async function draftOfReport(look: Look, assessmentId: string, copy?: 'vendor') {
  const { db } = look;
  const assessment = await assessmentOf(db, assessmentId);
  const result = await resultOf(db, assessment.id, assessment.revision);
  const { bank, response, context, review } = await inputsOf(db, assessment);
  const { settings, logo } = await stationeryOf(look);
  const marking = ['Draft', settings?.marking].filter(Boolean).join(' · ');
  const contract_reference = (!copy && assessment.contract_reference) || undefined;
  const made = await pdfWork.report(carriedBank(bank), response, {
    ...{ context, review, asOf: result.as_of, copy, logo },
    settings: { ...settings, marking, contract_reference },
  });
  if (!isSameResult(made.result, result)) conflict('The result changed while the draft was being made. Try again.');
  return { assessment, made };
}

export const downloadDraft = query({
  name: 'report.draft',
  summary: 'Gives a draft of the report, vendor copy or annex, from the present result.',
  who: ['analyst', 'compliance'],
  input: { assessment_id: id('an assessment'), file: choice('a file', ['pdf', 'vendor-copy', 'annex']) },
  output: download,
  async run(look, { assessment_id, file }) {
    const { assessment, made } = await draftOfReport(
      look,
      assessment_id,
      file === 'vendor-copy' ? 'vendor' : undefined,
    );
    return asDownload(
      `${assessment.vendor} ${assessment.service} draft`,
      file,
      file === 'annex' ? made.annex : made.pdf,
    );
  },
});

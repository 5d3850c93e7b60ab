import { toStoredBank } from '../../bank/stored-bank.js';
import type { Copy } from '../../report/options.js';
import { shareThread } from '../../store/share-thread.js';
import { REPORT_FILES } from '../../store/tables/approval.js';
import { loadAssessment } from '../assessments/assessment.js';
import { findFailingProviders, providerBlockers } from '../assessments/failing-providers.js';
import { findUncheckedScoring } from '../assessments/scoring-origin.js';
import { isSameResult, loadResult } from '../assessments/stored-result.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import type { ReadContext } from '../kernel/change.js';
import { choice, type Download, download, id } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { conflict, Refusal } from '../kernel/refusal.js';
import { makeBundle } from './bundle.js';
import { filedProvider, loadReportInputs } from './report-inputs.js';
import { loadTheme } from './report-settings.js';
import { loadReport } from './reports.js';
import { findSealedFile } from './sealed-files.js';

const KINDS = {
  pdf: { ending: '.pdf', type: 'application/pdf' },
  'decision-copy': { ending: ' decision copy.pdf', type: 'application/pdf' },
  'vendor-copy': { ending: ' vendor copy.pdf', type: 'application/pdf' },
  annex: { ending: ' annex.docx', type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document' },
  bundle: { ending: ' contract file.zip', type: 'application/zip' },
} as const;

const COPY_OF = { pdf: 'internal', annex: 'internal', 'decision-copy': 'decision', 'vendor-copy': 'vendor' } as const;

const asDownload = (stem: string, kind: keyof typeof KINDS, bytes: Download['bytes']): Download => ({
  name: stem + KINDS[kind].ending,
  type: KINDS[kind].type,
  bytes,
});

export const downloadReport = query({
  name: 'report.download',
  summary: 'Gives a sealed report: its PDF, decision copy, vendor copy or annex, or the bundle for the contract file.',
  who: STAFF,
  input: { report_id: id('a report'), file: choice('a file', [...REPORT_FILES, 'bundle']) },
  output: download,
  async run({ db, today }, { report_id, file }) {
    const report = await loadReport(db, report_id, today);
    const bytes = file === 'bundle' ? await makeBundle(db, report) : await findSealedFile(db, report.id, file);
    if (!bytes) throw new Refusal('not_found', `This report has no ${file.replace('-', ' ')}.`);
    // The vendor is not told the report's id.
    const stem = [report.vendor.name, report.service.name, ...(file === 'vendor-copy' ? [] : [report.id])].join(' ');
    return asDownload(stem, file, bytes);
  },
});

/** The report as it would be now: unsigned, not approved, and marked as a draft on every page. */
async function draftOfReport(reader: ReadContext, assessmentId: string, copy: Copy) {
  const { db } = reader;
  const assessment = await loadAssessment(db, assessmentId);
  const result = await loadResult(db, assessment.id, assessment.revision);
  const { bank, response, options } = await loadReportInputs(db, assessment);
  const { settings, logo } = await loadTheme(db);
  const marking = ['Draft', settings?.marking].filter(Boolean).join(' · ');
  const contract_reference = (copy !== 'vendor' && assessment.contract_reference) || undefined;
  const providers = await findFailingProviders(reader, assessment);
  const blockers = [...providerBlockers(providers), ...result.blockers.map(({ message }) => message)];
  const made = await offThread(reader, 'makeReport', toStoredBank(bank), response, {
    ...options,
    asOf: result.as_of,
    copy,
    logo,
    draft: {
      blockers,
      providers: providers.map(filedProvider),
      scoring_from_file: (await findUncheckedScoring(db, assessment)) === 'file',
    },
    settings: { ...settings, marking, contract_reference },
  });
  await shareThread();
  if (!isSameResult(made.result, result)) conflict('The result changed while the draft was being made. Try again.');
  return { assessment, made };
}

export const downloadDraft = query({
  name: 'report.draft',
  summary: 'Gives a draft of the report, decision copy, vendor copy or annex, from the present result.',
  who: ['analyst', 'compliance'],
  input: { assessment_id: id('an assessment'), file: choice('a file', REPORT_FILES) },
  output: download,
  async run(reader, { assessment_id, file }) {
    const { assessment, made } = await draftOfReport(reader, assessment_id, COPY_OF[file]);
    return asDownload(
      `${assessment.vendor} ${assessment.service} draft`,
      file,
      file === 'annex' ? made.annex : made.pdf,
    );
  },
});

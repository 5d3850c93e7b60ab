import { InputError } from '../base/diagnostic.js';
import type { TaskCall, TaskReply } from './kernel/off-thread.js';
import { Refusal } from './kernel/refusal.js';

/** The kinds of file that the mapping step takes. */
const FILE_READERS = {
  questionnaire: async () => (await import('./uploads/questionnaire-reader.js')).questionnaireReader,
  bank_sheet: async () => (await import('./uploads/questionnaire-reader.js')).bankSheetReader,
  register: async () => (await import('./vendors/import/register-reader.js')).registerReader,
};

const mappingTasks = async () => (await import('./mapping/file-reader.js')).mappingTasks(FILE_READERS);

/** Everything that `offThread` can run. Each is loaded on first use, so that reading a workbook loads no PDF code. */
const TASKS = {
  htmlForm: async () => (await import('../forms/html-form.js')).htmlForm,
  formOf: async () => (await import('../forms/form.js')).formOf,
  workbookForm: async () => (await import('../forms/sheet/workbook-form.js')).workbookForm,
  workbookChanges: async () => (await import('../forms/sheet/workbook-changes.js')).workbookChanges,
  readVendorFile: async () => (await import('./vendors/import/read-register.js')).readVendorFile,
  firstMapping: async () => (await mappingTasks()).firstMapping,
  viewFile: async () => (await mappingTasks()).viewFile,
  learnHeadings: async () => (await mappingTasks()).learnHeadings,
  readBankUpload: async () => (await import('./drafts/read-upload.js')).readBankUpload,
  checkDraftFiles: async () => (await import('./drafts/check-work.js')).checkDraftFiles,
  analyseDraftFiles: async () => (await import('./drafts/check-work.js')).analyseDraftFiles,
  readGrid: async () => (await import('./drafts/scoring/work.js')).readGrid,
  editScoring: async () => (await import('./drafts/scoring/work.js')).editScoring,
  listDraftRules: async () => (await import('./drafts/rules/work.js')).listDraftRules,
  readRuleForm: async () => (await import('./drafts/rules/work.js')).readRuleForm,
  editDraftRules: async () => (await import('./drafts/rules/work.js')).editDraftRules,
  withPolicies: async () => (await import('../bank/edit/policy-files.js')).withPolicies,
  baseNamedIn: async () => (await import('../bank/edit/policy-files.js')).baseNamedIn,
  zipFolder: async () => (await import('./drafts/folder.js')).zipFolder,
  withHeading: async () => (await import('../bank/edit/heading.js')).withHeading,
  renamed: async () => (await import('../bank/edit/heading.js')).renamed,
  outlineDraft: async () => (await import('./drafts/questions/work.js')).outlineDraft,
  editDraftQuestions: async () => (await import('./drafts/questions/work.js')).editDraftQuestions,
  withIncludedVersions: async () => (await import('../bank/edit/included-versions.js')).withIncludedVersions,
  newVersionOf: async () => (await import('./publishing/version-work.js')).newVersionOf,
  includerVersionOf: async () => (await import('./publishing/version-work.js')).includerVersionOf,
  compareBanks: async () => (await import('../bank/changes/compare.js')).compareBanks,
  authoredChanges: async () => (await import('./publishing/authors-work.js')).authoredChanges,
  mergeVersions: async () => (await import('./drafts/merge.js')).mergeVersions,
  readBankSheet: async () => (await import('./drafts/sheet-work.js')).readBankSheet,
  filesOfSheet: async () => (await import('./drafts/sheet-work.js')).filesOfSheet,
  retypedFile: async () => (await import('./drafts/text/work.js')).retypedFile,
  draftVocabulary: async () => (await import('./drafts/text/work.js')).draftVocabulary,
  findInDraft: async () => (await import('./drafts/text/work.js')).findInDraft,
  listFolderTests: async () => (await import('./drafts/tests/list-work.js')).listFolderTests,
  withResultAccepted: async () => (await import('./drafts/tests/list-work.js')).withResultAccepted,
  withoutTest: async () => (await import('./drafts/tests/list-work.js')).withoutTest,
  startOfTrial: async () => (await import('./drafts/tests/trial-work.js')).startOfTrial,
  scoreTrial: async () => (await import('./drafts/tests/trial-work.js')).scoreTrial,
  withTrialKept: async () => (await import('./drafts/tests/trial-work.js')).withTrialKept,
  mergeFiles: async () => (await import('./drafts/merge.js')).mergeFiles,
  buildStoredBank: async () => (await import('./banks/published.js')).fromStoredBank,
  rateAssessments: async () => (await import('./replay/kept-assessments.js')).rateAssessments,
  explainMoves: async () => (await import('./replay/explain-move.js')).explainMoves,
  tierWorkloads: async () => (await import('./effects/tier-workloads.js')).tierWorkloads,
  readUploadedResponse: async () => (await import('./uploads/read-file.js')).readUploadedResponse,
  withKnownScoring: async () => (await import('../import/scoring/recognise.js')).withKnownScoring,
  bankScoredBy: async () => (await import('./scoring/bank-work.js')).bankScoredBy,
  markEarlierImport: async () => (await import('./scoring/bank-work.js')).markEarlierImport,
  adviceOn: async () => (await import('./review/advice-work.js')).adviseOnStoredBank,
  makeReport: async () => (await import('./reports/pdf-work.js')).makeReportFiles,
  digestInputs: async () => (await import('./reports/pdf-work.js')).digestInputs,
  draftClauses: async () => (await import('./reports/pdf-work.js')).draftClauses,
  verifyReport: async () => (await import('./reports/pdf-work.js')).verifyTrustingOurKeys,
  readAuditHead: async () => (await import('./reports/pdf-work.js')).readAuditHead,
  makeContextRecord: async () => (await import('../report/context-record.js')).makeContextRecord,
  checkKey: async () => (await import('../report/signing/sign.js')).checkKey,
  matchServices: async () => (await import('./incidents/match-work.js')).matchServices,
  findRoutes: async () => (await import('./incidents/match-work.js')).findRoutes,
  makeMemo: async () => (await import('../report/memo/make-memo.js')).makeMemo,
  portfolioWorkbook: async () => (await import('./portfolio/workbook.js')).writeWorkbook,
};

type TaskFunctions = { [Name in keyof typeof TASKS]: Awaited<ReturnType<(typeof TASKS)[Name]>> };

declare module './kernel/off-thread.js' {
  interface Tasks extends TaskFunctions {}
}

export default async function runTask({ name, args }: TaskCall): Promise<TaskReply> {
  // The arguments were checked against this task's parameters where `offThread` was called.
  const task = (await TASKS[name]()) as (...given: readonly unknown[]) => unknown;
  try {
    return { output: await task(...args) };
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics };
    if (error instanceof Refusal) return { kind: error.kind, problems: error.problems };
    throw error;
  }
}

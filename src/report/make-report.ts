import { type Bank, banksIn } from '../bank/bank.js';
import { toStoredBank } from '../bank/stored-bank.js';
import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { listOf, quote, versionAfterTitle } from '../base/words.js';
import type { ApprovalFile } from '../generated/approval.js';
import type { ResponseFile } from '../generated/response.js';
import { digestOf } from '../input/digest.js';
import { originOf } from '../input/origin.js';
import { type CheckedResponse, checkResponse } from '../scoring/check-response.js';
import { answersAsOf } from '../scoring/checked-answers.js';
import type { Evaluation } from '../scoring/evaluate.js';
import { explain } from '../scoring/explain.js';
import type { Result } from '../scoring/result.js';
import { evaluateFiles, evaluateResponse, type ScoreOptions, scoreResponse } from '../scoring/score.js';
import { SCORING_VERSION } from '../scoring/version.js';
import { isUnconfirmed } from '../scoring/wording.js';
import { type AnnexClause, annexOf } from './annex/clauses.js';
import { annexDocx } from './annex/docx.js';
import { approvalValidity } from './approval.js';
import { compose } from './compose.js';
import { decisionCopy } from './decision-copy.js';
import { internalCopy } from './internal-copy.js';
import { COPIES, type Copy, type ReportOptions, type WorkspaceOptions } from './options.js';
import { byId, type ReportData, shortTitle } from './parts/common.js';
import { finishDocument, newDocument } from './pdf/pdfkit.js';
import { toPrint } from './printed-in-part.js';
import { attach, ENGINE_VERSION, REPORT_FORMAT } from './record/attach.js';
import { figuresOf } from './record/figures.js';
import { inputsDigester } from './record/inputs.js';
import { decisiveMissingFiles, recordedFiles } from './record/received-files.js';
import { addSeal } from './record/seal.js';
import { codePointLabel } from './text/printable.js';
import { reportTheme } from './theme.js';
import { vendorCopy } from './vendor-copy.js';
import { loadWording } from './wording.js';

export interface Report {
  readonly pdf: Uint8Array;
  /** What the report presents. */
  readonly result: Result;
  /** What an approval of this assessment must name. */
  readonly inputsDigest: string;
  /** The approval that was given, if it holds. */
  readonly approval?: ApprovalFile;
  /** The result's warnings, and the report's own. */
  readonly warnings: readonly Diagnostic[];
  /** Those of the annex, in its order. */
  readonly clauses: readonly AnnexClause[];
  /** The contract annex as a Word file. */
  annexDocx(): Uint8Array;
}

const MOST_CODES = 12;

export function missingGlyphs(missing: ReadonlySet<string>): Diagnostic[] {
  if (missing.size === 0) return [];
  const codes =
    [...missing].map(codePointLabel).sort().slice(0, MOST_CODES).join(', ') +
    (missing.size > MOST_CODES ? ' and others' : '');
  return [
    diagnostic(
      'missing-glyph',
      {},
      `No font of the report has ${codes}. Each is printed as its code, in square brackets.`,
    ),
  ];
}

function reportData(
  { inputs, plan }: Evaluation,
  { result, review, printedInPart }: ReturnType<typeof toPrint>,
  figures: ReportData['figures'],
  { settings = {}, logo, filing, draft }: WorkspaceOptions,
  warnings?: Diagnostic[],
): ReportData {
  const contract_reference = filing?.contract_reference ?? settings.contract_reference;
  const theme = reportTheme(filing ? { ...settings, contract_reference } : settings, logo);
  const { vendor, service, as_of: asOf, bank, basis } = result;
  const { base } = plan.bank;
  const common = {
    vendor,
    service,
    asOf,
    desk: basis === 'desk',
    bank: {
      title: bank.title,
      version: bank.version,
      versionAfterTitle: versionAfterTitle(bank.version),
      base: base && { title: base.title, version: base.version },
    },
    own: result.respondent === 'buyer',
    buyer: theme.name,
    contractReference: theme.contractReference,
  };
  const unfitCells = answersAsOf(inputs.checked, asOf).answers.flatMap((answer, slot) =>
    answer.state === 'invalid' && answer.partial
      ? [[plan.questions[slot]?.question.id ?? '', answer.problem] as const]
      : [],
  );
  return {
    result,
    figures,
    theme,
    filing,
    blockers: draft?.blockers ?? result.blockers.map(({ message }) => message),
    providers: (filing ?? draft)?.providers ?? [],
    // The banks that earlier releases imported have no mark of their own, so a workspace says it for them.
    isScoringFromFile:
      !isUnconfirmed(result) && Boolean(plan.bank.isScoringFromFile || (filing ?? draft)?.scoring_from_file),
    figureAreas: {},
    review,
    printedInPart,
    unfitCells: new Map(unfitCells),
    say: loadWording(common, settings.templates, warnings),
    questions: byId(result.questions),
    rules: byId(result.rules),
  };
}

/** The clauses that the report's annex would have, without the cost of its pages. */
export function annexClauses(bank: Bank, response: ResponseFile, options: ScoreOptions): readonly AnnexClause[] {
  const { evaluation, warnings } = evaluateFiles(bank, response, options);
  const result = explain(evaluation, response, warnings);
  const printed = toPrint({ result, review: options.review ?? {} }, response, options.context);
  return annexOf(evaluation, reportData(evaluation, printed, figuresOf(result, ''), {})).clauses;
}

/** A program can pass any text as `copy`. */
function checkCopy(bank: Bank, copy: Copy): void {
  if (!COPIES.includes(copy)) {
    refuse('usage', {}, `There is no copy ${quote(String(copy))}. Use ${listOf(COPIES.map(quote), 'or')}.`);
  }
  if (copy === 'vendor' && banksIn(bank).some(({ respondent }) => respondent === 'buyer')) {
    const message = `${quote(bank.id)} holds the buyer's own answers, which a vendor must not see. It has no vendor copy.`;
    refuse('usage', {}, message);
  }
}

/** What `verify` checks a report against. `pages` has the digest of each page. */
function recordOf(
  { result, figures, figureAreas }: ReportData,
  checked: CheckedResponse,
  copy: Copy,
  pages: string[],
): Parameters<typeof attach>[1] {
  return {
    format: copy === 'vendor' ? 1 : REPORT_FORMAT,
    copy,
    engine_version: ENGINE_VERSION,
    scoring_version: SCORING_VERSION,
    vendor: result.vendor,
    service: result.service,
    as_of: result.as_of,
    inputs_digest: copy === 'vendor' ? undefined : figures.inputs_digest,
    pages,
    evidence: recordedFiles(checked),
    figures: figureAreas,
  };
}

const TITLES = { internal: 'document.title', decision: 'decision-copy.document', vendor: 'vendor-copy.title' } as const;

/** Scores a response and writes its report. */
export async function makeReport(
  bank: Bank,
  response: ResponseFile,
  options: ScoreOptions & ReportOptions & WorkspaceOptions,
): Promise<Report> {
  const { context = {}, review = {}, asOf, copy = 'internal', settings = {}, sign } = options;
  checkCopy(bank, copy);
  const isForVendor = copy === 'vendor';
  const checked = checkResponse(bank, response, options);
  const { evaluation, warnings } = evaluateResponse(checked, options);
  const result = explain(evaluation, response, warnings);
  const inputs = { bank: toStoredBank(bank), response, context, review };
  const digestOn = inputsDigester(inputs, decisiveMissingFiles(checked, options, result));
  const inputsDigest = digestOn(asOf);
  const validity = approvalValidity(options.approval, result, {
    digestOn,
    digestWithAllFilesOn: inputsDigester(inputs),
    withWaiversPast(day) {
      const decisions = review.decisions?.filter(({ until }) => until === undefined || until > day);
      return scoreResponse(checked, { review: { decisions }, asOf });
    },
  });
  const { approval } = validity;
  const filing = isForVendor ? undefined : options.filing;
  const draft = isForVendor ? undefined : options.draft;
  const templateWarnings: Diagnostic[] = [];
  const figures = figuresOf(result, inputsDigest, approval);
  const printed = toPrint({ result, review, approval }, response, context);
  const report = reportData(evaluation, printed, figures, { ...options, filing, draft }, templateWarnings);
  const annex = annexOf(evaluation, report);

  const document = newDocument({
    Title: shortTitle(report.say(TITLES[copy])) || 'vendorvet',
    Creator: `vendorvet ${ENGINE_VERSION}`,
    CreationDate: new Date(asOf),
    // A context has few possible values, so a vendor could work it out from any digest that covers it.
    Contents: digestOf(isForVendor ? response : [inputsDigest, approval, ...(filing ? [filing] : [])]),
  });
  const contents = isForVendor
    ? vendorCopy(report, toPrint({ result: scoreResponse(checked, { asOf }), review: {} }, response))
    : (copy === 'decision' ? decisionCopy : internalCopy)(report, { ...validity, approval: printed.approval }, annex);
  const { pages, missing } = compose(document, report, contents);
  // Warnings name the files that were read, which is no part of the assessment.
  const attached = { ...inputs, approval, filing, result: { ...result, warnings: undefined } };
  attach(document, recordOf(report, checked, copy, pages), copy === 'internal' ? attached : {});

  const unsigned = addSeal(await finishDocument(document));
  return {
    pdf: sign ? await (await import('./signing/sign.js')).signPdf(unsigned, sign) : unsigned,
    result,
    inputsDigest,
    approval,
    clauses: annex.clauses,
    annexDocx: () => annexDocx(annex, report),
    warnings: [
      ...warnings,
      ...[options.approval, settings].flatMap((file) => originOf(file).warnings),
      ...templateWarnings,
      ...(validity.warning ? [validity.warning] : []),
      ...missingGlyphs(missing),
    ],
  };
}

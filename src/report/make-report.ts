import { type Bank, banksIn } from '../bank/bank.js';
import { toStoredBank } from '../bank/stored-bank.js';
import { type Diagnostic, diagnostic, refuse } from '../base/diagnostic.js';
import { quote } from '../base/words.js';
import type { ApprovalFile } from '../generated/approval.js';
import type { ResponseFile } from '../generated/response.js';
import { digestOf } from '../input/digest.js';
import { originOf } from '../input/origin.js';
import { checkResponse } from '../scoring/check-response.js';
import { explain } from '../scoring/explain.js';
import type { Result } from '../scoring/result.js';
import { evaluateFiles, evaluateResponse, type ScoreOptions, scoreResponse } from '../scoring/score.js';
import { SCORING_VERSION } from '../scoring/version.js';
import { type AnnexClause, annexOf } from './annex/clauses.js';
import { annexDocx } from './annex/docx.js';
import { approvalValidity } from './approval.js';
import { compose } from './compose.js';
import { internalCopy } from './internal-copy.js';
import type { ReportOptions, WorkspaceOptions } from './options.js';
import { byId, type ReportData, shortTitle } from './parts/common.js';
import { finishDocument, newDocument } from './pdf/pdfkit.js';
import { attach, ENGINE_VERSION } from './record/attach.js';
import { figuresOf } from './record/figures.js';
import { evidenceIn, inputsDigester } from './record/inputs.js';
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
  result: Result,
  figures: ReportData['figures'],
  { settings = {}, logo, filing }: WorkspaceOptions,
): ReportData {
  const contract_reference = filing?.contract_reference ?? settings.contract_reference;
  const theme = reportTheme(filing ? { ...settings, contract_reference } : settings, logo);
  const { vendor, service, as_of: asOf, bank, basis } = result;
  const common = {
    vendor,
    service,
    asOf,
    desk: basis === 'desk',
    bank: { title: bank.title, version: bank.version },
    own: result.respondent === 'buyer',
    buyer: theme.name,
    contractReference: theme.contractReference,
  };
  return {
    result,
    figures,
    theme,
    filing,
    figureAreas: {},
    say: loadWording(common, settings.templates),
    questions: byId(result.questions),
    rules: byId(result.rules),
  };
}

/** The clauses that the report's annex would have, without the cost of its pages. */
export function annexClauses(bank: Bank, response: ResponseFile, options: ScoreOptions): AnnexClause[] {
  const { evaluation, warnings } = evaluateFiles(bank, response, options);
  const result = explain(evaluation, response, warnings);
  const { remedies, promises } = annexOf(evaluation, reportData(result, figuresOf(result, ''), {}));
  return [...remedies, ...promises];
}

/** A program can pass any text as `copy`. */
function checkCopy(bank: Bank, copy: unknown): void {
  if (copy !== 'internal' && copy !== 'vendor') {
    refuse('usage', {}, `There is no copy ${quote(String(copy))}. Use \`internal\` or \`vendor\`.`);
  }
  if (copy === 'vendor' && banksIn(bank).some(({ respondent }) => respondent === 'buyer')) {
    const message = `${quote(bank.id)} holds the buyer's own answers, which a vendor must not see. It has no vendor copy.`;
    refuse('usage', {}, message);
  }
}

/** What `verify` checks a report against. `pages` has the digest of each page. */
function recordOf(
  { result, figures, figureAreas }: ReportData,
  response: ResponseFile,
  copy: 'internal' | 'vendor',
  pages: string[],
): Parameters<typeof attach>[1] {
  return {
    format: 1,
    copy,
    engine_version: ENGINE_VERSION,
    scoring_version: SCORING_VERSION,
    vendor: result.vendor,
    service: result.service,
    as_of: result.as_of,
    inputs_digest: copy === 'internal' ? figures.inputs_digest : undefined,
    pages,
    evidence: evidenceIn(response),
    figures: figureAreas,
  };
}

/** Scores a response and writes its report. */
export async function makeReport(
  bank: Bank,
  response: ResponseFile,
  options: ScoreOptions & ReportOptions & WorkspaceOptions,
): Promise<Report> {
  const { context = {}, review = {}, asOf, copy = 'internal', settings = {}, sign } = options;
  checkCopy(bank, copy);
  const isInternal = copy === 'internal';
  const checked = checkResponse(bank, response, options);
  const { evaluation, warnings } = evaluateResponse(checked, options);
  const result = explain(evaluation, response, warnings);
  const inputs = { bank: toStoredBank(bank), response, context, review };
  const digestOn = inputsDigester(inputs);
  const inputsDigest = digestOn(asOf);
  const validity = approvalValidity(options.approval, result, digestOn, (day) => {
    const decisions = review.decisions?.filter(({ until }) => until === undefined || until > day);
    return scoreResponse(checked, { review: { decisions }, asOf });
  });
  const { approval } = validity;
  const filing = isInternal ? options.filing : undefined;
  const report = reportData(result, figuresOf(result, inputsDigest, approval), { ...options, filing });
  const annex = annexOf(evaluation, report);

  const document = newDocument({
    Title: shortTitle(report.say(isInternal ? 'document.title' : 'vendor-copy.title')) || 'vendorvet',
    Creator: `vendorvet ${ENGINE_VERSION}`,
    CreationDate: new Date(asOf),
    // A context has few possible values, so a vendor could work it out from any digest that covers it.
    Contents: digestOf(isInternal ? [inputsDigest, approval, ...(filing ? [filing] : [])] : response),
  });
  const contents = isInternal
    ? internalCopy(report, validity, annex)
    : vendorCopy(report, scoreResponse(checked, { asOf }));
  const { pages, missing } = compose(document, report, contents);
  // Warnings name the files that were read, which is no part of the assessment.
  const attached = isInternal ? { ...inputs, approval, filing, result: { ...result, warnings: undefined } } : {};
  attach(document, recordOf(report, response, copy, pages), attached);

  const unsigned = addSeal(await finishDocument(document));
  return {
    pdf: sign ? await (await import('./signing/sign.js')).signPdf(unsigned, sign) : unsigned,
    result,
    inputsDigest,
    approval,
    clauses: [...annex.remedies, ...annex.promises],
    annexDocx: () => annexDocx(annex, report),
    warnings: [
      ...warnings,
      ...[options.approval, settings].flatMap((file) => originOf(file).warnings),
      ...(validity.warning ? [validity.warning] : []),
      ...missingGlyphs(missing),
    ],
  };
}

import type { Bank as CheckedBank } from './bank/bank.js';
import { loadBank as loadCheckedBank } from './bank/load-bank.js';
import type { Diagnostic } from './base/diagnostic.js';
import { type FormOptions, formOf } from './forms/form.js';
import { type FormFormat, renderForm as renderFormAs } from './forms/render-form.js';
import type { Mapping } from './generated/mapping.js';
import type { NamesFile } from './generated/names.js';
import type { ResponseFile } from './generated/response.js';
import type { Exposure } from './incident-files/check-exposure.js';
import { today } from './input/today.js';
import type { ReportOptions } from './report/options.js';
import type { Verification, VerifyOptions } from './report/verify/verification.js';
import { type Decided, type DecideOptions, decide as decideOn, type NewDecision } from './scoring/decide.js';
import type { Result } from './scoring/result.js';
import { type ScoreOptions, score as scoreOn } from './scoring/score.js';

export { type Diagnostic, InputError } from './base/diagnostic.js';
export { readResponse } from './forms/read-response.js';
export type { ContextFile as Context } from './generated/context.js';
export type { ResponseFile as Response } from './generated/response.js';
export type { ReviewFile as Review } from './generated/review.js';
export { readContext, readReview } from './input/buyer-files.js';
export type { Decided, Exposure, NamesFile as Names, NewDecision, Result, Verification };

declare const checked: unique symbol;

/** A checked bank, from `loadBank`. Only these properties are public. */
export interface Bank {
  readonly id: string;
  readonly version: string;
  readonly title: string;
  readonly digest: string;
  readonly [checked]: true;
}

const opened = (bank: Bank) => bank as unknown as CheckedBank;

/** Loads the bank in a folder, or a shipped one by its id. Throws an `InputError` that lists every error in it. */
export async function loadBank(folderOrId: string): Promise<Bank> {
  return (await loadCheckedBank(folderOrId)) as unknown as Bank;
}

/** Scores a response. `asOf` defaults to today in UTC. */
export function score(bank: Bank, response: ResponseFile, options: Partial<ScoreOptions> = {}): Result {
  return scoreOn(opened(bank), response, { ...options, asOf: options.asOf ?? today() });
}

/**
 * Adds a decision to `options.review`, bound to the answer or rule as it now is. Its `date` and `asOf` default to today
 * in UTC. Throws an `InputError` for a decision that would have no effect, or that conflicts with an earlier one.
 */
export function decide(
  bank: Bank,
  response: ResponseFile,
  decision: NewDecision,
  options: Partial<DecideOptions> = {},
): Decided {
  const dated = { ...decision, date: decision.date ?? today() };
  return decideOn(opened(bank), response, dated, { ...options, asOf: options.asOf ?? today() });
}

/** Writes the form that a vendor fills in, as the bytes of a file. `format` defaults to `html`. */
export async function renderForm(
  bank: Bank,
  { format = 'html', ...options }: FormOptions & { readonly format?: FormFormat } = {},
): Promise<Uint8Array> {
  return renderFormAs(formOf(opened(bank), options).form, format);
}

/**
 * Scores a response and writes its report, as the bytes of a PDF. `asOf` defaults to today in UTC.
 * `onWarning` hears of what the command would warn of, such as an approval that does not hold.
 */
export async function renderReport(
  bank: Bank,
  response: ResponseFile,
  options: Partial<ScoreOptions> & ReportOptions & { readonly onWarning?: (warning: Diagnostic) => void } = {},
): Promise<Uint8Array> {
  const { makeReport } = await import('./report/make-report.js');
  const { pdf, warnings } = await makeReport(opened(bank), response, { ...options, asOf: options.asOf ?? today() });
  for (const warning of warnings) options.onWarning?.(warning);
  return pdf;
}

/** Checks a report from its own bytes, offline. Throws an `InputError` for a file that is no report. */
export async function verifyReport(pdf: Uint8Array, options: VerifyOptions = {}): Promise<Verification> {
  const { verifyFile } = await import('./report/verify/verify-bundle.js');
  return (await verifyFile(pdf, options)).verification;
}

/** Checks a usage register against an advisory, which is a file or the id of a shipped one. `names` adds your own. */
export async function checkExposure(
  advisory: string,
  usageFile: string,
  { names = {}, mapping = {} }: { readonly names?: NamesFile; readonly mapping?: Mapping } = {},
): Promise<Exposure> {
  const { checkUsageFile } = await import('./incident-files/check-exposure.js');
  return checkUsageFile(advisory, usageFile, names, mapping);
}

// The slow work of this area. It runs on another thread, through the table in worker.ts.

import { X509Certificate } from 'node:crypto';
import type { StoredBank } from '../../bank/stored-bank.js';
import type { ResponseFile } from '../../generated/response.js';
import type { Content } from '../../input/content.js';
import { sha256 } from '../../input/digest.js';
import type { Filing } from '../../report/filing.js';
import { annexClauses, makeReport } from '../../report/make-report.js';
import { inputsDigestOf } from '../../report/record/received-files.js';
import { readSeal } from '../../report/record/seal.js';
import { readGivenReport } from '../../report/verify/read-bundle.js';
import { type Verified, verify } from '../../report/verify/verify.js';
import { verifyGiven } from '../../report/verify/verify-bundle.js';
import type { ScoreOptions } from '../../scoring/score.js';
import { fromStoredBank } from '../banks/published.js';
import { invalid } from '../kernel/refusal.js';

/** The result comes without its answers, which the main thread has and which may be too large to copy back to it. */
export async function makeReportFiles(
  bank: StoredBank,
  response: ResponseFile,
  options: Parameters<typeof makeReport>[2],
) {
  const { annexDocx, result, ...made } = await makeReport(fromStoredBank(bank), response, options);
  const questions = result.questions.map(({ corrected_from: _given, proposed: _proposed, ...question }) => ({
    ...question,
    value: null,
    answer: null,
  }));
  return { ...made, result: { ...result, questions, unplaced_answers: [] }, annex: annexDocx() };
}

export const draftClauses = (bank: StoredBank, response: ResponseFile, options: ScoreOptions) =>
  annexClauses(fromStoredBank(bank), response, options);

/** The digests of what a PDF may have been before others signed it. An altered one counts as no earlier file. */
function earlierDigestsOf(pdf: Uint8Array, { verification, original }: Verified): string[] {
  if (verification.status === 'altered') return [];
  // One invisible signature on an unsigned report may be a contract system's, as well as its maker's.
  const seal = readSeal(Buffer.from(pdf));
  return [original, seal && pdf.subarray(0, seal.end)].flatMap((bytes) => (bytes ? sha256(bytes) : []));
}

/** Trusts a signer whose certificate is one of `ours`. That a report is unsigned, or another's, is no failure. */
export async function verifyTrustingOurKeys(content: Content, name: string, ours: readonly string[]) {
  const given = await readGivenReport(content, name);
  const verified = await verifyGiven(given, {}, name);
  const { verification } = verified;
  const trust = ours.filter((pem) => new X509Certificate(pem).fingerprint256 === verification.signer?.fingerprint);
  return {
    verification: trust.length > 0 ? (await verifyGiven(given, { trust }, name)).verification : verification,
    digest: sha256(given.pdf),
    earlierDigests: earlierDigestsOf(given.pdf, verified),
    bundleFiles: given.bundle?.files,
  };
}

/** The head of the audit log that a report or the record of a closure prints, if the PDF is as written, and its digests. */
export async function readAuditHead(content: Content, name: string) {
  const { pdf } = await readGivenReport(content, name);
  const verified = await verify(pdf, {}, name);
  const { verification, attachments } = verified;
  const carried = attachments.get('filing.json') ?? attachments.get('closure.json');
  if (verification.status === 'altered')
    invalid('report', `${name} has been altered, so it proves nothing of the log.`);
  if (!carried) invalid('report', `${name} prints no head of an audit log. Give a report that a workspace sealed.`);
  const { audit_head: head }: Pick<Filing, 'audit_head'> = JSON.parse(String(carried));
  return { head, digests: [sha256(pdf), ...earlierDigestsOf(pdf, verified)] };
}

export const digestInputs = (bank: StoredBank, response: ResponseFile, options: ScoreOptions): string =>
  inputsDigestOf(fromStoredBank(bank), response, options);

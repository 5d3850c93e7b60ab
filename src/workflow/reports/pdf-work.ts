// The slow work of this area. It runs on another thread, through the table in worker.ts.

import { X509Certificate } from 'node:crypto';
import { strToU8, type Zippable, zipSync } from 'fflate';
import type { StoredBank } from '../../bank/stored-bank.js';
import type { ResponseFile } from '../../generated/response.js';
import { UNIX_FILE } from '../../input/zip-options.js';
import type { Filing } from '../../report/filing.js';
import { annexClauses, makeReport } from '../../report/make-report.js';
import { verify } from '../../report/verify/verify.js';
import type { ScoreOptions } from '../../scoring/score.js';
import { fromStoredBank } from '../banks/published.js';
import { invalid } from '../kernel/refusal.js';
import { checkedContent, type StoredFile } from './stored-file.js';

export async function makeReportFiles(
  bank: StoredBank,
  response: ResponseFile,
  options: Parameters<typeof makeReport>[2],
) {
  const { annexDocx, ...made } = await makeReport(fromStoredBank(bank), response, options);
  return { ...made, annex: annexDocx() };
}

export const draftClauses = (bank: StoredBank, response: ResponseFile, options: ScoreOptions) =>
  annexClauses(fromStoredBank(bank), response, options);

/** Trusts a signer whose certificate is one of `ours`. That a report is unsigned, or another's, is no failure. */
export async function verifyTrustingOurKeys(pdf: Uint8Array, name: string, ours: readonly string[]) {
  const { verification } = await verify(pdf, {}, name);
  const trust = ours.filter((pem) => new X509Certificate(pem).fingerprint256 === verification.signer?.fingerprint);
  return trust.length > 0 ? (await verify(pdf, { trust }, name)).verification : verification;
}

/** The head of the audit log that a report or the record of a closure prints, if the file is as written. */
export async function readAuditHead(pdf: Uint8Array, name: string) {
  const { verification, attachments } = await verify(pdf, {}, name);
  const carried = attachments.get('filing.json') ?? attachments.get('closure.json');
  if (verification.status === 'altered')
    invalid('report', `${name} has been altered, so it proves nothing of the log.`);
  if (!carried) invalid('report', `${name} prints no head of an audit log. Give a report that a workspace sealed.`);
  const { audit_head: head }: Pick<Filing, 'audit_head'> = JSON.parse(String(carried));
  return head;
}

/** A zip of these files and a list of their digests, as `sha256sum -c` reads it. */
export function zipWithDigests(files: readonly (readonly [path: string, file: StoredFile])[], day: string) {
  const digests = files.map(([path, { sha256 }]) => `${sha256}  ${path}\n`).join('');
  const contents = Object.fromEntries(files.map(([path, file]) => [path, checkedContent(file)]));
  const entries: Zippable = { ...contents, 'SHA256SUMS.txt': strToU8(digests) };
  // Nearly all of it is compressed already. A zip holds local times, so a local noon gives the same bytes anywhere.
  return zipSync(entries, { ...UNIX_FILE, level: 0, mtime: new Date(`${day}T12:00:00`) });
}

import { sha256 } from '../../input/digest.js';

// The record cannot hold a digest of the file that it is part of, so that digest is a comment near the end. It covers
// what the digests of the pages do not: fonts, pictures, links, notes and the record itself.
const MARK = '%vendorvet-seal sha256:';
const SEAL = /^%vendorvet-seal sha256:([0-9a-f]{64})\n(startxref\n\d+\n%%EOF\n)/;

/** Adds the seal after the last object, where it moves no offset. */
export function addSeal(pdf: Buffer): Buffer {
  const at = pdf.lastIndexOf('startxref');
  return Buffer.concat([pdf.subarray(0, at), Buffer.from(`${MARK}${sha256(pdf)}\n`), pdf.subarray(at)]);
}

export interface Seal {
  readonly isIntact: boolean;
  /** The length of the report as it was written, before any signature. */
  readonly end: number;
}

export function readSeal(pdf: Buffer): Seal | undefined {
  const at = pdf.lastIndexOf(MARK);
  if (at < 0) return undefined;
  const [whole = '', digest, ending = ''] = SEAL.exec(pdf.toString('latin1', at, at + 200)) ?? [];
  const isIntact = digest === sha256(Buffer.concat([pdf.subarray(0, at), Buffer.from(ending)]));
  return { isIntact, end: at + whole.length };
}

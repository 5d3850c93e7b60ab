import { type PDF, PdfDict, PdfNumber, type PdfRef } from '@libpdf/core';
import { type Signature, signatureOf } from './cms.js';

export interface FoundSignature {
  /** Absent when it does not match the bytes that it covers. */
  readonly signature?: Signature;
  /** How far into the file it reaches. */
  readonly end: number;
  /** When the signer's own clock says that it was made. */
  readonly claimedTime?: Date;
}

function timeIn(written = ''): Date | undefined {
  const [, day, clock, zone = 'Z'] = /^D:(\d{8})(\d{6})([+-]\d\d'\d\d)?/.exec(written) ?? [];
  const time = new Date(
    `${day?.replace(/(....)(..)/, '$1-$2-')}T${clock?.replace(/(..)(..)/, '$1:$2:')}${zone.replace("'", ':')}`,
  );
  return Number.isNaN(time.getTime()) ? undefined : time;
}

/** The first signature of a PDF, if it has one. */
export async function readSignature(pdf: PDF, bytes: Uint8Array): Promise<FoundSignature | undefined> {
  const resolve = (reference: PdfRef) => pdf.getObject(reference);
  const field = pdf.getCatalog().getDict('AcroForm', resolve)?.getArray('Fields', resolve)?.at(0, resolve);
  const value = field instanceof PdfDict ? field.getDict('V', resolve) : undefined;
  if (!value) return undefined;

  const range = value.getArray('ByteRange', resolve)?.toArray() ?? [];
  const [start, before = 0, after = 0, length = 0] = range.map((item) => (item instanceof PdfNumber ? item.value : -1));
  // Nothing but the signature itself may be left out of what is signed.
  const gap = /^<([0-9a-f]+)>$/i.exec(Buffer.from(bytes.subarray(before, after)).toString('latin1'))?.[1];
  const end = after + length;
  const isWhole = range.length === 4 && start === 0 && before > 0 && length > 0 && end <= bytes.length;
  const covered = Buffer.concat([bytes.subarray(0, before), bytes.subarray(after, end)]);
  return {
    signature: isWhole && gap ? await signatureOf(Buffer.from(gap, 'hex'), covered) : undefined,
    end,
    claimedTime: timeIn(value.getString('M', resolve)?.asString()),
  };
}

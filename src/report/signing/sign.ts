import { X509Certificate } from 'node:crypto';
import { HttpTimestampAuthority, P12Signer, PDF, SignerError, type TimestampAuthority } from '@libpdf/core';
import { dayOf } from '../../base/dates.js';
import { refuse } from '../../base/diagnostic.js';
import { quote } from '../../base/words.js';
import { originOf } from '../../input/origin.js';
import type { Signing } from '../options.js';
import { isValidAt, nameIn } from './certificates.js';
import { readSignature } from './read-signature.js';

/** Room for the signature, its chain, and a timestamp with a chain of its own. */
const SIGNATURE_BYTES = 24_576;

async function signerOf(signing: Signing): Promise<P12Signer> {
  const place = originOf(signing).locate([]);
  const signer = await P12Signer.create(signing.key, signing.password).catch((error: unknown) => {
    if (!(error instanceof SignerError)) throw error;
    const message = /password|integrity/i.test(error.message)
      ? 'The password does not open this key. Check it, and try again.'
      : 'This is not a PKCS #12 file with an RSA or ECDSA key and its certificate. Export the key as a .p12 or .pfx file.';
    return refuse('bad-key', place, message);
  });
  const certificate = new X509Certificate(signer.certificate);
  if (!isValidAt(certificate, new Date())) {
    const from = dayOf(new Date(certificate.validFrom));
    const to = dayOf(new Date(certificate.validTo));
    refuse(
      'bad-key',
      place,
      `The certificate of this key is valid from ${from} to ${to}, and not now. Sign with a current one.`,
    );
  }
  return signer;
}

const noTimestamp = (why: string): never =>
  refuse('no-timestamp', {}, `The timestamp authority ${why}. Try again, or sign without a timestamp.`);

function authorityAt(url: string): TimestampAuthority {
  if (!URL.canParse(url) || !/^https?:/i.test(url)) {
    refuse(
      'usage',
      {},
      `${quote(url)} is not the address of a timestamp authority. It starts with https:// or http://.`,
    );
  }
  let isReached = true;
  // When fetch rejects, the library leaves a timer running that would hold the command for half a minute.
  const send: typeof fetch = (...request) =>
    fetch(...request).catch(() => {
      isReached = false;
      return Response.error();
    });
  const authority = new HttpTimestampAuthority(url, { fetch: send });
  return {
    timestamp: (digest, algorithm) =>
      authority
        .timestamp(digest, algorithm)
        .catch((error: Error) =>
          noTimestamp(isReached ? `gave no timestamp (${error.message.replace(/^TSA /, '')})` : 'could not be reached'),
        ),
  };
}

/** Appends a PAdES signature, and checks it as `verify` will: a report that would fail there is never handed out. */
export async function signPdf(pdf: Uint8Array, signing: Signing): Promise<Uint8Array> {
  const timestampAuthority = signing.timestampUrl === undefined ? undefined : authorityAt(signing.timestampUrl);
  const signer = await signerOf(signing);
  const document = await PDF.load(pdf);
  const { bytes } = await document.sign({ signer, timestampAuthority, estimatedSize: SIGNATURE_BYTES });

  const found = await readSignature(await PDF.load(bytes), bytes);
  if (!found?.signature) {
    const message =
      'The first certificate in this file is not that of its key. Export the key again, with its own certificate first.';
    refuse('bad-key', originOf(signing).locate([]), message);
  }
  if (found.signature.timestamp === 'broken') noTimestamp('gave a timestamp that is not valid for this signature');
  return bytes;
}

/** Refuses a key that cannot sign, by signing an empty page with it. Gives what its certificate says. */
export async function checkKey(signing: Signing) {
  const trial = PDF.create();
  trial.addPage();
  await signPdf(await trial.save(), signing);
  const certificate = new X509Certificate((await signerOf(signing)).certificate);
  return {
    certificate: certificate.toString(),
    name: nameIn(certificate.subject),
    fingerprint: certificate.fingerprint256,
    expires: new Date(certificate.validTo).toISOString(),
  };
}

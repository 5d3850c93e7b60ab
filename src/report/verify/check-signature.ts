import type { X509Certificate } from 'node:crypto';
import { isTrusted, isValidAt, nameIn } from '../signing/certificates.js';
import type { Timestamp } from '../signing/cms.js';
import type { FoundSignature } from '../signing/read-signature.js';
import { type Check, check, type Signer } from './verification.js';

const inWords = (time: Date): string => `${time.toISOString().slice(0, 19).replace('T', ' ')} UTC`;

function timestampCheck({ signer, time }: Timestamp, isBelieved: boolean): Check {
  const says = `${nameIn(signer.subject)} states that the signature existed at ${inWords(time)}.`;
  return isBelieved
    ? check('timestamp', 'passed', `${says} You trust that authority.`)
    : check(
        'timestamp',
        'noted',
        `${says} No certificate that you gave vouches for that authority, so the time is not proved.`,
      );
}

function expiryNote(certificate: X509Certificate, time: Date | undefined, isProved: boolean): Check {
  const expired = `The signer's certificate expired at ${inWords(new Date(certificate.validTo))}.`;
  const harmless =
    'That does not mean that the report has changed, or that the signature was invalid when it was made.';
  if (!time || !isValidAt(certificate, time)) {
    return check('certificate', 'noted', `${expired} Nothing shows that the report was signed while it was valid.`);
  }
  const when = isProved
    ? 'A trusted timestamp proves that the report was signed while it was valid.'
    : "It does mean that, with no trusted timestamp, only the signer's own clock says that the report was signed in time.";
  return check('certificate', 'noted', `${expired} ${harmless} ${when}`);
}

function signerCheck(isBelieved: boolean, isTrustRequired: boolean): Check {
  if (isBelieved) {
    return check(
      'signer',
      'passed',
      'A certificate that you trust vouches for the signer. Revocation was not checked.',
    );
  }
  if (isTrustRequired) {
    return check('signer', 'failed', 'No certificate that you gave vouches for the signer at the time of signing.');
  }
  const advice = "To prove it, give the signer's certificate, or its issuer's, with --trust.";
  return check('signer', 'noted', `Anyone can put a name in a certificate. ${advice}`);
}

function checksWithoutSignature(isTrustRequired: boolean): Check[] {
  const unsigned = check('signature', 'noted', 'The report is not signed.');
  if (!isTrustRequired) return [unsigned];
  return [unsigned, check('signer', 'failed', 'You asked for a trusted signer, and the report has no signature.')];
}

/** `trusted` is `undefined` when the user did not ask who signed. `timestampRoots` vouch for timestamps alone. */
export async function checkSignature(
  found: FoundSignature | undefined,
  trusted?: readonly X509Certificate[],
  timestampRoots: readonly X509Certificate[] = [],
): Promise<{ checks: Check[]; signer?: Signer }> {
  if (!found) return { checks: checksWithoutSignature(trusted !== undefined) };
  const { signature, claimedTime } = found;
  if (!signature) return { checks: [check('signature', 'failed', 'The signature does not match the file.')] };

  const { signer, certificates } = signature;
  const name = nameIn(signer.subject);
  const checks = [check('signature', 'passed', `The signature matches. Its certificate names ${name}.`)];
  const timestamp = signature.timestamp === 'broken' ? undefined : signature.timestamp;
  const isProved =
    timestamp !== undefined &&
    (await isTrusted(
      timestamp.signer,
      timestamp.certificates,
      [...timestampRoots, ...(trusted ?? [])],
      timestamp.time,
    ));
  if (timestamp) checks.push(timestampCheck(timestamp, isProved));
  else if (signature.timestamp)
    checks.push(check('timestamp', 'failed', 'The timestamp does not match the signature.'));

  const time = isProved ? timestamp.time : claimedTime;
  const isBelieved = await isTrusted(signer, certificates, trusted ?? [], time ?? new Date());
  checks.push(signerCheck(isBelieved, trusted !== undefined));
  if (new Date(signer.validTo) < new Date()) checks.push(expiryNote(signer, time, isProved));

  return {
    checks,
    signer: {
      name,
      issuer: nameIn(signer.issuer),
      fingerprint: signer.fingerprint256,
      trusted: isBelieved,
      expires: new Date(signer.validTo).toISOString(),
      signed_at: claimedTime?.toISOString() ?? null,
      timestamped_at: timestamp?.time.toISOString() ?? null,
    },
  };
}

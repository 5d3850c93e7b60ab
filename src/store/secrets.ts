import { randomBytes } from 'node:crypto';
import { sha256 } from '../input/digest.js';

/** 256 random bits, and the hash that is stored in their place. In hex, which no mail program cuts short. */
export function newSecret(prefix = ''): { secret: string; hash: string } {
  const secret = prefix + randomBytes(32).toString('hex');
  return { secret, hash: sha256(secret) };
}

import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { invalid } from '../kernel/refusal.js';

export const SHORTEST_PASSWORD = 12;
const LONGEST_PASSWORD = 256;
const FEWEST_DIFFERENT = 5;

/** N, r and p: 32 MB for each attempt. A hash carries its own, so that these can be raised. */
const COST = [2 ** 15, 8, 3];

function derive(password: string, salt: string, [N = 0, r = 0, p]: readonly number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accented letter.
    scrypt(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', COST.join(','), salt, (await derive(password, salt, COST)).toString('hex')].join('$');
}

/** Takes as long without a hash as with one, so that its speed does not tell who has an account. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, cost, salt = '', key = ''] = hash?.split('$') ?? [];
  const derived = await derive(password, salt, cost?.split(',').map(Number) ?? COST);
  const stored = Buffer.from(key, 'hex');
  return stored.length === derived.length && timingSafeEqual(stored, derived);
}

/** A password input. Unlike other text, it is neither trimmed nor normalised. */
export const password = (what: string) =>
  z.string({ error: `Enter ${what}.` }).max(LONGEST_PASSWORD, `A password has at most ${LONGEST_PASSWORD} characters.`);

export const newPassword = {
  password: password('a new password').refine(
    (typed) => [...typed].length >= SHORTEST_PASSWORD,
    `Use at least ${SHORTEST_PASSWORD} characters. A few unrelated words make a good password.`,
  ),
  password_again: password('the new password a second time'),
};

const lettersAndDigits = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const OBVIOUS = ['password', 'vendorvet', 'admin', 'welcome', 'changeme', 'letmein'];
const RUNS = ['01234567890123456789', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiopasdfghjklzxcvbnm', '1qaz2wsx3edc4rfv'];

function isGuessable(typed: string, known: readonly (string | null)[]): boolean {
  const words = [...OBVIOUS, ...known.flatMap((each) => (each ? [each, ...each.split(/[\s@]/)] : []))].map(
    lettersAndDigits,
  );
  const rest = words
    .filter((word) => word.length > 3)
    .sort((one, other) => other.length - one.length)
    .reduce((left, word) => left.replaceAll(word, ''), lettersAndDigits(typed));
  const isMostlyKnown = rest !== lettersAndDigits(typed) && [...rest].length < FEWEST_DIFFERENT;
  return new Set(typed).size < FEWEST_DIFFERENT || isMostlyKnown || (!!rest && RUNS.some((run) => run.includes(rest)));
}

/** Checks a new password, and returns its hash. */
export function acceptPassword(
  typed: { readonly password: string; readonly password_again?: string },
  { name, email }: { readonly name: string; readonly email: string | null },
): Promise<string> {
  if (isGuessable(typed.password, [name, email])) {
    invalid('password', 'That would be easy to guess. Avoid your name, your address and runs of keys.');
  }
  if (typed.password !== typed.password_again) invalid('password_again', 'The two passwords differ. Enter both again.');
  return hashPassword(typed.password);
}

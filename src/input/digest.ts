import { createHash } from 'node:crypto';

export const sha256 = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/**
 * `sha256:` and the hash of `data` as JSON with sorted keys.
 * Digests are stored in users' reviews and reports, so what is hashed must never change.
 */
export function digestOf(data: unknown): string {
  const sorted = (_key: string, value: unknown) =>
    value === null || typeof value !== 'object' || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  return `sha256:${sha256(JSON.stringify(data, sorted))}`;
}

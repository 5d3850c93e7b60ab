import { describe, it } from 'vitest';
import { findProgram } from './find-program.mjs';
import { IS_QUICK_TIER, LONG, QUICK } from './tiers.js';

export { findProgram };

/** Each of these takes seconds to start, or needs PostgreSQL. */
const SLOW_PROGRAMS = ['chromium', 'soffice', 'verapdf', 'pgbouncer'];

/**
 * Tests that need one or more system programs. Without them they are skipped, or under CI=true they fail.
 * Those that need a slow program are in the long tier, unless options such as QUICK come before the body.
 */
export function describeWith(programs, title, ...rest) {
  const names = [programs].flat();
  const body = rest.pop();
  const options = rest[0] ?? (names.some((name) => SLOW_PROGRAMS.includes(name)) ? LONG : QUICK);
  const missing = names.filter((name) => !findProgram(name));
  if (missing.length === 0) return describe(title, options, body);
  const reason = `${title}: needs ${missing.join(' and ')}, not found on PATH`;
  if (process.env.CI === 'true') {
    return it(title, options, () => {
      throw new Error(reason);
    });
  }
  if (!(IS_QUICK_TIER && options === LONG)) process.stderr.write(`Skipped. ${reason}\n`);
  return it.skip(reason, options);
}

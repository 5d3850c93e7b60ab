import { describe, it } from 'vitest';
import { findProgram } from './find-program.mjs';

export { findProgram };

/** Tests that need one or more system programs. Without them they are skipped, or under CI=true they fail. */
export function describeWith(programs, title, body) {
  const missing = [programs].flat().filter((name) => !findProgram(name));
  if (missing.length === 0) return describe(title, body);
  const reason = `${title}: needs ${missing.join(' and ')}, not found on PATH`;
  if (process.env.CI === 'true') {
    return it(title, () => {
      throw new Error(reason);
    });
  }
  process.stderr.write(`Skipped. ${reason}\n`);
  return it.skip(reason);
}

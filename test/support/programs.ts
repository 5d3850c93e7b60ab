import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'vitest';

const OTHER_NAMES = { chromium: ['chromium-browser', 'google-chrome'], soffice: ['libreoffice'] };

/** The path of a system program, from VENDORVET_NAME (such as VENDORVET_CHROMIUM) or from PATH. */
export function findProgram(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = [name, ...(OTHER_NAMES[name] ?? [])].flatMap((file) => folders.map((folder) => join(folder, file)));
  return [process.env[`VENDORVET_${name.toUpperCase()}`], ...onPath].find((path) => path && existsSync(path));
}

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

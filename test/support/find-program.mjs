import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const OTHER_NAMES = { chromium: ['chromium-browser', 'google-chrome'], soffice: ['libreoffice'] };

/** The path of a system program, from VENDORVET_NAME (such as VENDORVET_CHROMIUM) or from PATH. */
export function findProgram(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = [name, ...(OTHER_NAMES[name] ?? [])].flatMap((file) => folders.map((folder) => join(folder, file)));
  return [process.env[`VENDORVET_${name.toUpperCase()}`], ...onPath].find((path) => path && existsSync(path));
}

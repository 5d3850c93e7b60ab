import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Handlebars from 'handlebars';
import { packaged } from './packaged.js';

/** The text of a shipped template or style sheet, with the same line ends on every system. */
export const templateText = (path: string): string =>
  readFileSync(packaged(join('templates', path)), 'utf8').replaceAll('\r\n', '\n');

/** Compiles one template of a shipped folder. Every template in that folder is a partial, under its own name. */
export function htmlTemplate(folder: string, name: string): (view: object) => string {
  const engine = Handlebars.create();
  for (const file of readdirSync(packaged(join('templates', folder))).filter((entry) => entry.endsWith('.hbs'))) {
    engine.registerPartial(file.slice(0, -'.hbs'.length), templateText(join(folder, file)));
  }
  // Indenting a partial would also indent the users' text inside it.
  return engine.compile(templateText(join(folder, `${name}.hbs`)), { preventIndent: true });
}

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import Handlebars from 'handlebars';
import type { TemplateFile } from '../generated/templates.js';
import { packaged } from './packaged.js';

type WithoutEnding<File> = File extends `${infer Path}.hbs` ? Path : never;
type Inside<Folder extends string, Path> = Path extends `${Folder}/${infer Rest}` ? Rest : never;

/** A template's path under templates/, without `.hbs`. The build lists the files, so a misspelling does not compile. */
export type Template = WithoutEnding<TemplateFile>;

/** The name of a template that lies directly in one folder. */
export type TemplateIn<Folder extends string> = Exclude<Inside<Folder, Template>, `${string}/${string}`>;

/** The text of a shipped template or style sheet, with the same line ends on every system. */
export const templateText = (path: TemplateFile): string =>
  readFileSync(packaged(join('templates', path)), 'utf8').replaceAll('\r\n', '\n');

/** Every shipped template. */
export const listTemplates = (): Template[] =>
  readdirSync(packaged('templates'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.hbs'))
    .map((file) => file.replaceAll('\\', '/').slice(0, -'.hbs'.length) as Template);

/** Compiles one template. Every template in its folder is a partial, under its own name. */
export function htmlTemplate(path: Template): (view: object) => string {
  const engine = Handlebars.create();
  for (const sibling of listTemplates().filter((other) => posix.dirname(other) === posix.dirname(path))) {
    engine.registerPartial(posix.basename(sibling), templateText(`${sibling}.hbs`));
  }
  // Indenting a partial would also indent the users' text inside it.
  return engine.compile(templateText(`${path}.hbs`), { preventIndent: true });
}

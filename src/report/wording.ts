import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Handlebars from 'handlebars';
import { packaged } from '../input/packaged.js';
import { readSource } from '../input/read-file.js';
import { LIMITS } from '../language/limits.js';

/** The text of a named passage, filled in from a finished view model. */
export type Say = (name: string, view?: object) => string;

type Passages = ReadonlyMap<string, (view: object) => string>;

/** Lines of a template are joined, and an empty line starts a paragraph. Line ends in the values are kept. */
class Reflow extends Handlebars.Visitor {
  override ContentStatement(content: hbs.AST.ContentStatement): void {
    const { original } = content as unknown as { original: string };
    content.value = original.replace(/\s+/g, (space) => (/\n\s*\n/.test(space) ? '\n' : ' '));
    Object.assign(content, { original: content.value });
  }
}

/** Each file holds passages written as `{{#*inline "name"}}…{{/inline}}`. */
function readPassages(folder: string): Passages {
  const passages = new Map<string, (view: object) => string>();
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.hbs'))) {
    const { body } = Handlebars.parseWithoutProcessing(readSource(join(folder, file), LIMITS.bankFileBytes).text);
    for (const { params, program } of body.filter(
      ({ type }) => type === 'DecoratorBlock',
    ) as hbs.AST.BlockStatement[]) {
      new Reflow().accept(program);
      const render = Handlebars.compile(program, { noEscape: true, strict: true, ignoreStandalone: true });
      passages.set((params[0] as hbs.AST.StringLiteral).value, render);
    }
  }
  return passages;
}

let shipped: Passages | undefined;

/** `common` is what every passage may use. */
export function wording(common: object): Say {
  shipped ??= readPassages(packaged('templates/report'));
  const passages = shipped;
  return (name, view) => {
    const render = passages.get(name);
    if (!render) throw new Error(`No template has the passage ${name}.`);
    return render({ ...common, ...view }).trim();
  };
}

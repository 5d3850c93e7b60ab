import Handlebars from 'handlebars';
import { listTemplates, type Template, templateText } from '../../input/templates.js';
import { isSecretName } from '../typing/merge.js';
import { COMPONENTS } from './components.js';
import { FIELDS } from './fields.js';
import { FORMATS } from './formats.js';
import type { FailedForm, Frame } from './frame.js';
import { type Call, type Data, markup, type Progress } from './helper.js';

export type { FailedForm, Frame } from './frame.js';

const STYLE_SHEETS = [
  'base',
  'layout',
  'controls',
  'picker',
  'content',
  'data',
  'mapping',
  'portfolio',
  'review',
  'incidents',
  'drafts',
  'draft-questions',
  'draft-text',
  'draft-tests',
  'scoring-grid',
  'typing',
  'utilities',
] as const;

/** The templates that wrap a page. */
export type Layout = Extract<Template, `${string}layout`>;
/** The templates that the console and the portal can show. */
export type Page = Exclude<Extract<Template, `${'console' | 'portal' | 'form'}/${string}`>, Layout>;

const listPageTemplates = () => listTemplates().filter((path) => /^(console|portal|form)\//.test(path));

const compiled = new Map<string, Handlebars.TemplateDelegate>();
let engine: typeof Handlebars | undefined;

function templateAt(path: Template): Handlebars.TemplateDelegate {
  engine ??= createEngine();
  // Indenting a partial would also indent the users' text inside it.
  const template = compiled.get(path) ?? engine.compile(templateText(`${path}.hbs`), { preventIndent: true });
  compiled.set(path, template);
  return template;
}

/** Call it before listening. Otherwise a page's first view would compile dozens of templates while other requests wait. */
export function compileTemplates(): void {
  for (const path of listPageTemplates().filter((each) => !compiled.has(each))) {
    try {
      templateAt(path)({});
    } catch {
      // Handlebars compiles a template only when it is first run, and most cannot run to their end without a view.
    }
  }
}

function adapted(name: string, helper: (call: Call) => unknown): Handlebars.HelperDelegate {
  return function (this: Record<string, unknown> | undefined, ...params: unknown[]) {
    const { fn, hash, data } = params.pop() as Partial<Handlebars.HelperOptions> & Pick<Call, 'hash' | 'data'>;
    // Handlebars prefers a helper to a key of the same name, so a bare {{score}} would never print the view's score.
    if (!fn && params.length === 0 && Object.keys(hash).length === 0) return this?.[name];
    return helper({
      params,
      hash,
      data,
      block: (form = data.form) => fn && markup(fn(this, { data: { ...Handlebars.createFrame(data), form } })),
      part: (part, view) => markup(templateAt(`console/parts/${part}`)(view, { data }).trim()),
    });
  };
}

function createEngine(): typeof Handlebars {
  const created = Handlebars.create();
  for (const [name, helper] of Object.entries({ ...FORMATS, ...FIELDS, ...COMPONENTS })) {
    created.registerHelper(name, adapted(name, helper));
  }
  for (const path of listPageTemplates()) {
    for (const name of [path, path.replace(/^(console\/parts|form)\//, '')]) {
      created.registerPartial(name, (view, options) => templateAt(path)(view, options));
    }
  }
  return created;
}

/** The sentences of a refused form that the page does not show, as when someone else has already decided. */
export function strandedText(typed: FailedForm['typed'], content = ''): string[] {
  return Object.entries(typed)
    .flatMap(([name, values]) => (name.startsWith('_') || isSecretName(name) ? [] : values))
    .filter((text) => /\S\s+\S|[^\p{ASCII}]/u.test(text) && !content.includes(Handlebars.escapeExpression(text)));
}

const newProgress = (): Progress => ({ fields: 0, failedForms: 0, inputIds: new Map(), changedFields: [] });

/** Whether the frame's posted form has other rows or saved values on this page than its sender was shown. */
export function hasChangedSince(template: Page, view: object, frame: Frame): boolean {
  const data: Data = { frame, progress: newProgress() };
  templateAt(template)(view, { data });
  return data.progress.changedFields.length > 0 || data.progress.changedRows !== undefined;
}

/**
 * `template` and `layout` are paths under templates/, without `.hbs`. The layout gets the view too, the page as
 * `@content`, and as `@problems` those of a refused form, each with the id of its input if the page has one.
 */
export function renderPage(template: Page, view: object, frame: Frame, layout?: Layout): string {
  const progress = newProgress();
  const data: Data = { frame, progress };
  const content = templateAt(template)(view, { data });
  if (layout === undefined) return content;
  const problems = frame.failed?.problems.map((problem) => ({ ...problem, inputId: progress.inputIds.get(problem) }));
  const stranded = frame.failed && progress.failedForms === 0 && strandedText(frame.failed.typed, content);
  return templateAt(layout)(view, { data: { ...data, content, problems, stranded } });
}

export function consoleStyle(): string {
  return STYLE_SHEETS.map((name) => templateText(`console/css/${name}.css`)).join('\n');
}

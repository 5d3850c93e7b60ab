import Handlebars from 'handlebars';
import type { TemplateIn } from '../../input/templates.js';
import type { Values } from '../typing/merge.js';
import type { FailedForm, Frame } from './frame.js';

export type Problem = FailedForm['problems'][number];

/** What the helpers learn while one page is rendered. */
export interface Progress {
  fields: number;
  failedForms: number;
  hasCountryList?: boolean;
  /** The id of the input that shows each problem. */
  readonly inputIds: Map<Problem, string>;
  /** The fields of the refused form whose saved values changed after its page was opened. */
  readonly changedFields: { readonly inputId: string; readonly label: string }[];
  /** Present if rows of the refused form were added, removed or moved since, with what was typed into removed ones. */
  changedRows?: { readonly stranded: readonly string[] };
}

export interface OpenForm {
  /** Present only in the form that was refused. */
  readonly failed?: FailedForm;
  /** How many inputs so far have each name. */
  readonly names: Map<string, number>;
  /** The saved value of each field so far that has one. */
  readonly shown: Map<string, Values>;
}

export interface Data {
  readonly frame: Frame;
  readonly progress: Progress;
  readonly form?: OpenForm;
}

/** One use of a helper in a template. */
export interface Call {
  readonly params: readonly unknown[];
  readonly hash: Readonly<Record<string, unknown>>;
  readonly data: Data;
  /** Renders what stands between the opening and closing marks, if anything does. */
  block(form?: OpenForm): Handlebars.SafeString | undefined;
  /** Renders a template of console/parts/, which sees `view` and nothing of the page's own keys. */
  part(name: TemplateIn<'console/parts'>, view: object): Handlebars.SafeString;
}

export type Helpers = Readonly<Record<string, (call: Call) => unknown>>;

export const textOf = (value: unknown): string => String(value ?? '');

export const markup = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

/** JSON that is safe inside a script element. */
export const scriptJson = (data: unknown): string => JSON.stringify(data).replaceAll('<', '\\u003c');

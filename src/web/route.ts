import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Operation } from '../workflow/kernel/action.js';
import type { Actor, Who } from '../workflow/kernel/actor.js';
import type { Download, LargeUpload } from '../workflow/kernel/fields.js';
import type { Notice, Session } from '../workflow/kernel/sessions.js';
import type { Workspace } from '../workflow/kernel/workspace.js';
import { type Fields, inputFrom } from './input-from.js';
import type { Layout, Page } from './views/render.js';

/** One request, from someone who is allowed to make it. */
export interface Visit {
  readonly workspace: Workspace;
  readonly actor: Actor;
  readonly session?: Session;
  /** Named as the inputs of operations are, such as `assessment_id`. */
  readonly params: Readonly<Record<string, string>>;
  readonly query: Fields;
  /** What a form posted, by the names of its inputs. */
  readonly fields: Fields;
  readonly files: Readonly<Record<string, readonly LargeUpload[]>>;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  /** Performs an operation as the visitor. Its input is taken from the query, the form, the path and then `given`. */
  ask<Input, Output>(operation: Operation<Input, Output>, given?: Partial<Input>): Promise<Output>;
  /** Whether to offer the visitor an operation or a page. */
  can(target: { readonly who: Who }): boolean;
}

export interface Shown {
  readonly kind: 'page';
  /** Its path under templates/, without the ending. */
  readonly template: Page;
  readonly title: string;
  readonly view: object;
  /** By default the console's for staff, and the plain one for anybody else. */
  readonly layout?: Layout;
  readonly status?: number;
}

export type Outcome =
  | Shown
  | { readonly kind: 'redirect'; readonly to: string; readonly notice?: Notice }
  | { readonly kind: 'file'; readonly file: Download }
  | { readonly kind: 'json'; readonly data: unknown; readonly status?: number };

export const show = (template: Page, title: string, view: object = {}, layout?: Layout): Shown => ({
  kind: 'page',
  template,
  title,
  view,
  layout,
});

export const redirect = (to: string, text?: string, kind: Notice['kind'] = 'success'): Outcome => ({
  kind: 'redirect',
  to,
  notice: text === undefined ? undefined : { text, kind },
});

export const json = (data: unknown, status?: number): Outcome => ({ kind: 'json', data, status });

/** Whether a page's script made the request. */
export const wantsJson = ({ headers }: FastifyRequest): boolean => headers.accept === 'application/json';

type Handler = (visit: Visit) => Promise<Outcome>;

/**
 * A page, a form's target or a download. Under /portal a visitor is known by an invitation's session, and elsewhere by
 * a session of staff. A route is closed to all whom `who` does not name.
 */
export interface Route extends RouteOptions {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly who: Who;
  readonly handle: Handler;
}

export interface RouteOptions {
  /** The page to show again, with the problems and what was typed, if the request is refused. */
  readonly again?: { readonly handle: Handler };
  /** How many bytes of files it takes in one request. Without this, it takes none. */
  readonly uploadBytes?: number;
}

export const get = (path: string, who: Who, handle: Handler): Route => ({ method: 'GET', path, who, handle });

export const post = (path: string, who: Who, handle: Handler, options: RouteOptions = {}): Route => ({
  method: 'POST',
  path,
  who,
  handle,
  ...options,
});

/** A page that shows what one query gives. */
export const page = <Input, Output>(
  path: string,
  query: Operation<Input, Output>,
  present: (output: Output, visit: Visit) => Outcome | Promise<Outcome>,
): Route => get(path, query.who, async (visit) => present(await visit.ask(query), visit));

/** Where a form posts to, for one action whose inputs are named as the form's. */
export const form = <Input, Output>(
  path: string,
  action: Operation<Input, Output>,
  next: (output: Output, visit: Visit) => Outcome | Promise<Outcome>,
  options: RouteOptions,
): Route => post(path, action.who, async (visit) => next(await visit.ask(action), visit), options);

/** For a route whose operation takes something that the fields of a form cannot say as they are. */
export const withInput = (inputIn: (visit: Visit) => object, route: Route): Route => ({
  ...route,
  // The operation checks its input against its schema.
  handle: (visit) => route.handle({ ...visit, ask: (operation) => visit.ask(operation, inputIn(visit) as never) }),
});

export const file = <Input>(path: string, query: Operation<Input, Download>): Route =>
  page(path, query, (download) => ({ kind: 'file', file: download }));

export function asker(visit: Omit<Visit, 'ask' | 'can'>): Visit['ask'] {
  const { workspace, actor, query, fields, files, params } = visit;
  return (operation, given) => {
    const input = { ...inputFrom(operation.input, { ...query, ...fields, ...params }, files), ...given };
    const idempotencyKey = typeof fields._once === 'string' ? fields._once : undefined;
    // The operation checks its input against its schema.
    return operation.perform(workspace, actor, input as never, idempotencyKey);
  };
}

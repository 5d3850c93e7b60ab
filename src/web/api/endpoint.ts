import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { jsonPieces } from '../../base/json-pieces.js';
import { LIMITS } from '../../base/limits.js';
import { isRecord } from '../../base/read-value.js';
import { isOversize } from '../../base/size.js';
import { withSpool } from '../../input/spool.js';
import { shareThread } from '../../store/share-thread.js';
import type { Operation } from '../../workflow/kernel/action.js';
import { type Actor, may, NOBODY } from '../../workflow/kernel/actor.js';
import { type Download, download } from '../../workflow/kernel/fields.js';
import { forbidden, invalid, Refusal } from '../../workflow/kernel/refusal.js';
import { tokenActor } from '../../workflow/kernel/token-access.js';
import type { Workspace } from '../../workflow/kernel/workspace.js';
import { inputFrom } from '../input-from.js';
import { fieldsIn } from '../read-form.js';
import { sendFile } from '../send-file.js';
import { readJson } from './read-json.js';

/** An operation, offered as JSON under /api. */
export interface Endpoint {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly operation: Operation;
  /** How many bytes of files it takes in one request. */
  readonly uploadBytes?: number;
}

/** `path` is from /api, and its parameters are named as the operation's inputs. */
export function endpoint(
  method: Endpoint['method'],
  path: string,
  operation: Operation,
  uploadBytes?: number,
): Endpoint {
  if (!operation.output) throw new Error(`${operation.name} must declare its output`);
  if (method === 'GET' && operation.changes)
    throw new Error(`${operation.name} changes something, so GET cannot offer it`);
  return { method, path: `/api${path}`, operation, uploadBytes };
}

export async function bearerOf(workspace: Workspace, request: FastifyRequest): Promise<Actor> {
  const secret = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const actor = secret && (await tokenActor(workspace, secret));
  if (actor) return actor;
  throw new Refusal('unauthenticated', 'Send a token that has not been revoked, as `Authorization: Bearer TOKEN`.');
}

const isJson = ({ headers }: FastifyRequest): boolean => /^application\/json/i.test(headers['content-type'] ?? '');

async function perform(workspace: Workspace, operation: Operation, actor: Actor, request: FastifyRequest) {
  const { body = {}, headers } = request;
  if (!isRecord(body) || (request.body && !isJson(request))) {
    invalid(undefined, 'Send a JSON object, as application/json.');
  }
  const query = fieldsIn(request.query);
  // A misspelt filter is refused, as it would otherwise widen a list unseen.
  const strays = Object.entries(query).filter(
    ([name]) => !Object.hasOwn(operation.input.shape, name.split('.')[0] ?? ''),
  );
  const input = {
    ...Object.fromEntries(strays),
    ...body,
    ...inputFrom(operation.input, { ...query, ...fieldsIn(request.params) }),
  };
  const idempotencyKey = headers['idempotency-key']?.toString();
  return operation.perform(workspace, actor, input as never, idempotencyKey);
}

/** The token is checked before the body is read. */
export function addEndpoint(
  app: FastifyInstance,
  workspace: Workspace,
  { method, path, operation, uploadBytes }: Endpoint,
) {
  const actors = new WeakMap<FastifyRequest, Actor>();
  const route: RouteOptions = {
    method,
    url: path,
    async onRequest(request) {
      const actor = await bearerOf(workspace, request);
      if (!may(actor, operation.who)) throw forbidden(operation.who);
      actors.set(request, actor);
    },
    async handler(request, reply) {
      const output = await withSpool(workspace.spoolFolder, async (spool) => {
        if (uploadBytes && isJson(request)) {
          request.body = await readJson(request, spool, LIMITS.requestBytes + Math.ceil((uploadBytes * 4) / 3)).catch(
            (error) => {
              // The rest of the body is left unread, so the connection cannot be used again.
              reply.header('connection', 'close');
              throw error;
            },
          );
        }
        return perform(workspace, operation, actors.get(request) ?? NOBODY, request);
      });
      if (operation.output === download) return sendFile(workspace, reply, output as Download);
      await shareThread();
      // Parsing drops any key that the reference does not promise.
      const promised = operation.output?.parse(output);
      await shareThread();
      if (!isOversize(promised)) return promised;
      return reply
        .type('application/json; charset=utf-8')
        .send(Readable.from(jsonPieces(promised), { objectMode: false }));
    },
  };
  if (!uploadBytes) return void app.route(route);
  // In a scope of its own, so that only here is JSON left for the handler to read.
  void app.register(async (scope) => {
    scope.removeContentTypeParser('application/json');
    scope.addContentTypeParser('application/json', (_request, _body, done) => done(null));
    scope.route(route);
  });
}

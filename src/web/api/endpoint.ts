import type { FastifyReply, FastifyRequest } from 'fastify';
import { isRecord } from '../../base/read-value.js';
import type { Operation } from '../../workflow/kernel/action.js';
import { type Actor, may, NOBODY } from '../../workflow/kernel/actor.js';
import { type Download, download } from '../../workflow/kernel/fields.js';
import { forbidden, invalid, Refusal } from '../../workflow/kernel/refusal.js';
import { tokenActor } from '../../workflow/kernel/sessions.js';
import type { Workspace } from '../../workflow/kernel/workspace.js';
import { inputFrom } from '../input-from.js';
import { fieldsIn } from '../read-form.js';
import { sendFile } from '../send-file.js';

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

export async function bearerOf({ store, now }: Workspace, request: FastifyRequest): Promise<Actor> {
  const secret = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const actor = secret && (await tokenActor(store.db, secret, now()));
  if (actor) return actor;
  throw new Refusal('unauthenticated', 'Send a token that has not been revoked, as `Authorization: Bearer TOKEN`.');
}

/** Fastify's options for an endpoint. The token is checked before the body is read. */
export function serveEndpoint(workspace: Workspace, { operation }: Endpoint) {
  const actors = new WeakMap<FastifyRequest, Actor>();
  return {
    async onRequest(request: FastifyRequest) {
      const actor = await bearerOf(workspace, request);
      if (!may(actor, operation.who)) throw forbidden(operation.who);
      actors.set(request, actor);
    },
    async handler(request: FastifyRequest, reply: FastifyReply) {
      const { body = {}, headers } = request;
      if (!isRecord(body) || (request.body && !/^application\/json/i.test(headers['content-type'] ?? ''))) {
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
      const output = await operation.perform(workspace, actors.get(request) ?? NOBODY, input as never, idempotencyKey);
      // Parsing drops any key that the reference does not promise.
      return operation.output === download ? sendFile(reply, output as Download) : operation.output?.parse(output);
    },
  };
}

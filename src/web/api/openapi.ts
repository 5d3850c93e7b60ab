import { z } from 'zod';
import { listOf } from '../../base/words.js';
import { download } from '../../workflow/kernel/fields.js';
import type { Area } from '../area.js';
import { failureOutput } from '../failure.js';
import { jsonSchemaOf } from '../input-from.js';
import type { Endpoint } from './endpoint.js';

const asJson = (schema: object) => ({ 'application/json': { schema } });

const FAILURES = {
  401: 'There is no token, or one that no longer works.',
  403: "The token's role may not do this.",
  404: 'There is no such thing.',
  409: 'Things are not, or are no longer, as the request needs them.',
  422: 'The input is wrong.',
  default: 'The request could not be read, is past a limit, or met a failure of the server.',
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'For a day, the same request with the same key gives the same answer and changes nothing more.',
  schema: { type: 'string' },
};

const PARAMETER = /:(\w+)/g;

/** What is not in the path goes in the query of a GET, and in the body of anything else. */
function inputsOf({ method, path, operation }: Endpoint) {
  const { properties = {}, required = [], ...whole } = jsonSchemaOf(operation.input, 'input');
  const inPath = [...path.matchAll(PARAMETER)].map(([, name = '']) => name);
  const others = Object.keys(properties).filter((name) => !inPath.includes(name));
  const parameter = (place: string) => (name: string) => {
    const schema = properties[name];
    if (typeof schema !== 'object') throw new Error(`${operation.name} has no input called ${name}`);
    return {
      name,
      in: place,
      required: place === 'path' || required.includes(name),
      description: schema.description,
      schema,
    };
  };
  const parameters: object[] = inPath.map(parameter('path'));
  if (operation.changes) parameters.push({ $ref: '#/components/parameters/IdempotencyKey' });
  if (method === 'GET') return { parameters: [...parameters, ...others.map(parameter('query'))] };
  if (others.length === 0) return { parameters };
  const body = {
    ...whole,
    properties: Object.fromEntries(others.map((name) => [name, properties[name]])),
    required: required.filter((name) => others.includes(name)),
  };
  return { parameters, requestBody: { required: body.required.length > 0, content: asJson(body) } };
}

function operationOf(endpoint: Endpoint, tag: string) {
  const { name, summary, who, output = z.object({}) } = endpoint.operation;
  const roles = who.filter((each) => each !== 'respondent');
  // A later release may add keys, so a client must not be told that there are no others.
  const open = (key: string, value: unknown) => (key === 'additionalProperties' && value === false ? undefined : value);
  const success =
    output === download
      ? { description: 'The file.', content: { '*/*': { schema: { type: 'string', format: 'binary' } } } }
      : { description: 'Done.', content: asJson(JSON.parse(JSON.stringify(jsonSchemaOf(output, 'output'), open))) };
  const failures = Object.keys(FAILURES).map((status) => [status, { $ref: `#/components/responses/${status}` }]);
  return {
    operationId: name,
    summary,
    description: `Needs a token for ${listOf(roles, 'or')}.`,
    tags: [tag],
    ...inputsOf(endpoint),
    responses: { 200: success, ...Object.fromEntries(failures) },
  };
}

/** The API's reference, from the very schemas that check each request and shape each answer. */
export function openApiOf(areas: readonly Area[], baseUrl: string, version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const { name, endpoints } of areas) {
    for (const endpoint of endpoints) {
      const path = endpoint.path.replace(PARAMETER, '{$1}');
      paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(endpoint, name) };
    }
  }
  const content = asJson({ $ref: '#/components/schemas/Failure' });
  return {
    openapi: '3.1.0',
    info: { title: 'vendorvet', version, description: 'What staff do in the console, as JSON.' },
    servers: [{ url: baseUrl }],
    security: [{ token: [] }],
    tags: [...new Set(areas.flatMap(({ name, endpoints }) => (endpoints.length > 0 ? name : [])))].map((name) => ({
      name,
    })),
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'An admin makes one under Settings.' } },
      parameters: { IdempotencyKey: IDEMPOTENCY_KEY },
      responses: Object.fromEntries(
        Object.entries(FAILURES).map(([status, description]) => [status, { description, content }]),
      ),
      schemas: { Failure: jsonSchemaOf(failureOutput, 'input') },
    },
  };
}

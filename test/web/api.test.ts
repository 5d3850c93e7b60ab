import SwaggerParser from '@apidevtools/swagger-parser';
import Ajv from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import { AREAS } from '../../src/web/areas.js';
import { onEachDatabase, openWorkspace } from '../support/workspace.js';

const endpoints = AREAS.flatMap((area) => area.endpoints);
const referenceOf = async (w) => SwaggerParser.validate((await w.nobody().get('/api/openapi.json')).json);
const schemaIn = ({ content }) => content['application/json']?.schema;

it('the reference is valid OpenAPI, and has every endpoint once', async () => {
  const { paths } = await referenceOf(await openWorkspace());
  const operations = Object.values(paths).flatMap(Object.values);
  const names = operations.map(({ operationId }) => operationId);
  expect(names.toSorted()).toEqual(endpoints.map(({ operation }) => operation.name).sort());
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  expect(new Set(Object.keys(paths).map((path) => path.replace(/\{\w+\}/g, '{}'))).size).toBe(
    Object.keys(paths).length,
  );

  const { parameters, requestBody } = paths['/api/vendors/{vendor_id}'].patch;
  expect(parameters.map((each) => `${each.in} ${each.name}`)).toEqual(['path vendor_id', 'header Idempotency-Key']);
  expect(schemaIn(requestBody)).toMatchObject({ required: [], additionalProperties: false });
  expect(schemaIn(paths['/api/vendors'].post.requestBody).required).toEqual(['name']);
  expect(schemaIn(paths['/api/vendors'].post.responses[200]).additionalProperties).toBeUndefined();
});

onEachDatabase('the API', (open) => {
  it('answers as its reference says', async () => {
    const w = await open();
    const { id, vendorId, serviceId } = await w.seed({ example: 'shared-gpu-provider' });
    const ids = { assessment_id: id, vendor_id: vendorId, service_id: serviceId };
    const { paths } = await referenceOf(w);
    const ajv = new Ajv({ strict: false, validateFormats: false });
    const statuses = [];
    for (const { path, operation } of endpoints.filter(({ method }) => method === 'GET')) {
      const { api } = await w.user(operation.who.find((role) => role !== 'respondent'));
      const filled = path.slice(4).replace(/:(\w+)/g, (_, name) => ids[name] ?? 'unknown');
      const { status, json } = await api('GET', filled);
      const { responses } = paths[path.replace(/:(\w+)/g, '{$1}')].get;
      const schema = schemaIn(responses[status]);
      if (schema) expect(ajv.validate(schema, json), `${path}: ${ajv.errorsText()}`).toBe(true);
      statuses.push(status);
    }
    expect(statuses.filter((status) => status === 200).length).toBeGreaterThan(statuses.length / 2);
  });

  it('answers 401 without a token, whatever else is wrong', async () => {
    const w = await open();
    const { token } = await w.user('procurement');
    const broken = { method: 'POST', body: '{', headers: { 'content-type': 'application/json' } };
    const requests = [
      ['/api', {}, 404],
      ['/api/vendors/%zz', {}, 404],
      ['/api/vendors/%00', {}, 404],
      [`/api/vendors/${'a'.repeat(600)}`, {}, 404],
      ['/api/openapi.json', { method: 'DELETE' }, 404],
      ['/api/vendors', broken, 400],
      ['/api/vendors?per_page=201', {}, 422],
    ];
    for (const [path, options, status] of requests) {
      const send = (authorization) =>
        w.nobody().request(path, { ...options, headers: { ...options.headers, authorization } });
      for (const refused of [await send(''), await send('Bearer wrong')]) {
        expect([path, refused.status, refused.json.error]).toEqual([path, 401, 'unauthenticated']);
        expect(refused.headers.get('www-authenticate')).toBe('Bearer');
      }
      expect([path, (await send(`Bearer ${token}`)).status]).toEqual([path, status]);
    }
  });

  it('gives each item of a list on exactly one page', async () => {
    const { api } = await (await open()).user('procurement');
    const names = ['Alder', 'Birch', 'Cedar', 'Dogwood', 'Elm'];
    for (const name of names.toReversed()) await api('POST', '/vendors', { name });
    const pages = [];
    for (const page of [1, 2, 3, 4]) pages.push((await api('GET', `/vendors?per_page=2&page=${page}`)).json);
    expect(pages.map(({ items, total }) => `${items.length}/${total}`)).toEqual(['2/5', '2/5', '1/5', '0/5']);
    expect(pages.flatMap(({ items }) => items.map(({ name }) => name))).toEqual(names);
  });

  it('tells anyone whether the database answers', async () => {
    const w = await open();
    expect(await w.nobody().get('/healthz')).toMatchObject({ status: 200, json: { status: 'ok' } });
    await w.change(({ db }) => db.schema.dropTable('migrations').execute());
    expect(await w.nobody().get('/healthz')).toMatchObject({ status: 503, json: { status: 'unavailable' } });
  });
});

// The longest hold of the main thread by every page, list and job, and by the actions that touch many records.

import { strictEqual } from 'node:assert';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { openStore } from '../../../dist/store/open-store.js';
import { AREAS } from '../../../dist/web/areas.js';
import { JOBS } from '../../../dist/workflow/jobs.js';
import { stricterBank } from './full-workspace.mjs';
import { measureJourneys, withoutIds } from './journeys.mjs';
import { startWatchedServer } from './watched-server.mjs';

export const LONGEST_HOLD = 100;

const ROUTES = AREAS.flatMap(({ routes }) => routes).filter(({ method }) => method === 'GET');
const ENDPOINTS = AREAS.flatMap(({ endpoints }) => endpoints).filter(({ method }) => method === 'GET');
const isForStaff = (who) => who.some((role) => role !== 'respondent');
const roleFor = ({ who }) => who.find((role) => !['respondent', 'anyone'].includes(role)) ?? 'admin';

/** Each choice that an operation offers, one at a time, a search, and its largest page. */
function variantsOf(operation) {
  const { properties } = z.toJSONSchema(operation.input, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties).flatMap(([name, { type, enum: choices = [] }]) => {
    const values =
      { q: ['vendor'], per_page: [200], page: [100] }[name] ?? (type === 'boolean' ? [true, false] : choices);
    return values.map((value) => ({ [name]: value }));
  });
}

/** The addresses at which a route is tried. A page takes the choices of the endpoint that has its path. */
function addressesOf(path, samples) {
  const { operation } = ENDPOINTS.find((each) => [path, `/api${path}`].includes(each.path)) ?? {};
  const needed = Object.entries(samples.queries).find(([part]) => path.includes(part))?.[1];
  const addresses = [{}, ...(operation ? variantsOf(operation) : [])].flatMap((variant) => {
    const query = new URLSearchParams([...new URLSearchParams(needed), ...Object.entries(variant)]);
    const filled = path.replace(/:(\w+)/g, (whole, name) => {
      query.delete(name);
      return variant[name] ?? samples.params[name] ?? whole;
    });
    return filled.includes(':') ? [] : `${filled}${query.size > 0 ? `?${query}` : ''}`;
  });
  return [...new Set(addresses)];
}

/** A vendor is renamed before each route, so that each has a change to catch up with. */
async function walkRoutes(server, filled, isWanted) {
  const targets = [
    ...ROUTES.filter(({ who }) => isForStaff(who)).map(({ path }) => ({ path, kind: 'Pages', get: server.page })),
    ...ENDPOINTS.map(({ path, operation }) => ({
      path,
      kind: 'API',
      get: (address) => server.api(roleFor(operation), 'GET', address),
    })),
  ];
  const holds = [];
  for (const [index, { path, kind, get }] of targets.filter(({ path }) => isWanted(path)).entries()) {
    await server.api('procurement', 'PATCH', `/api/vendors/${filled.vendorId}`, { name: `Renamed ${index}` });
    const tries = [];
    for (const address of addressesOf(path, filled.samples)) {
      const { status, hold, elapsed } = await server.watch(() => get(address));
      if (status >= 500) throw new Error(`${address} answered ${status}`);
      if (status < 400) tries.push({ hold, elapsed, name: withoutIds(address) });
    }
    holds.push({ kind, path, name: path, ...tries.sort((a, b) => b.hold - a.hold)[0] });
  }
  return holds;
}

function vendorsFile(tag) {
  const row = (_, number) =>
    `New ${tag} ${number},Vera Contact,vera@new${number}.example,Chat API,2026-01-01,Cloudflare,GLM-5.3`;
  const lines = [
    'Vendor,Contact name,Contact email,Service,First used,Provider,Model',
    ...Array.from({ length: 10_000 }, row),
  ];
  return { name: 'vendors.csv', content: Buffer.from(lines.join('\n')).toString('base64') };
}

/** Four tables of 500 rows with 31,000 characters in a cell, as a release without today's limits could store them. */
async function storeHugeTables(place, assessmentId) {
  const use = { first: { kind: 'missing' }, last: { kind: 'still_in_use' } };
  const rows = Array.from({ length: 2000 }, (_, number) => ({
    table: 'hosts',
    kind: 'models',
    code: 'X-1',
    purpose: 'inference',
    provider: `Provider ${number}`,
    model: `${number} ${'words '.repeat(5166)}`,
    ...use,
  }));
  const store = await openStore(place);
  const declared = JSON.stringify({ rows, complete: [] });
  await store.write((db) =>
    db.updateTable('declarations').set({ declared }).where('assessment_id', '=', assessmentId).execute(),
  );
  await store.close();
}

/** Each is measured up to the view that shows its outcome. */
function actionsOn(server, filled) {
  async function call(role, method, path, body) {
    const { status, text } = await server.api(role, method, `/api${path}`, body);
    strictEqual(status, 200, `${path} answered ${status}: ${text.slice(0, 500)}`);
    return JSON.parse(text);
  }
  const shipped = `/incidents/${filled.samples.params.advisory_id}`;
  async function saveAdvisory(changes) {
    const advisory = { ...(await call('analyst', 'GET', shipped)), id: 'another', ...changes };
    await call('analyst', 'POST', '/incidents', { advisory });
    await call('analyst', 'GET', '/incidents/another/exposure');
  }
  return {
    'Adding an advisory': () => saveAdvisory({ revision: 1 }),
    'Revising an advisory': () => saveAdvisory({ revision: 2, provider: { name: 'Provider 7-3' }, models: undefined }),
    "An advisory's revisions": () => call('analyst', 'GET', '/incidents/another/revisions'),
    async 'Sending 200 follow-ups'() {
      const { items } = await call('analyst', 'GET', `${shipped}/exposure?per_page=200`);
      const service_ids = items.map(({ service }) => service.id);
      await call('analyst', 'POST', `${shipped}/follow-up`, { service_ids, deadline: '2099-01-01' });
    },
    async 'Replaying and publishing a bank'() {
      const { id } = await call('admin', 'POST', '/banks/uploads', { files: stricterBank() });
      while (!(await call('admin', 'GET', `/banks/uploads/${id}`)).replay.finished) await setTimeout(100);
      await server.page(`/banks/uploads/${id}`);
      await call('admin', 'GET', `/banks/uploads/${id}/moves`);
      await call('admin', 'POST', `/banks/uploads/${id}/publish`, {});
    },
    async "A draft's text, tests and imaginary vendor"() {
      const copy = { from: 'copy', bank_id: 'vendor-standard', title: 'Tried' };
      const draft = `/banks/drafts/${(await call('analyst', 'POST', '/banks/drafts', copy)).id}`;
      for (const tab of ['text', 'text?file_id=tests.yaml', 'tests', 'tests/try', 'tests/form?page=1']) {
        await server.page(`${draft}/${tab}`);
      }
      await call('analyst', 'POST', `${draft}/tests/try`, { trial: { example: 'critical-ai-service' } });
      await call('analyst', 'DELETE', draft);
    },
    async 'A bank from a spreadsheet of 1,000 questions'() {
      const rows = Array.from(
        { length: 1000 },
        (_, at) => `Q-${at},Do you check control ${at} every year?,,${1 + (at % 3)}`,
      );
      const file = {
        name: 'ours.csv',
        content: Buffer.from(['Ref,Question,Answer,Weight', ...rows].join('\n')).toString('base64'),
      };
      const { file_id } = await call('admin', 'POST', '/banks/new/files', { file });
      await server.page(`/banks/new/files/${file_id}`);
      await server.page(`/banks/new/files/${file_id}/scoring`);
      const { id } = await call('admin', 'POST', `/banks/new/files/${file_id}/scoring`, { title: 'Ours' });
      await server.page(`/banks/drafts/${id}/publish`);
      await call('admin', 'POST', `/banks/drafts/${id}/publish`, { revision: 0 });
    },
    async 'Mapping 10,000 vendors'() {
      const { file_id } = await call('procurement', 'POST', '/vendors/import/files', { file: vendorsFile('mapped') });
      await server.page(`/vendors/import/files/${file_id}`);
      await server.page(`/vendors/import/files/${file_id}/preview`);
      await call('procurement', 'DELETE', `/vendors/import/files/${file_id}`);
    },
    async 'Importing 10,000 vendors'() {
      const file = vendorsFile('vendor');
      const { plan } = await call('procurement', 'POST', '/vendors/import/preview', { file });
      await call('procurement', 'POST', '/vendors/import', { file, plan });
      await call('analyst', 'GET', '/incidents');
    },
    'Deleting a vendor': () => call('admin', 'DELETE', `/vendors/1-${filled.vendorId}`, { confirm: 'Vendor 0 no 1' }),
    'Checking the audit log': () => call('compliance', 'POST', '/audit/check', {}),
    'Erasing a person': () =>
      call('admin', 'POST', `/people/${filled.samples.params.person_id}/erase`, { confirm: 'Vera Contact' }),
  };
}

/** Every piece of work with its longest hold. One that could not be tried has none. `only` narrows them by name. */
export async function measureHolds(place, filled, only = '') {
  const isWanted = (name) => new RegExp(only, 'i').test(name);
  const server = await startWatchedServer(place, filled);
  const holds = [];
  async function measure(kind, name, work) {
    if (!isWanted(name)) return;
    const { hold, elapsed } = await server.watch(work);
    holds.push({ kind, name, hold, elapsed });
  }
  try {
    holds.push(...(await walkRoutes(server, filled, isWanted)));
    for (const [name, work] of Object.entries(actionsOn(server, filled))) await measure('Actions', name, work);
    const walk = (pattern, params) => {
      const samples = { ...filled.samples, params: { ...filled.samples.params, ...params } };
      return walkRoutes(server, { ...filled, samples }, (path) => pattern.test(path));
    };
    holds.push(...(await measureJourneys(server, filled.tokens, walk, isWanted)));
    // By then every reminder has fallen due.
    await server.passDays(20);
    for (const { name } of JOBS) await measure('Jobs', name, () => server.runJob(name));
    const huge = 'Incidents, after 59 MB of stored answers';
    const viewIncidents = async () => strictEqual((await server.api('analyst', 'GET', '/api/incidents')).status, 200);
    if (isWanted(huge)) {
      await viewIncidents();
      await storeHugeTables(place, filled.samples.params.assessment_id);
    }
    await measure('Actions', huge, viewIncidents);
    await measure('Actions', `${huge}, again`, viewIncidents);
    const tried = new Set(holds.flatMap((each) => ('hold' in each ? each.path : [])));
    return holds.filter((each) => 'hold' in each || !tried.has(each.path));
  } finally {
    await server.stop();
  }
}

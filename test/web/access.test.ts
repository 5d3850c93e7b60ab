import { expect, it } from 'vitest';
import { ROLES } from '../../src/store/tables/people.js';
import { AREAS } from '../../src/web/areas.js';
import { onEachDatabase } from '../support/workspace.js';

const routes = AREAS.flatMap((area) => area.routes);
const endpoints = AREAS.flatMap((area) => area.endpoints);

onEachDatabase('every route', (open) => {
  it('lets in only those whom it names', async () => {
    const w = await open();
    const own = await w.seed({ example: 'shared-gpu-provider' });
    const other = await w.seed({ stage: 'sent' });
    const ids = { assessment_id: own.id, vendor_id: own.vendorId, service_id: own.serviceId };
    const fill = (path, known) => path.replace(/:(\w+)/g, (_, name) => known[name] ?? 'unknown');
    const wrong = [];

    for (const { method, path, who } of routes) {
      const visitors = {
        nobody: w.nobody(),
        stranger: await w.respondent(other.id),
        respondent: await w.respondent(own.id),
      };
      // The stranger also offers its session under the name of this assessment's cookie.
      visitors.stranger.cookies.set(`vendorvet-portal-${own.id}`, [...visitors.stranger.cookies.values()][0]);
      for (const role of ROLES) visitors[role] = await w.user(role);
      for (const [name, visitor] of Object.entries(visitors)) {
        const isAllowed = who.includes('anyone') || who.includes(name);
        // Staff who may post do so to something that does not exist, so that the walk changes nothing.
        const url = fill(path, method === 'POST' && isAllowed && name !== 'respondent' ? {} : ids);
        const { status, location } = await (method === 'GET' ? visitor.get(url) : visitor.post(url));
        const isRefused = status === 401 || status === 403 || !!location?.startsWith('/sign-in?next=');
        if (isRefused === isAllowed || status >= 500) wrong.push(`${method} ${path} as ${name}: ${status}`);
      }
    }

    const holders = { nobody: w.nobody() };
    for (const role of ROLES) holders[role] = await w.user(role);
    const vendor = await w.respondent(other.id);
    for (const { method, path, operation } of endpoints) {
      for (const [name, visitor] of Object.entries(holders)) {
        const isAllowed = operation.who.includes(name);
        const { status } = await visitor.api(method, fill(path, method !== 'GET' && isAllowed ? {} : ids).slice(4));
        const isRight = isAllowed
          ? ![401, 403].includes(status) && status < 500
          : status === (visitor.token ? 403 : 401);
        if (!isRight) wrong.push(`${method} ${path} as ${name}: ${status}`);
      }
      // No cookie counts here.
      for (const visitor of [vendor, holders.admin]) {
        if ((await visitor.request(fill(path, ids), { method })).status !== 401)
          wrong.push(`${method} ${path} by cookie`);
      }
    }
    expect(wrong).toEqual([]);
    expect((await w.nobody().api('GET', '/no-such-thing')).status).toBe(401);
  });
});

import { expect, it } from 'vitest';
import { openWorkspace } from '../support/workspace.js';

async function office() {
  const w = await openWorkspace();
  const [buyer, analyst, admin] = [await w.user('procurement'), await w.user('analyst'), await w.user('admin')];
  const added = async (path, input) => (await buyer.api('POST', path, input)).json.id;
  const vendor = `/vendors/${await added('/vendors', { name: 'Alder', website: 'alder.example' })}`;
  const contactId = await added(`${vendor}/contacts`, { name: 'Vera', email: 'vera@alder.example', job_title: 'CISO' });
  const serviceId = await added(`${vendor}/services`, {
    name: 'Chat',
    owner_name: 'Olga',
    owner_email: 'olga@buyer.example',
    contract_reference: 'C-1',
    first_used: '2026-01-05',
    models: [{ provider: 'Birch', model: 'B1' }],
  });
  return {
    w,
    buyer,
    analyst,
    admin,
    vendor,
    contact: `${vendor}/contacts/${contactId}`,
    service: `/services/${serviceId}`,
  };
}

it('no PATCH endpoint requires a key in its body, other than the state that its sender saw', async () => {
  const { paths } = (await (await openWorkspace()).nobody().api('GET', '/openapi.json')).json;
  const patches = Object.entries(paths).filter(([, { patch }]) => patch);
  const requiredBy = ({ patch }) =>
    (patch.requestBody.content['application/json'].schema.required ?? []).filter(
      (key) => !['revision', 'digest'].includes(key),
    );
  expect(patches.length).toBeGreaterThanOrEqual(9);
  expect(patches.flatMap(([path, methods]) => requiredBy(methods).map((key) => `${path} ${key}`))).toEqual([]);
});

it('a PATCH changes what it is given, and what is left out stays', async () => {
  const { buyer, analyst, admin, vendor, contact, service } = await office();
  for (const [{ api }, path, changes] of [
    [buyer, vendor, [{ website: null }, { name: 'Alder Ltd' }]],
    [buyer, service, [{ contract_reference: 'C-2' }, { name: 'Chat API' }, { last_used: '2026-06-01' }]],
    [buyer, contact, [{ name: 'Vera V' }, { email: 'v@alder.example' }, { job_title: null }]],
    [buyer, '/account', [{ job_title: 'Buyer' }, { name: 'Bea' }]],
    [admin, `/users/${analyst.id}`, [{ job_title: 'Analyst' }, { name: 'Ana' }]],
    [admin, '/settings', [{ privacy_notice: 'We keep it.' }, { name: 'Buyer Ltd' }]],
    [admin, '/settings/reminders', [{ days_before: [2] }, { answer_days: 9 }]],
    [admin, '/settings/reports', [{ marking: 'Internal' }, { paper: 'letter' }]],
  ]) {
    let expected = path === contact ? (await api('GET', vendor)).json.contacts[0] : (await api('GET', path)).json;
    for (const change of [{}, ...changes]) {
      expected = { ...expected, ...change };
      for (const each of expected.services ?? []) each.vendor.name = expected.name;
      const { status, json } = await api('PATCH', path, change);
      expect([status, json], path).toEqual([200, expected]);
    }
  }
});

it('a form still refuses a name that was blanked', async () => {
  const { buyer, analyst, admin, vendor, contact, service } = await office();
  for (const [user, path] of [
    [buyer, vendor],
    [buyer, contact],
    [buyer, service],
    [buyer, '/account'],
    [admin, '/settings'],
    [admin, `/users/${analyst.id}`],
  ]) {
    const { status, text } = await user.post(path, { name: ' ' });
    expect([status, /Enter (the \w+'s|your) name/.test(text)], path).toEqual([422, true]);
  }
});

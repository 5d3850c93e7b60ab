import { expect, it } from 'vitest';
import { onEachDatabase } from '../../support/workspace.js';

onEachDatabase('vendors, contacts and services', (open) => {
  it('are kept, searched and paged', async () => {
    const { api } = await (await open()).user('procurement');
    const add = async (name) => (await api('POST', '/vendors', { name })).json;
    const [zeta] = [await add('zeta 100% Ltd'), await add('Älpha'), await add('Beta_1')];
    expect((await add(' ZETA  100% ltd.')).problems).toEqual([
      { field: 'name', message: 'There is already a vendor called `zeta 100% Ltd`.' },
    ]);

    const models = [{}, { provider: 'Example Cloud', model: 'm-1', first_used: '1 March 2026' }];
    const details = {
      name: 'Chat',
      owner_name: 'Olga Owner',
      owner_email: 'olga@buyer.example',
      contract_reference: 'C-1',
      models,
    };
    const { json: service } = await api('POST', `/vendors/${zeta.id}/services`, details);
    const change = async (changes) =>
      (await api('PATCH', `/services/${service.id}`, { name: 'Chat', ...changes })).json;
    expect(await change({ first_used: '2026-02-01', contract_reference: null })).toMatchObject({
      owner: service.owner,
      contract_reference: null,
      first_used: '2026-02-01',
      models: [{ provider: 'Example Cloud', model: 'm-1', first_used: '2026-03-01', last_used: null }],
    });
    expect((await change({ last_used: '2026-01-31' })).problems).toMatchObject([{ field: 'last_used' }]);
    expect((await change({ last_used: '03/04/2026' })).message).toContain('could mean 2026-04-03 or 2026-03-04');
    expect((await change({ models: [{}, { last_used: '2026-01-01' }] })).problems).toMatchObject([
      { field: 'models.1.provider' },
    ]);
    expect(await change({ owner_name: null })).toMatchObject({ owner: null, models: [{ model: 'm-1' }] });

    const names = async (query) => (await api('GET', `/vendors?${query}`)).json.items.map(({ name }) => name);
    expect(await names('q=%25')).toEqual(['zeta 100% Ltd']);
    expect(await names('q=CHAT')).toEqual(['zeta 100% Ltd']);
    expect(await names(`q=${encodeURIComponent('äLP')}`)).toEqual(['Älpha']);
    expect((await api('GET', '/vendors?per_page=2&page=2')).json).toMatchObject({
      total: 3,
      items: [{ name: 'Älpha' }],
    });
    expect((await api('GET', '/vendors?serach=a')).status).toBe(422);
    expect((await api('DELETE', `/services/${service.id}`)).status).toBe(200);
    expect(await names('q=chat')).toEqual([]);
  });

  it('may lack an address, until something is sent to them', async () => {
    const w = await open();
    const { id, vendorId, contactId } = await w.seed({ stage: 'sent' });
    const { api } = await w.user('procurement');
    const contacts = `/vendors/${vendorId}/contacts`;
    const invite = (recipient) => api('POST', `/assessments/${id}/invitations`, recipient);
    const { json: desk } = await api('POST', contacts, { name: 'Front desk' });
    expect((await api('POST', contacts, { name: 'front DESK' })).json.problems).toMatchObject([{ field: 'name' }]);
    expect((await invite({ contact_id: desk.id })).json.message).toContain('Front desk has no email address');
    expect((await api('PATCH', `${contacts}/${contactId}`, { email: null })).json.message).toContain(
      'needs an address',
    );

    await invite({ name: 'Front desk', email: 'desk@vendor.example' });
    expect((await w.mails()).at(-1).recipients).toEqual(['desk@vendor.example']);
    const { json: vendor } = await api('GET', `/vendors/${vendorId}`);
    expect(vendor.contacts.filter(({ name }) => name === 'Front desk')).toEqual([
      { ...desk, email: 'desk@vendor.example' },
    ]);
  });

  it('leave no working link with an address that was corrected or removed', async () => {
    const w = await open();
    const { id, vendorId, serviceId, contactId } = await w.seed({ stage: 'sent' });
    const { api } = await w.user('procurement');
    const [first] = await w.mails();
    const opens = async ({ link }) => (await w.nobody().get(link)).status === 200;
    const contact = `/vendors/${vendorId}/contacts/${contactId}`;

    await api('PATCH', contact, { name: 'Vera Renamed', email: 'VERA@vendor.example' });
    expect([await opens(first), (await w.mails()).length]).toEqual([true, 1]);
    const session = await w.respondent(id);
    await api('PATCH', contact, { name: 'Vera Renamed', email: 'vera@right.example' });
    const [, second] = await w.mails();
    expect([await opens(first), await opens(second), second.recipients]).toEqual([false, true, ['vera@right.example']]);
    expect((await session.get(`/portal/${id}`)).status).toBe(401);

    expect((await api('DELETE', contact)).json.message).toContain(
      'Only Vera Renamed, and anyone they invited, can answer',
    );
    expect((await api('DELETE', `/services/${serviceId}`)).status).toBe(409);
    await w.change(({ db }) => db.updateTable('assessments').set({ status: 'submitted' }).execute());
    await api('DELETE', contact);
    expect([await opens(second), (await api('GET', `/vendors/${vendorId}`)).json.contacts]).toEqual([false, []]);
  });
});

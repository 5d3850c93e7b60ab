import { expect, it } from 'vitest';
import { loadAssessment, updateAssessment } from '../../../src/workflow/assessments/assessment.js';
import { organisationSettings } from '../../../src/workflow/kernel/settings.js';
import { onEachDatabase } from '../../support/workspace.js';
import { arrive, invited, MARKUP, seedSmall } from './sitting.js';

const linkOn = ({ html }) => /id="their-link" value="([^"]+)"/.exec(html)[1];

onEachDatabase('links', (open) => {
  it('a mail scanner leaves no trace, and the link then works again and again', async () => {
    const w = await open();
    const { id } = await seedSmall(w);
    await w.change(({ db }) => organisationSettings.write(db, { privacy_notice: `We keep it. ${MARKUP}` }));
    const [{ link }] = await w.mails();
    const traces = () =>
      Promise.all(['sessions', 'audit'].map((table) => w.db.selectFrom(table).selectAll().execute()));
    const before = await traces();
    const scanner = w.nobody();
    expect((await scanner.request(link, { method: 'HEAD' })).status).toBe(200);
    expect((await scanner.get(link)).text).toContain(`We keep it. ${MARKUP}`);
    expect(await traces()).toEqual(before);
    expect(await loadAssessment(w.db, id)).toMatchObject({ status: 'sent', opened_at: null });
    expect((await scanner.get(`/portal/${id}`)).status).toBe(401);

    const laptop = await arrive(w, link, id);
    const phone = await arrive(w, link, id);
    expect(await loadAssessment(w.db, id)).toMatchObject({ status: 'opened', opened_at: expect.any(String) });
    const earlier = w.nobody();
    for (const [name, value] of laptop.cookies) earlier.cookies.set(name, value);
    await laptop.post(link);
    expect((await earlier.get(`/portal/${id}`)).status).toBe(401);
    const held = new Map(laptop.cookies);
    expect((await laptop.post(`/portal/${id}/sign-out`)).text).toContain('You have signed out');
    for (const [name, value] of held) laptop.cookies.set(name, value);
    expect((await laptop.get(`/portal/${id}`)).status).toBe(401);
    expect((await phone.get(`/portal/${id}/privacy`)).text).toContain('We keep it.');
    expect(w.logs.join('')).not.toContain(link.split('/').at(-1));

    expect((await scanner.get(link.slice(0, -1))).text).toContain('Check that all of it was copied');
    await w.change((work) => updateAssessment(work, { id }, { status: 'cancelled' }));
    expect((await phone.get(`/portal/${id}`)).text).toContain('has been withdrawn');
    w.setTime('2027-06-01T00:00:00Z');
    expect((await scanner.post(link)).text).toContain('This link has expired');
  });

  it('a colleague gets a link of their own, which whoever gave it can withdraw', async () => {
    const w = await open();
    const vera = await invited(w);
    const colleague = { name: 'Carl Colleague', email: 'carl@vendor.example' };
    expect((await vera.post('/colleagues', { ...colleague, email: 'carl' })).html).toMatch(
      /name@company\.example[\s\S]*value="Carl Colleague"/,
    );
    await Promise.all([vera.post('/colleagues', colleague), vera.post('/colleagues', colleague)]);
    const mails = (await w.mails()).filter(({ recipients }) => recipients.includes(colleague.email));
    expect(mails.map(({ text }) => text)).toEqual([expect.stringContaining('Vera Contact asks for your help')]);

    const carl = await arrive(w, mails[0].link, vera.id);
    const path = `${vera.home}/colleagues`;
    const refused = await carl.post(path, { name: 'Vera', email: 'VERA@vendor.example' });
    expect([refused.status, refused.html.includes('their-link')]).toEqual([422, false]);
    const dana = await arrive(
      w,
      linkOn(await carl.post(path, { name: 'Dana', email: 'dana@vendor.example' })),
      vera.id,
    );
    expect((await carl.post(`${path}/withdraw`, { invitation_id: vera.visitor.actor.invitationId })).status).toBe(404);

    const [, invitation_id] = /name="invitation_id" value="(\w+)"/.exec((await vera.page('/colleagues')).html);
    await vera.post('/colleagues/withdraw', { invitation_id });
    const statuses = await Promise.all([vera.visitor, carl, dana].map(async (each) => (await each.get(path)).status));
    expect(statuses).toEqual([200, 401, 401]);
  });

  it('says when no mail went out, and limits how many people can be written to', async () => {
    const w = await open({ mail: false });
    const vera = await invited(w);
    const ask = (number) => vera.post('/colleagues', { name: 'C', email: `c${number}@vendor.example` });
    const first = await ask(0);
    expect(first.text).toContain('No mail went out');
    await arrive(w, linkOn(first), vera.id);
    for (let number = 1; number < 20; number += 1) await ask(number);
    expect(await ask(20)).toMatchObject({ status: 429, text: expect.stringContaining('Too many invitations') });
  });
});

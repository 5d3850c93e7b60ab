import { expect, it, onTestFinished, vi } from 'vitest';
import { after, DAY, MINUTE } from '../../../src/store/values.js';
import { violations } from '../../support/browser.js';
import { freePort } from '../../support/postgres.js';
import { describeWith } from '../../support/programs.js';
import { useSite } from '../../support/site.js';
import { startSmtp } from '../../support/smtp.js';
import { onEachDatabase, openWorkspace } from '../../support/workspace.js';

/** A workspace whose mail server is away until `bringUp`. */
async function withoutPost(open) {
  const port = await freePort();
  const w = await open({ mail: false, mailServer: { url: `smtp://127.0.0.1:${port}`, from: 'risk@buyer.example' } });
  const admin = await w.user('admin');
  return {
    ...w,
    admin,
    async bringUp(options) {
      const smtp = await startSmtp(port, options);
      onTestFinished(smtp.close);
      return smtp;
    },
    async wait(milliseconds = 0) {
      await w.workspace.onMail();
      w.setTime(after(w.workspace.now(), milliseconds));
      await w.workspace.onMail();
      return (await admin.api('GET', '/mail')).json.items;
    },
  };
}

const answering = (reply) => ({
  onRcptTo: ({ address }, _session, done) =>
    done(reply.code && Object.assign(new Error(`No ${address}`), { responseCode: reply.code })),
});

onEachDatabase('the outbox', (open) => {
  it('holds all mail while the mail server is away, says so, and then sends each once', async () => {
    const w = await withoutPost(open);
    for (const service of ['One', 'Two']) await w.seed({ stage: 'sent', service });
    const held = { state: 'queued', problem: 'The mail server could not be reached.' };
    expect(await w.wait(6 * DAY)).toMatchObject([held, held]);
    const analyst = await w.user('analyst');
    const { text, html } = await analyst.get('/vendors');
    expect(text).toContain('The mail server could not be reached. Mail waits');
    expect(html).not.toContain('href="/mail');

    const { mails } = await w.bringUp();
    const sent = { state: 'sent', problem: null };
    expect(await w.wait(11 * MINUTE)).toMatchObject([sent, sent]);
    const listed = await w.wait(20 * MINUTE);
    expect(mails.map(({ subject }) => subject).sort()).toEqual(listed.map(({ subject }) => subject).sort());
    expect((await w.nobody().get(mails[0].link)).status).toBe(200);
    expect((await analyst.get('/vendors')).text).not.toContain('Mail waits');
  });

  it('shows a refused mail until it is tried again or given up', async () => {
    const w = await withoutPost(open);
    const reply = { code: 550 };
    const { mails } = await w.bringUp(answering(reply));
    for (const service of ['One', 'Two']) await w.seed({ stage: 'sent', service });
    const [second, first] = await w.wait();
    expect(first).toMatchObject({ state: 'failed', problem: "The mail server refused the recipient's address (550)." });
    expect((await w.admin.get('/vendors')).text).toContain('2 mails could not be delivered');
    expect(w.logs.join()).not.toContain('vera@');

    reply.code = undefined;
    expect((await w.admin.post(`/mail/${first.id}/retry`)).location).toBe('/mail');
    expect((await w.admin.post(`/mail/${second.id}/give-up`)).location).toBe('/mail');
    expect(await w.wait()).toMatchObject([{ state: 'dropped' }, { state: 'sent', attempts: 2 }]);
    expect(mails.map(({ subject }) => subject)).toEqual([first.subject]);
    for (const { id } of [first, second]) expect((await w.admin.api('POST', `/mail/${id}/retry`)).status).toBe(409);
    expect((await w.admin.get('/vendors')).text).not.toContain('could not be delivered');
  });

  it('does not send a mail twice because the database failed just as it went', async () => {
    const w = await withoutPost(open);
    const rename = (from, to) => w.workspace.store.write((db) => db.schema.alterTable(from).renameTo(to).execute());
    const { mails } = await w.bringUp({
      onRcptTo: (_to, _session, done) => rename('outbox', 'away').then(() => done()),
    });
    const write = vi.spyOn(w.workspace.store, 'write');
    await w.seed({ stage: 'sent' });
    const hasFailed = () => write.mock.settledResults.some(({ type }) => type === 'rejected');
    await vi.waitUntil(hasFailed, { timeout: 60_000 });
    await rename('away', 'outbox');
    expect(await w.wait(11 * MINUTE)).toMatchObject([{ state: 'sent', attempts: 1 }]);
    expect(mails).toHaveLength(1);
  });

  it('tries a mail that is put off for five days', async () => {
    const w = await withoutPost(open);
    await w.bringUp(answering({ code: 451 }));
    await w.seed({ stage: 'sent' });
    expect(await w.wait(4 * DAY)).toMatchObject([{ state: 'queued', attempts: 2 }]);
    expect(await w.wait(DAY)).toMatchObject([{ state: 'failed', attempts: 3 }]);
  });

  it('sends a test, shows procurement only the mail about assessments, and pages', async () => {
    const w = await open();
    const admin = await w.user('admin');
    const buyer = await w.user('procurement');
    const { id } = await w.seed({ stage: 'sent' });
    await admin.post('/mail/test');
    expect((await w.mails()).at(-1)).toMatchObject({ subject: 'A test from vendorvet', recipients: [admin.email] });
    const { items, total } = (await admin.api('GET', '/mail?per_page=1')).json;
    expect([total, items.map(({ to }) => to.email)]).toEqual([2, [admin.email]]);
    expect((await admin.api('GET', '/mail?per_page=1&page=2')).json.items).toMatchObject([{ assessment_id: id }]);
    expect((await buyer.api('GET', '/mail')).json).toMatchObject({ total: 1, items: [{ assessment_id: id }] });
    expect((await buyer.api('POST', `/mail/${items[0].id}/give-up`)).status).toBe(404);
    expect((await admin.api('GET', '/mail?state=failed')).json.total).toBe(0);
  });

  it('says when no mail server is set', async () => {
    const w = await open({ mail: false });
    const admin = await w.user('admin');
    await w.seed({ stage: 'sent' });
    expect((await admin.get('/vendors')).text).toContain('No mail server is set up');
    expect((await admin.get('/mail')).text).toContain('Not sent No mail server was set up.');
    expect((await admin.api('POST', '/mail/test')).json.message).toContain('SMTP_URL');
  });
});

describeWith('chromium', 'the page of mail', () => {
  const visit = useSite();

  it('lets an admin try a mail again, and passes axe', async () => {
    const w = await withoutPost((options) => openWorkspace('sqlite', options));
    const reply = {};
    const { mails } = await w.bringUp(answering(reply));
    for (const [service, code] of [['Chat API'], ['<b>Search</b>', 550], ['Transcripts', 451]]) {
      reply.code = code;
      await w.seed({ stage: 'sent', service });
      await w.wait();
    }
    const page = await visit(w, '/mail', w.admin);
    expect(await violations(page)).toEqual([]);
    reply.code = undefined;
    await page.getByRole('button', { name: /Try again.*<b>Search/ }).click();
    await page.getByText('It is being tried again').waitFor();
    await w.wait();
    expect(mails.at(-1).subject).toContain('<b>Search</b>');
    await page.setViewportSize({ width: 390, height: 800 });
    expect(await violations(page)).toEqual([]);
  });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sendFollowUps } from '../../../src/workflow/incidents/follow-up.js';
import { downloadMemo } from '../../../src/workflow/incidents/memo.js';
import { folderWith } from '../../support/files.js';
import { pdfText } from '../../support/pdf.js';
import { describeWith } from '../../support/programs.js';
import { startSmtp } from '../../support/smtp.js';
import { onEachDatabase, openWorkspace } from '../../support/workspace.js';
import { declaring, GLM, GLM_ROW, submit, vendorWith } from './support.js';

const INCIDENT = `/incidents/${GLM.advisory_id}`;

async function followedUp(w) {
  const analyst = await w.user('analyst');
  const alder = await vendorWith(w, 'Alder', declaring([GLM_ROW]));
  const sent = await analyst.do(sendFollowUps, { ...GLM, service_ids: [alder.serviceId], deadline: '2026-12-24' });
  await w.tick();
  const [id] = sent.assessment_ids;
  return {
    analyst,
    id,
    linkPath: `${INCIDENT}/follow-up/${id}/link`,
    state: async () => (await analyst.api('GET', `${INCIDENT}/exposure`)).json.items[0].follow_up,
    page: async () => (await analyst.request(INCIDENT)).text,
  };
}

onEachDatabase('the follow-up of a hit', (open) => {
  it('is "Sent" once its mail has gone', async () => {
    const { state, page } = await followedUp(await open());
    expect(await state()).toMatchObject({ unreached: false, last_mail: { state: 'sent' } });
    expect(await page()).toContain('Sent. The answer is due by 2026-12-24.');
  });

  it('says that its mail was refused', async () => {
    const refusal = Object.assign(new Error('No such user'), { responseCode: 550 });
    const smtp = await startSmtp(0, { onRcptTo: (_address, _session, done) => done(refusal) });
    onTestFinished(smtp.close);
    const w = await open({ mailServer: { url: smtp.url, from: 'vendorvet@buyer.example' } });
    const { state, page } = await followedUp(w);
    expect(await state()).toMatchObject({ unreached: true, last_mail: { state: 'failed' } });
    expect(await page()).toMatch(/No mail went out\. [^<]*550/);
  });

  it('says that there is no mail server, until the link that an analyst copied is opened', async () => {
    const w = await open({ mail: false });
    const { analyst, linkPath, state, page } = await followedUp(w);
    expect(await state()).toMatchObject({ unreached: true, last_mail: { state: 'no_server' } });
    expect(await page()).toContain('No mail went out. No mail server was set up. The answer is due by 2026-12-24.');
    expect(await page()).toContain('Copy link to the follow-up for Chat API, Alder');
    const [link] = /\/invitation\/[\w-]+/.exec((await analyst.post(linkPath)).html);
    const vendor = w.nobody();
    await vendor.request(link);
    expect((await vendor.post(link)).status).toBe(303);
    expect(await state()).toMatchObject({ status: 'opened', unreached: false });
  });

  it('gives links only to those who send follow-ups, and to nothing else', async () => {
    const w = await open();
    const { analyst, id, linkPath } = await followedUp(w);
    const other = await w.seed({ stage: 'sent' });
    const statusFor = async (user, path) => (await user.api('POST', path)).status;
    expect(await statusFor(analyst, linkPath)).toBe(200);
    expect(await statusFor(await w.user('procurement'), linkPath)).toBe(200);
    expect(await statusFor(await w.user('compliance'), linkPath)).toBe(403);
    expect(await statusFor(analyst, linkPath.replace(id, other.id))).toBe(404);
    expect(await statusFor(analyst, linkPath.replace(GLM.advisory_id, 'another'))).toBe(404);
    await submit(w, id, { incident_involvement: 'not_affected' });
    expect(await statusFor(analyst, linkPath)).toBe(409);
  });
});

describeWith('pdftotext', 'the memo', () => {
  it('says that no mail went out for a follow-up', async () => {
    const { analyst } = await followedUp(await openWorkspace('sqlite', { mail: false }));
    const path = join(folderWith(), 'memo.pdf');
    writeFileSync(path, (await analyst.do(downloadMemo, GLM)).bytes);
    expect(pdfText(path)).toContain('No mail went out. No mail server was set up.');
  });
});

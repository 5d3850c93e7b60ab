import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sha256 } from '../../../src/input/digest.js';
import { approve } from '../../../src/workflow/approval/approve.js';
import { getAdvice } from '../../../src/workflow/review/advice.js';
import { acceptUpload } from '../../../src/workflow/uploads/accept.js';
import { getUpload } from '../../../src/workflow/uploads/preview.js';
import { uploadFile } from '../../../src/workflow/uploads/upload.js';
import { bankWith, responseTo } from '../../support/banks.js';
import { onEachDatabase } from '../../support/workspace.js';
import { PROOF } from '../answering/sitting.js';
import { reviewer } from './desk.js';

const bank = bankWith(
  [{ id: 'audited' }],
  `score audited: yes = 10, no = 0
cap unproven at fair "We have not seen the audit" when audited has no evidence`,
);
const answers = { audited: { value: 'yes', evidence: [{ name: 'audit.pdf', sha256: sha256(PROOF.content) }] } };
const bare = strToU8(JSON.stringify(responseTo(bank, answers)));
const zipped = zipSync({ 'response.json': bare, 'evidence/audit.pdf': PROOF.content });

async function upload(w, assessment_id, content) {
  const buyer = await w.user('procurement');
  const file = { name: content === bare ? 'back.json' : 'back.zip', content };
  const { upload_id } = await buyer.do(uploadFile, { assessment_id, file });
  const { digest, result } = await buyer.do(getUpload, { assessment_id, upload_id });
  const accepted = await buyer.do(acceptUpload, { assessment_id, upload_id, use: 'submit', digest, again: true });
  expect(accepted.result.headline).toBe(result.headline);
  return result.headline;
}

const sent = async (w) => (await w.seed({ bank, context: {}, stage: 'sent', vendor: 'Example Ltd' })).id;

onEachDatabase('evidence', (open) => {
  it("counts once this assessment holds its bytes, and not because another's does", async () => {
    const w = await open();
    const { id: other, vendorId } = await w.seed({ bank, context: {}, stage: 'sent', vendor: 'Example Ltd' });
    expect(await upload(w, other, zipped)).toBe('Good');
    const { id } = await w.seed({ bank, context: {}, stage: 'sent', vendorId, service: 'Second' });
    expect(await upload(w, id, bare)).toBe('Fair');

    const r = reviewer(w, await w.user('analyst'), id);
    expect((await r.get('/result')).questions[0]).toMatchObject({
      assurance: 'claimed',
      evidence: [{ received: false }],
    });
    const { text, html } = await r.page('/answers');
    expect([/audit\.pdf ?: listed, not received/.test(text), html.includes('/evidence/')]).toEqual([true, false]);

    await r.must('POST', '/return', { questions: ['audited'], message: 'Please attach it.' });
    const vendor = await w.respondent(id);
    const section = /href="([^"]*\/sections?\/[^"]*)"/.exec((await vendor.get(`/portal/${id}`)).html)[1];
    expect((await vendor.get(section)).text).toContain('Listed, not received');
    expect(await upload(w, id, zipped)).toBe('Good');
  });

  it('still counts in the work that runs on another thread', async () => {
    const w = await open();
    const assessment_id = await sent(w);
    await upload(w, assessment_id, zipped);
    const r = reviewer(w, await w.user('analyst'), assessment_id);
    expect((await r.analyst.do(getAdvice, { assessment_id })).changes).toEqual([]);
    const { version } = await r.finish();
    const decision = { assessment_id, version, decision: 'approved', expiry: '2027-12-01' };
    expect(await (await w.user('compliance')).do(approve, decision)).toMatchObject({ decision: 'approved' });
  });
});

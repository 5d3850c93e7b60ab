import { expect, it } from 'vitest';
import { reopen } from '../../../src/workflow/approval/reopen.js';
import { updateAssessment } from '../../../src/workflow/assessments/assessment.js';
import { listVendorAssessments } from '../../../src/workflow/assessments/of-vendors.js';
import { listExpiring } from '../../../src/workflow/contracts/expiring.js';
import { getAdvisory } from '../../../src/workflow/incidents/exposure.js';
import { sendFollowUps } from '../../../src/workflow/incidents/follow-up.js';
import { saveAdvisory } from '../../../src/workflow/incidents/save-advisory.js';
import { listFindings } from '../../../src/workflow/review/findings.js';
import { confirmScoring, getScoring } from '../../../src/workflow/scoring/confirm.js';
import { startAssessments } from '../../../src/workflow/sending/start.js';
import { CONTEXT } from '../../support/seed.js';
import { onEachDatabase } from '../../support/workspace.js';
import { GOOD, office, review, SMALL } from '../approval/deciding.js';
import { GLM, submit } from '../incidents/support.js';
import { HARMLESS } from './history.js';

const FAILING = { answers: { isolated: 'no' } };
const SECURITY = ['Do you encrypt backups?', 'Do you train your staff?', 'Do you test restores?'];

function sheet(name, questions, answer) {
  const rows = questions.map((question, index) => `${index + 1};${question};${answer}`);
  return { name, content: Buffer.from(['No;Question;Answer', ...rows].join('\n')).toString('base64') };
}

async function workspaceFrom(open) {
  const staff = await office(await open());
  const { w } = staff;
  const buyer = await w.user('procurement');
  const upload = ({ id }, file = sheet('own.csv', SECURITY, 'Yes')) =>
    buyer.api('POST', `/assessments/${id}/uploads`, { file });
  async function repeat(earlier, wanted) {
    const services = [{ service_id: earlier.serviceId, previous_id: earlier.id }];
    const { assessments } = await buyer.do(startAssessments, { services, context: CONTEXT, send: false, ...wanted });
    return { ...earlier, id: assessments[0].id };
  }
  return {
    ...staff,
    repeat,
    close: (earlier) => repeat(earlier, { basis: 'context', context: HARMLESS }),
    upload,
    async scoreSheet(assessment, use, file) {
      const path = `/assessments/${assessment.id}/uploads/${(await upload(assessment, file)).json.upload_id}`;
      const { digest } = (await buyer.api('GET', path)).json;
      const { json } = await buyer.api('POST', `${path}/accept`, { use, digest });
      return { ...json, vendorId: json.vendor.id };
    },
    /** Checks that exactly these assessments of a vendor are current. */
    async expectCurrent(...wanted) {
      const { items } = await buyer.do(listVendorAssessments, { vendor_id: wanted[0].vendorId });
      expect(items.flatMap(({ id, current }) => (current ? id : [])).sort()).toEqual(wanted.map(({ id }) => id).sort());
    },
    hasFinding: async ({ id }) =>
      (await buyer.do(listFindings, { per_page: 200 })).items.some(({ assessment_id }) => assessment_id === id),
    unapproved: async () => (await buyer.do(listExpiring, { kind: 'services' })).items.map(({ title }) => title),
  };
}

onEachDatabase('an assessment gives up its place', (open) => {
  it('to a closure on context only if it is an approved pass', async () => {
    const { officer, ready, decide, versionOf, close, expectCurrent, hasFinding, unapproved } =
      await workspaceFrom(open);
    const failing = await ready(FAILING);
    await expectCurrent(failing, await close(failing));
    expect(await hasFinding(failing)).toBe(true);
    const { id: report_id } = await decide(failing, { decision: 'rejected' });
    expect(await unapproved()).toEqual(['Rejected']);
    await officer.do(reopen, {
      assessment_id: failing.id,
      version: await versionOf(failing.id),
      report_id,
      reason: 'Look again.',
    });
    await close(failing);
    expect(await unapproved()).toEqual(['Rejected']);

    const accepted = await ready(FAILING);
    await decide(accepted, { risk_acceptance: 'Accepted.' });
    await expectCurrent(accepted, await close(accepted));
    const passing = await ready();
    await decide(passing);
    await expectCurrent(await close(passing));
  });

  it('to the answers that came last, whichever was started first', async () => {
    const { w, close, expectCurrent } = await workspaceFrom(open);
    const sent = await w.seed({ bank: SMALL, context: {}, stage: 'sent' });
    await expectCurrent(await close(sent));
    const desk = await w.seed({
      vendorId: sent.vendorId,
      serviceId: sent.serviceId,
      bank: SMALL,
      context: {},
      basis: 'desk',
    });
    await expectCurrent(desk);
    await submit(w, sent.id, { ...GOOD, isolated: 'no' });
    await expectCurrent(sent);
    await submit(w, desk.id, GOOD);
    await expectCurrent(sent);
  });

  it('not to blank answers while it fails', async () => {
    const { w, ready, decide, expectCurrent, hasFinding } = await workspaceFrom(open);
    const failing = await ready(FAILING);
    await decide(failing, { risk_acceptance: 'Accepted.' });
    const blank = await w.seed({
      vendorId: failing.vendorId,
      serviceId: failing.serviceId,
      bank: SMALL,
      context: {},
      basis: 'desk',
    });
    await expectCurrent(failing, blank);
    expect(await hasFinding(failing)).toBe(true);
  });

  it('to another bank only if that has asked its questions again', async () => {
    const { w, repeat, expectCurrent, hasFinding } = await workspaceFrom(open);
    const leaky = await w.seed({ example: 'stateless-but-leaky' });
    const { vendorId, serviceId } = leaky;
    await submit(w, (await repeat(leaky, { bank: 'security-baseline' })).id, {});
    const withoutAi = await w.seed({ vendorId, serviceId, bank: 'vendor-standard', example: 'small-saas' });
    await w.change((change) => updateAssessment(change, withoutAi, { previous_id: leaky.id }));
    await expectCurrent(leaky, withoutAi);
    expect(await hasFinding(leaky)).toBe(true);
    await expectCurrent(await w.seed({ vendorId, serviceId, bank: 'vendor-standard', example: 'critical-ai-service' }));
  });

  it("to a vendor's own sheet with the same questions, whatever its name", async () => {
    const { w, scoreSheet, expectCurrent } = await workspaceFrom(open);
    const sent = await w.seed({ bank: SMALL, context: {}, stage: 'sent' });
    const first = await scoreSheet(sent, 'score_beside', sheet('own.csv', SECURITY, 'No'));
    const trivial = await scoreSheet(
      sent,
      'score_beside',
      sheet('own.csv', ['Do you have an office?', 'Do you have a logo?', 'Do you have a website?'], 'Yes'),
    );
    await expectCurrent(first, trivial);
    const second = await scoreSheet(sent, 'score_beside', sheet('renamed.csv', SECURITY, 'Yes'));
    // A pass on scoring that nobody has confirmed hides no failure.
    await expectCurrent(first, trivial, second);
    const analyst = await w.user('analyst');
    const { digest } = await analyst.do(getScoring, { assessment_id: second.id });
    await analyst.do(confirmScoring, { assessment_id: second.id, digest });
    await expectCurrent(trivial, second);
  });

  it("never to a vendor's own sheet while it fails, and such a sheet is no answer to a follow-up", async () => {
    const { analyst, ready, repeat, scoreSheet, upload, expectCurrent } = await workspaceFrom(open);
    const failing = await ready(FAILING);
    const again = await repeat(failing, { bank: SMALL.id });
    const own = await scoreSheet(again, 'score_instead');
    expect(own.previous_id).toBe(failing.id);
    await expectCurrent(failing, own);

    const sent = await analyst.do(sendFollowUps, { ...GLM, service_ids: [failing.serviceId], deadline: '2027-01-15' });
    expect((await upload({ id: sent.assessment_ids[0] })).json.message).toContain('not the form of this assessment');
  });

  it('to a follow-up only if it is a follow-up on the same incident', async () => {
    const { w, analyst, ready, decide, expectCurrent, hasFinding } = await workspaceFrom(open);
    const rating = await ready();
    await analyst.do(saveAdvisory, { advisory: { ...(await analyst.do(getAdvisory, GLM)), id: 'another-incident' } });
    async function answeredFollowUp(advisory_id) {
      const sent = await analyst.do(sendFollowUps, {
        advisory_id,
        service_ids: [rating.serviceId],
        deadline: '2027-01-15',
      });
      const [id] = sent.assessment_ids;
      await submit(w, id, {});
      return { id };
    }
    const first = await answeredFollowUp(GLM.advisory_id);
    const other = await answeredFollowUp('another-incident');
    await review(w, analyst, other.id);
    await decide(other, { decision: 'rejected' });
    await expectCurrent(rating, first, other);
    expect(await hasFinding(first)).toBe(true);
    await expectCurrent(rating, other, await answeredFollowUp(GLM.advisory_id));
  });
});

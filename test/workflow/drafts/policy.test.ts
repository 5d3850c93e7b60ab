import { expect, it } from 'vitest';
import { planOf } from '../../../src/scoring/plan.js';
import { listVendorAssessments } from '../../../src/workflow/assessments/of-vendors.js';
import { listBankTitles } from '../../../src/workflow/banks/list.js';
import { latestBank } from '../../../src/workflow/banks/published.js';
import { openBankDraft } from '../../../src/workflow/drafts/open.js';
import { catchUpDraft } from '../../../src/workflow/drafts/overtaken.js';
import { scoreDraftQuestion } from '../../../src/workflow/drafts/scoring/scoring.js';
import { proposeAssessment, viewPurchases } from '../../../src/workflow/sending/proposal.js';
import { startAssessments } from '../../../src/workflow/sending/start.js';
import { CONTEXT } from '../../support/seed.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';
import { editorOf, RATINGS, uploaded } from './editing.js';

const ISOLATION = 'ai-inference-isolation';

onEachDatabase('our policy on a shipped bank', (open) => {
  it('holds wherever that bank is asked, and takes its place for the next assessment', LONG, async () => {
    const w = await open({ mail: false });
    const [admin, buyer] = [await w.user('admin'), await w.user('procurement')];
    async function weigh(bank_id, question_id, weight) {
      const draft = editorOf(admin, (await admin.do(openBankDraft, { bank_id })).id);
      await draft.do(scoreDraftQuestion, { revision: (await draft.read()).revision, question_id, weight });
      return draft;
    }
    async function proposedWeights(bank) {
      const { id } = (await buyer.do(proposeAssessment, { context: CONTEXT, bank })).bank;
      const { questionsById } = planOf(await latestBank(w.db, id));
      return ['isolation_guarantee', 'cyber_insurance'].map((each) => questionsById.get(each)?.scoring.weight);
    }
    const own = `format: 1\nid: own\nversion: "1"\ntitle: Own\nsections: [{ id: ai, include: ${ISOLATION}, version: "2.0.0" }]\n`;
    const ratings = `${RATINGS.replace('poor', 'unacceptable')}rating acceptable from 40\nrating conditional from 30\n`;
    await (await uploaded(admin, { 'bank.yaml': own, 'scoring.rules': `section ai weight 1\n${ratings}` })).publish();
    const earlier = await w.seed({ bank: 'vendor-standard', answers: { cyber_insurance: 'insured' } });

    const outer = await weigh('vendor-standard', 'cyber_insurance', 7);
    expect((await admin.do(openBankDraft, { bank_id: 'vendor-standard' })).id).toBe(outer.draft_id);
    for (const tab of [
      'questions',
      'scoring?only=changed',
      'rules?kind=clause',
      'rules?kind=key_answers',
      'rules/form?kind=cap',
    ]) {
      expect((await admin.get(`/banks/drafts/${outer.draft_id}/${tab}`)).status, tab).toBe(200);
    }
    const scoring = await admin.api('GET', `/banks/drafts/${outer.draft_id}/scoring?only=changed`);
    expect(scoring.json.questions.items).toMatchObject([{ id: 'cyber_insurance', weight: 7, original: { weight: 1 } }]);
    const { includers, moved_tiers } = await (await weigh(ISOLATION, 'isolation_guarantee', 9)).publish();
    expect(includers.map(({ id }) => id)).toEqual(['own', 'our-vendor-standard']);
    expect(moved_tiers).toEqual(['Critical', 'Significant', 'Limited']);
    expect(await proposedWeights()).toEqual([900, 100]);
    expect(await proposedWeights(ISOLATION)).toEqual([900, undefined]);
    expect(await proposedWeights('own')).toEqual([900, undefined]);

    // The draft that was open meanwhile must not undo that.
    await expect(outer.publish()).rejects.toThrow('was published after this draft began');
    await outer.do(catchUpDraft);
    await outer.publish();
    await (await weigh(ISOLATION, 'isolation_guarantee', 8)).publish();
    await (await weigh('security-baseline', 'staff_screening', 4)).publish();
    expect(await proposedWeights('vendor-standard')).toEqual([800, 700]);
    expect(
      planOf(await latestBank(w.db, 'our-vendor-standard')).questionsById.get('staff_screening').scoring.weight,
    ).toBe(400);
    expect(await admin.do(listBankTitles)).toContainEqual({
      id: 'our-vendor-standard',
      title: 'Standard vendor assessment (our policy)',
      family: 'vendor-standard',
    });

    const [purchase] = await buyer.do(viewPurchases, {
      service_id: [earlier.serviceId],
      bank: 'our-vendor-standard',
      basis: 'vendor',
    });
    expect(purchase.previous.id).toBe(earlier.id);
    // A program that still names the base must not get round the policy.
    const { assessments } = await buyer.do(startAssessments, {
      services: [{ service_id: earlier.serviceId }],
      context: CONTEXT,
      bank: 'vendor-standard',
      send: false,
    });
    expect(assessments[0].bank.id).toBe('our-vendor-standard');
    const current = async () =>
      (await buyer.do(listVendorAssessments, { vendor_id: earlier.vendorId })).items.flatMap((each) =>
        each.current ? each.id : [],
      );
    for (const [day, bank] of [
      ['2027-02-01', 'our-vendor-standard'],
      ['2027-02-02', 'vendor-standard'],
    ]) {
      w.setTime(`${day}T09:00:00.000Z`);
      const later = await w.seed({ vendorId: earlier.vendorId, serviceId: earlier.serviceId, bank });
      expect(await current()).toEqual([later.id]);
    }
  });
});

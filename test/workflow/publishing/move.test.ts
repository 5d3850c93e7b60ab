import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { formOf } from '../../../src/forms/form.js';
import { workbookForm } from '../../../src/forms/sheet/workbook-form.js';
import { sha256 } from '../../../src/input/digest.js';
import { viewReceipt } from '../../../src/workflow/answering/receipt.js';
import { tierSettings } from '../../../src/workflow/banks/offered.js';
import { storeBank } from '../../../src/workflow/banks/published.js';
import { loadServiceRecords, purchasesIn } from '../../../src/workflow/incidents/purchases.js';
import { rebuildStaleProjections } from '../../../src/workflow/projections/rebuild.js';
import { acceptUpload } from '../../../src/workflow/uploads/accept.js';
import { getUpload } from '../../../src/workflow/uploads/preview.js';
import { uploadFile } from '../../../src/workflow/uploads/upload.js';
import { bankWith, policyFor, responseTo } from '../../support/banks.js';
import { onEachDatabase } from '../../support/workspace.js';
import { PROOF, savedIn, sitting } from '../answering/sitting.js';
import { office } from '../approval/deciding.js';
import { reassess, reviewer } from '../review/desk.js';

const column = (id, type = 'text') => ({ id, label: `Label ${id}`, type });
const context = [{ id: 'deep' }];
const FACTS = { deep: 'no' };
const SCORE = 'section main weight 1\nscore isolated: yes = 10, no = 0\n';
const suppliers = (place) => ({
  id: 'suppliers',
  type: 'table',
  columns: [column('provider'), column('place', place)],
});
const hosts = { id: 'hosts', type: 'table', columns: [column('provider'), column('model')] };
const hours = { id: 'hours', type: 'number', unit: 'hours' };

const FIRST = bankWith(
  [
    { id: 'isolated' },
    { id: 'logged' },
    suppliers('text'),
    hosts,
    { id: 'backups', type: 'table', columns: [column('firm')] },
    { id: 'listed', options: ['all', 'some'] },
    hours,
  ],
  `${SCORE}finding logs low "Prompts are logged" when logged is yes
finding partial low "The lists are partial" when listed is some
finding slow low "Notice is slow" when hours is more than 12 hours`,
  {
    context,
    roles: {
      subprocessors: ['suppliers'],
      providers: [{ question: 'backups', columns: { provider: 'firm' } }],
      lists_incomplete: [{ question: 'listed', option: 'some' }],
      notice_hours: ['hours'],
    },
  },
);
const second = (more) =>
  bankWith(
    [
      { id: 'isolated' },
      { id: 'logged' },
      { id: 'tested' },
      suppliers('country'),
      { ...hosts, ask_when: 'buyer.deep is yes' },
    ],
    `${SCORE}finding logs high "Others could read our prompts" when logged is yes or tested is no
verify logged
cap untested at fair "Nobody has tested it" when tested is no`,
    { context, version: '2', replaces: ['1'], roles: { subprocessors: ['suppliers'] }, ...more },
  );
const ANSWERS = {
  isolated: 'yes',
  logged: 'yes',
  suppliers: [{ provider: 'Fernhill', place: 'Ireland' }],
  hosts: [{ provider: 'Larchwood', model: 'L-1' }],
  backups: [{ firm: 'Oakmere' }],
  listed: 'some',
  hours: 24,
};
const UNPLACED = ['backups', 'hosts', 'hours', 'listed'];

const publish = (w, bank = second()) => w.change((work) => storeBank(work, bank));
const unplacedIn = (result) => result.unplaced_answers.map(({ id }) => id).sort();

async function onFirst(open, wanted) {
  const w = await open();
  const seeded = await w.seed({ bank: FIRST, context: FACTS, answers: ANSWERS, vendor: 'Example Ltd', ...wanted });
  return { w, ...seeded, ...reviewer(w, await w.user('analyst'), seeded.id) };
}

async function traced(w) {
  const service = await w.db.selectFrom('services').select('id').executeTakeFirstOrThrow();
  const [
    {
      declarations: [latest],
    },
  ] = purchasesIn(await loadServiceRecords(w.db, '', [service.id]));
  return { providers: latest.rows.map(({ provider }) => provider).sort(), complete: latest.complete, day: latest.day };
}

/** Uploads a workbook in the portal and takes all that it offers. Gives the page that offered it. */
async function takeWorkbook(vendor, content) {
  const { html } = await vendor.post('/workbook', { file: { name: 'filled.xlsx', content } });
  const carried = (name) =>
    [...html.matchAll(new RegExp(`name="${name}" value="([^"]+)"`, 'g'))].map(([, text]) =>
      text.replaceAll('&quot;', '"'),
    );
  await vendor.post('/workbook/changes', { take: carried('take'), earlier: carried('earlier') });
  return html;
}

onEachDatabase('an assessment on a replaced version', (open) => {
  it('shows both results, moves with its review, and is returned on the new version', async () => {
    const r = await onFirst(open);
    const { w, id } = r;
    await r.decide({ action: 'verify', question: 'isolated' });
    await r.decide({ action: 'correct', question: 'backups', value: [{ firm: 'Pinecrest' }] });
    await r.must('POST', '/notes', { text: 'Ask about these.', question: 'listed' });
    await r.must('POST', '/findings/partial/plan', { owner_id: r.analyst.id, due: '2027-06-01' });
    await r.finish();
    await w.change(({ db }) => db.updateTable('declarations').set({ day: '2026-03-01' }).execute());
    expect(await r.get('/newer-version')).toEqual({ bank: null, comparison: null, obstacle: null });

    await publish(w);
    expect((await r.get('/newer-version')).comparison).toMatchObject({
      differs: true,
      present: { verdict: 'pass' },
      newer: { verdict: 'undecided' },
      new_blockers: [expect.stringContaining('is a key answer')],
      new_questions: ['tested'],
      unfit_decisions: 1,
    });
    expect((await r.page('/approval')).html).toMatch(
      /would rate these answers otherwise.*1 new blocker.*is a key answer/s,
    );
    expect((await (await w.user('compliance')).api('POST', `${r.path}/move`, {})).status).toBe(403);
    expect((await r.send('POST', '/move', { bank_version: '3' })).status).toBe(409);

    expect((await r.analyst.post(`${r.path}/move`, { bank_version: '2' })).location).toBe(r.path);
    expect(await r.get()).toMatchObject({ status: 'submitted', revision: 2, bank: { version: '2' } });
    const result = await r.get('/result');
    expect(result).toMatchObject({ verdict: 'undecided', answered_version: '1' });
    expect(result.decisions.map(({ effect }) => effect)).toEqual(['applied', 'unfit']);
    expect(unplacedIn(result)).toEqual(UNPLACED);
    expect(await r.get('/result?revision=1')).toMatchObject({ verdict: 'pass', bank: { version: '1' } });
    expect((await r.get('/findings')).items).toMatchObject([
      { rule_id: 'untested' },
      { rule_id: 'logs', severity: 'high', title: 'Others could read our prompts' },
      { rule_id: 'partial', due: '2027-06-01' },
    ]);
    expect((await r.get('/changes')).comparison.questions.map(({ id }) => id)).not.toContain('suppliers');
    expect((await r.get('/notes')).items).toHaveLength(1);
    expect((await r.get('/review')).marked).toEqual([{ question: 'tested', ask: null }]);
    for (const page of ['', '/review', '/answers', '/answers?revision=1', '/changes', '/findings', '/return']) {
      expect((await r.page(page)).status, page).toBe(200);
    }
    expect((await r.page('/history')).html).toContain('Moved from version 1 of its question bank to 2');
    const receipt = await (await w.respondent(id)).do(viewReceipt, { assessment_id: id });
    expect(receipt).toMatchObject({ reference: `${id}-1`, form: { bank: { version: '1' } } });

    const providers = ['Fernhill', 'Larchwood', 'Oakmere', 'Pinecrest'];
    expect(await traced(w)).toEqual({ providers, complete: [], day: '2026-03-01' });
    const { terms } = await w.db
      .selectFrom('declarations')
      .select('terms')
      .where('revision', '=', 2)
      .executeTakeFirst();
    expect(JSON.parse(terms).notice_hours).toBe(24);

    await r.round({ tested: { value: 'yes' } });
    expect(await r.get('/result')).toMatchObject({ verdict: 'pass' });
    expect(unplacedIn(await r.get('/result'))).toEqual(UNPLACED);
    await w.workspace.store.write((db) => db.insertInto('stale_projections').values({ assessment_id: id }).execute());
    await rebuildStaleProjections(w.workspace);
    expect(await traced(w)).toMatchObject({ providers, complete: [] });
    expect((await r.send('POST', '/move', {})).status).toBe(409);
  });

  it('does not carry a waiver over to a rule that reads something else', async () => {
    const r = await onFirst(open);
    await r.decide({ action: 'waive', rule: 'logs', until: '2027-06-01' });
    await publish(r.w);
    await r.must('POST', '/move', {});
    expect((await r.get('/result')).rules.find(({ id }) => id === 'logs')).toMatchObject({ waived: false });
  });

  it('says so when it is approved, and stays', async () => {
    const r = await onFirst(open);
    await r.finish();
    await (await office(r.w)).decide(r);
    await publish(r.w);
    const { html } = await r.page('');
    expect(html).toContain('would rate these answers otherwise');
    expect(html).not.toContain('/move');
    expect((await r.send('POST', '/move', {})).status).toBe(409);
  });

  it('is not moved to a version that does not replace its own', async () => {
    const r = await onFirst(open);
    await publish(r.w, second({ replaces: [] }));
    expect(await r.get('/newer-version')).toMatchObject({
      comparison: { differs: true },
      obstacle: expect.stringContaining('`replaces` 1'),
    });
    expect((await r.send('POST', '/move', {})).status).toBe(409);
  });

  it('moves while questions are with the vendor', async () => {
    const r = await onFirst(open);
    await r.must('POST', '/return', { questions: ['logged', 'listed'], message: 'Please look again.' });
    await publish(r.w);
    expect((await r.must('POST', '/move', {})).assessment.status).toBe('returned');
    const vendor = sitting(await r.w.respondent(r.id), r.id);
    expect([...(await vendor.view()).editable.keys()]).toEqual(['logged']);
  });

  it('moves before it is submitted, and takes the workbook that the vendor already has', async () => {
    const r = await onFirst(open, { stage: 'sent', answers: { isolated: 'yes' } });
    const entries = new Map(Object.entries(ANSWERS).map(([id, value]) => [id, { value }]));
    const content = await workbookForm(formOf(FIRST, { context: FACTS }).form, { draftId: 'another', entries });
    await publish(r.w);
    expect((await r.must('POST', '/move', {})).assessment).toMatchObject({
      revision: 0,
      progress: { to_answer: 4, done: 1 },
    });

    const vendor = sitting(await r.w.respondent(r.id), r.id);
    expect(await takeWorkbook(vendor, content)).toContain('was made for version 1');
    expect(Object.keys(await savedIn(r.w, r.id)).sort()).toEqual(Object.keys(ANSWERS).sort());
    const overwrite = JSON.stringify({ version: '1', answers: [{ id: 'isolated', entry: { value: 'no' } }] });
    expect((await vendor.post('/workbook/changes', { earlier: overwrite })).status).toBe(422);

    await vendor.submit();
    expect(unplacedIn(await r.get('/result'))).toEqual(UNPLACED);
    expect(await traced(r.w)).toMatchObject({ providers: ['Fernhill', 'Larchwood', 'Oakmere'], complete: [] });
  });

  it('proposes its answers to a reassessment, with a table whose cell no longer fits', async () => {
    const rows = [{ provider: 'Fernhill', place: 'Somewhere in Europe' }];
    const r = await onFirst(open, { answers: { ...ANSWERS, suppliers: rows } });
    const next = await reassess(r.w, r, second(), { isolated: 'yes' }, FACTS);
    const { answers } = await sitting(await r.w.respondent(next.id), next.id).view();
    expect(answers.questions.find(({ id }) => id === 'suppliers').proposal.value).toEqual(rows);
  });
});

onEachDatabase('an assessment on the base of a policy', (open) => {
  const KNOCKOUT = 'knockout logged_at_all "Prompts are logged" when logged is yes';

  it('moves to the policy with its review, unless a tier still proposes the base', async () => {
    const r = await onFirst(open);
    await r.decide({ action: 'verify', question: 'isolated' });
    await publish(r.w, policyFor(FIRST, KNOCKOUT, { version: '5' }));
    const tiers = (bank) =>
      r.w.change(({ db }) =>
        tierSettings.write(db, { tiers: [{ name: 'All', when: null, bank, reassess_months: 12 }] }),
      );
    await tiers('small');
    expect((await r.get('/newer-version')).bank).toBeNull();

    await tiers('our-small');
    expect(await r.get('/newer-version')).toMatchObject({
      bank: { id: 'our-small' },
      obstacle: null,
      comparison: { present: { verdict: 'pass' }, newer: { verdict: 'fail' } },
    });
    expect((await r.page('')).html).toMatch(/Our policy on this question bank would rate.*Move to our policy/s);
    await r.must('POST', '/move', {});
    expect((await r.get()).bank).toMatchObject({ id: 'our-small', title: 'Small (our policy)' });
    expect(await r.get('/result')).toMatchObject({
      verdict: 'fail',
      answered_version: '5',
      decisions: [{ effect: 'applied' }],
    });
    expect((await r.page('/history')).html).toContain('of its question bank to our policy on it, version 5');

    await publish(r.w, policyFor(FIRST, '', { version: '6', replaces: ['5'] }));
    await r.must('POST', '/move', {});
    expect(await r.get('/result')).toMatchObject({ verdict: 'pass', answered_version: '6' });
  });

  it('stays off a policy whose base does not take its answers', async () => {
    const r = await onFirst(open);
    const edition = second({ replaces: undefined });
    await publish(r.w, edition);
    await publish(r.w, policyFor(edition));
    expect(await r.get('/newer-version')).toMatchObject({
      bank: { id: 'small', version: '2' },
      obstacle: expect.stringContaining('does not say that it `replaces` 1,'),
    });
  });

  it("takes the workbook of an earlier base, whose version has the policy's own number", async () => {
    const r = await onFirst(open, { stage: 'sent', answers: { isolated: 'yes' } });
    const entries = new Map(Object.entries(ANSWERS).map(([id, value]) => [id, { value }]));
    const content = await workbookForm(formOf(FIRST, { context: FACTS }).form, { draftId: 'another', entries });
    await publish(r.w);
    await publish(r.w, policyFor(second()));
    expect((await r.must('POST', '/move', {})).assessment.bank).toMatchObject({ id: 'our-small', version: '1' });

    const vendor = sitting(await r.w.respondent(r.id), r.id);
    await takeWorkbook(vendor, content);
    await vendor.submit();
    const result = await r.get('/result');
    expect(result.answered_version).toBe('1 (small)');
    expect(unplacedIn(result)).toEqual(UNPLACED);
    expect(await traced(r.w)).toMatchObject({ providers: ['Fernhill', 'Larchwood', 'Oakmere'], complete: [] });
  });

  it('is one bank with the policy in the portfolio', async () => {
    const r = await onFirst(open);
    await r.w.seed({ bank: policyFor(FIRST, KNOCKOUT), context: FACTS, answers: ANSWERS });
    const ask = async (path) => (await r.analyst.api('GET', `/portfolio${path}`)).json;
    for (const bank of ['small', 'our-small']) {
      expect(await ask(`/heat-map?bank=${bank}`)).toMatchObject({ total: 2, banks: [{ id: 'small', assessments: 2 }] });
      expect((await ask(`/assessments?bank=${bank}`)).total).toBe(2);
    }
    expect((await ask('/questions')).banks.find(({ id }) => id === 'our-small').questions).toEqual([]);
  });
});

onEachDatabase('a response to a replaced version', (open) => {
  it('is uploaded to an assessment on the new one, and loses no answer or file', async () => {
    const w = await open();
    await publish(w, FIRST);
    const { id } = await w.seed({ bank: second(), context: FACTS, stage: 'sent', vendor: 'Example Ltd' });
    const evidence = [{ name: PROOF.name, sha256: sha256(PROOF.content) }];
    const response = responseTo(FIRST, { ...ANSWERS, listed: { value: 'some', evidence } });
    const content = zipSync({ 'response.json': strToU8(JSON.stringify(response)), 'proof.pdf': PROOF.content });
    const buyer = await w.user('procurement');
    const { upload_id } = await buyer.do(uploadFile, { assessment_id: id, file: { name: 'back.zip', content } });
    const { remarks, digest } = await buyer.do(getUpload, { assessment_id: id, upload_id });
    expect(remarks).toEqual([
      expect.stringContaining('This response is to version “1”'),
      expect.stringContaining(`${UNPLACED.length} answers with no place`),
    ]);
    await buyer.do(acceptUpload, { assessment_id: id, upload_id, digest, use: 'submit' });

    const { json: result } = await buyer.api('GET', `/assessments/${id}/result`);
    expect(result.answered_version).toBe('1');
    expect(unplacedIn(result)).toEqual(UNPLACED);
    expect((await buyer.api('GET', `/assessments/${id}/evidence/${evidence[0].sha256}`)).status).toBe(200);
    expect(await traced(w)).toMatchObject({ providers: ['Fernhill', 'Larchwood', 'Oakmere'], complete: [] });
  });
});

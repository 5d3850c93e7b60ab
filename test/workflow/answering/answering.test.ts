import { expect, it } from 'vitest';
import { digestOfAnswers } from '../../../src/workflow/answering/answering.js';
import { loadAssessment, updateAssessment } from '../../../src/workflow/assessments/assessment.js';
import { loadResponse } from '../../../src/workflow/assessments/inputs.js';
import { loadResult } from '../../../src/workflow/assessments/stored-result.js';
import { byId } from '../../support/banks.js';
import { onEachDatabase } from '../../support/workspace.js';
import { invited, MARKUP, PROOF, returnQuestions, savedIn, seedSmall, sitting } from './sitting.js';

onEachDatabase('answering', (open) => {
  it('never overwrites a colleague, and takes a repeated or late request for what it is', async () => {
    const w = await open();
    const vera = await invited(w);
    const mine = await vera.edits({ controls: { value: 'Mine' }, retention: { value: '0' } });
    const theirs = await vera.edits({ controls: { value: MARKUP } });
    await vera.send(theirs);
    await vera.files({ question: 'retention', file: PROOF });
    const { refused } = (await vera.send(mine)).json;
    expect(refused).toMatchObject([{ id: 'controls', html: expect.stringMatching(/&lt;img[\s\S]*Mine/) }]);
    expect(await savedIn(w, vera.id)).toMatchObject({
      controls: { value: MARKUP },
      retention: { value: '0', evidence: [{ name: PROOF.name }] },
    });

    expect((await vera.send(theirs)).json.refused).toEqual([]);
    const last = { ...theirs[0], entry: { value: 'Last words' }, sent: theirs[0].entry };
    expect((await vera.send([last])).json.refused).toEqual([]);
    expect((await vera.send(theirs)).json.refused).toHaveLength(1);

    const racing = await Promise.all(['A', 'B'].map((value) => vera.edits({ controls: { value } })));
    const replies = await Promise.all(racing.map((edits) => vera.send(edits)));
    const winner = replies.findIndex(({ json }) => json.refused.length === 0);
    expect(replies[1 - winner].json.refused).toHaveLength(1);
    expect((await savedIn(w, vera.id)).controls).toEqual({ value: 'AB'[winner] });
  });

  it('keeps on the screen what is too long to save, and saves the rest', async () => {
    const w = await open();
    const vera = await invited(w);
    const [controls, retention] = await vera.edits({ controls: {}, retention: {} });
    const long = 'x'.repeat(32_001);
    const reply = await vera.post('/sections/main', {
      'q-controls-version': controls.version,
      'q-controls-value': long,
      'q-retention-version': retention.version,
      'q-retention-value': '7\0',
      do: 'continue',
    });
    expect(reply.status).toBe(422);
    expect(reply.text).toContain('Shorten the text to 32,000 characters');
    expect(reply.text).toContain(long);
    expect(await savedIn(w, vera.id)).toEqual({ retention: { value: '7\uFFFD' } });
    expect((await vera.send([{ id: 'notice', entry: { value: 'yes' }, version: '' }])).status).toBe(409);
    expect((await vera.send('nonsense')).status).toBe(422);
  });

  it('submits once, exactly what was shown, and tells the vendor nothing of the result', async () => {
    const w = await open();
    const vera = await invited(w);
    await vera.save({ caching: { value: 'yes' }, scope: { value: 'shared' }, tested: { value: '03/04/2024' } });
    const attested = { digest: digestOfAnswers(await vera.view()), name: 'A', job_title: 'B', confirmed: 'yes' };
    expect((await vera.submit(attested)).status).toBe(422);
    expect((await vera.page('/check')).text).toContain('could mean 2024-04-03 or 2024-03-04');
    await vera.save({ tested: { value: '1 Nov 2024' }, retention: { value: '0' } });
    const stale = await vera.statement();
    await vera.save({ controls: { value: MARKUP } });
    const refused = await vera.submit(stale);
    expect([refused.status, refused.html.includes(' checked')]).toEqual([409, false]);
    expect((await vera.submit({ ...(await vera.statement()), confirmed: 'no' })).text).toContain('Tick the box');
    const paths = ['', '/sections/main', '/sections/later', '/check', '/colleagues', '/workbook', '/privacy'];
    const seen = await Promise.all(paths.map((path) => vera.page(path)));
    const [late] = await vera.edits({ staff: { value: 'no' } });

    const statement = await vera.statement();
    const clicks = await Promise.all([vera.submit(statement), vera.submit(statement)]);
    expect(clicks.map(({ location }) => location)).toEqual([vera.home, vera.home]);
    expect(await loadAssessment(w.db, vera.id)).toMatchObject({ status: 'submitted', revision: 1, score: 0 });
    expect(await loadResponse(w.db, vera.id, 1)).toMatchObject({
      attestation: { name: 'A. Example', role: 'CISO', email: 'vera@vendor.example', date: '2026-12-21' },
      answers: { tested: { value: '2024-11-01' }, retention: { value: 0 }, controls: { value: MARKUP } },
    });
    const receipts = (await w.mails()).filter(({ subject }) => subject.includes('has received'));
    expect(receipts).toHaveLength(1);
    const copy = await vera.page('/copy');
    expect(receipts[0].attachments[0].content.toString().replaceAll('\r', '')).toBe(copy.bytes.toString());
    expect(copy.bytes.toString()).toContain('About retention?\n    0 days');

    await w.change((work) => updateAssessment(work, vera, { status: 'rejected' }));
    const receipt = await vera.page();
    expect(receipt.text).toContain(`Controls? ${MARKUP} ${MARKUP}`);
    const typed = { 'q-staff-version': late.version, 'q-staff-comment': 'Too late to say' };
    const after = [await vera.send([late]), await vera.post('/sections/later', typed), await vera.submit(stale)];
    expect(after.map(({ status }) => status)).toEqual([409, 409, 409]);
    expect(after[1].text).toContain('Too late to say');
    for (const { bytes } of [...seen, copy, receipt, ...after]) {
      expect(bytes.toString()).not.toMatch(/secret[_ ]|7\.77|rejected|About notice/i);
    }
  });

  it('reopens a section that gains a follow-up', async () => {
    const vera = await invited(await open());
    await vera.send([], { section: 'later', isComplete: true });
    expect((await vera.page()).text).toContain('Later 0 of 1 done Complete');
    await vera.save({ caching: { value: 'yes' }, scope: { value: 'ours' } });
    expect((await vera.page()).text).toContain('Later 0 of 2 done Not started');
  });

  it('lets a vendor change only the returned questions and their follow-ups', async () => {
    const w = await open();
    const vera = await invited(w, { stage: 'submitted', answers: { caching: 'no', retention: 'Ask us', staff: 'no' } });
    await returnQuestions(w, vera.id, ['caching'], `Are you sure? ${MARKUP}`);
    expect((await vera.page()).text).toContain(`Are you sure? ${MARKUP}`);
    expect((await vera.page('/sections/main')).html.match(/(?<=name="q-)\w+(?=-version)/g)).toEqual([
      'caching',
      'scope',
    ]);
    expect((await vera.send(await vera.edits({ staff: { value: 'yes' } }))).json.message).toContain('was not returned');
    expect((await vera.files({ question: 'audit', file: PROOF })).status).toBe(409);

    await vera.save({ caching: { value: 'yes' }, scope: { value: 'ours' }, lifetime: { value: 'An hour' } });
    expect((await vera.page()).text).toContain('3 of 3 returned questions changed');
    await vera.submit();
    const values = async (revision) => byId((await loadResult(w.db, vera.id, revision)).questions, 'value');
    expect(await values(1)).toMatchObject({ caching: 'no' });
    expect(await values(2)).toMatchObject({ caching: 'yes', lifetime: 'An hour', staff: 'no' });
  });

  it("proposes last time's answers, and counts only those that are confirmed", async () => {
    const w = await open();
    const noted = { value: 'no', comment: 'A private note.', source: 'A private source.' };
    const last = await seedSmall(w, {
      stage: 'submitted',
      basis: 'desk',
      answers: { caching: noted, retention: 1.125 },
    });
    const answers = { staff: { proposed: 'no', source: 'Your CAIQ' } };
    const vera = await invited(w, { vendorId: last.vendorId, serviceId: last.serviceId, answers });
    await w.change((work) => updateAssessment(work, vera, { previous_id: last.id }));
    expect((await vera.page()).text).toContain('proposed for 3 questions');
    expect((await vera.page('/sections/main')).html).not.toMatch(/private| checked/);

    const [{ version }] = await vera.edits({ retention: {} });
    await vera.post('/sections/main', { 'q-retention-version': version, do: 'confirm:retention' });
    await vera.save({ staff: { comment: 'Asking.' } });
    await vera.submit();
    const { questions, score } = await loadResult(w.db, vera.id, 1);
    expect(questions.filter(({ state }) => state === 'answered')).toMatchObject([{ id: 'retention', value: 1.125 }]);
    expect([score, byId(questions, 'proposed')]).toMatchObject([0, { caching: 'No', staff: 'No' }]);
  });

  it("words the pages for a colleague of the buyer when the bank is the buyer's", async () => {
    const w = await open();
    const { id } = await w.seed({ bank: 'ai-contract-review', stage: 'sent' });
    const colleague = sitting(await w.respondent(id), id);
    expect((await colleague.page('/check')).text).not.toContain('I may answer for this company');
    expect((await colleague.submit()).status).toBe(303);
  });

  it('fills in a desk assessment through the API, with a source and a saved copy for each answer', async () => {
    const w = await open();
    const { id } = await seedSmall(w, { basis: 'desk' });
    const { api } = await w.user('analyst');
    const desk = `/assessments/${id}/desk`;
    const put = (question, body) => api('PUT', `${desk}/answers/${question}`, body);
    const submit = async () => {
      const { digest } = (await api('GET', desk)).json;
      return api('POST', `${desk}/submit`, { digest, name: 'An Analyst', job_title: 'Analyst', confirmed: true });
    };
    expect((await put('caching', { value: 'maybe' })).json.message).toContain('not one of the options');
    const { version } = (await put('caching', { value: false })).json;
    expect((await submit()).json.problems).toEqual([
      { field: 'answers.caching', message: expect.stringContaining('and attach a saved copy') },
    ]);
    expect((await put('caching', { value: false, source: 'Trust page', version })).status).toBe(200);
    expect((await put('caching', { value: true, version })).status).toBe(409);
    expect((await submit()).json.message).toContain('Attach a saved copy');

    const file = { name: PROOF.name, content: PROOF.content.toString('base64') };
    await api('POST', `${desk}/answers/caching/evidence`, { file });
    const [{ sha256 }] = (await api('GET', desk)).json.questions[0].answer.evidence;
    await put('retention', { value: 0, source: 'Trust page' });
    await api('PUT', `${desk}/answers/retention/evidence/${sha256}`);
    await put('staff', { status: 'dont_know' });
    expect((await submit()).json).toEqual({ revision: 1 });
    expect(await loadResult(w.db, id, 1)).toMatchObject({ basis: 'desk', score: 100, warnings: [] });
    expect((await loadResponse(w.db, id, 1)).answers.retention).toMatchObject({ value: 0, source: 'Trust page' });

    const sent = await seedSmall(w, { vendor: 'Other Ltd' });
    expect((await api('PUT', `/assessments/${sent.id}/desk/answers/caching`, { value: 'no' })).status).toBe(409);
  });
});

import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sha256 } from '../../../src/input/digest.js';
import { loadEvidence } from '../../../src/workflow/assessments/evidence.js';
import { changeContext } from '../../../src/workflow/sending/change-context.js';
import { getOverview } from '../../../src/workflow/sending/overview.js';
import { acceptUpload } from '../../../src/workflow/uploads/accept.js';
import { getUpload } from '../../../src/workflow/uploads/preview.js';
import { uploadFile } from '../../../src/workflow/uploads/upload.js';
import * as sheets from '../../forms/sheet/fill.js';
import { caiq4 } from '../../import/samples.js';
import { bankWith } from '../../support/banks.js';
import { onEachDatabase } from '../../support/workspace.js';
import { bank, invited, PROOF, returnQuestions, savedIn, seedSmall, sitting } from '../answering/sitting.js';
import { reviewer } from '../review/desk.js';
import { buying, HECVAT, problemsOf } from '../sending/buying.js';

const ATTESTED = { name: 'Ann Attester', role: 'CISO', date: '2026-12-20' };
const json = (answers, rest) =>
  strToU8(
    JSON.stringify({
      bank: bank.id,
      version: bank.version,
      vendor: 'EXAMPLE',
      attestation: ATTESTED,
      answers,
      ...rest,
    }),
  );
const LISTED = [{ name: PROOF.name, sha256: sha256(PROOF.content) }];

async function desk(open) {
  const { w, pat, start } = await buying(open);
  async function upload(assessment_id, content, name = 'back.json', layout = {}) {
    const { upload_id } = await pat.do(uploadFile, { assessment_id, file: { name, content }, layout });
    const preview = await pat.do(getUpload, { assessment_id, upload_id });
    const accept = (use = 'submit', more = {}) =>
      pat.do(acceptUpload, { assessment_id, upload_id, use, digest: preview.digest, ...more });
    return {
      ...preview,
      accept,
      effects: Object.fromEntries(preview.changes.map((it) => [it.question_id, it.effect])),
    };
  }
  const resultOf = async (assessment_id) => (await pat.do(getOverview, { assessment_id })).result;
  const workbook = async (id) => sheets.gridsOf((await pat.get(`/assessments/${id}/form/xlsx`)).bytes);
  return { w, pat, start, upload, resultOf, workbook };
}

onEachDatabase('a file that was mailed back', (open) => {
  it('scores as it does on files, for every type of question', async () => {
    const { w, upload, resultOf, workbook } = await desk(open);
    const context = Object.fromEntries(sheets.resultOf(sheets.sample).context.map(({ id, value }) => [id, value]));
    const { id } = await w.seed({
      bank: sheets.bank,
      stage: 'draft',
      context,
      vendor: sheets.sample.vendor,
      service: sheets.sample.service,
    });
    const bytes = sheets.saved(sheets.fill(await workbook(id), sheets.sample));
    const preview = await upload(id, bytes, 'back.xlsx');
    const expected = await sheets.scoreFile(bytes);
    expect((await preview.accept()).status).toBe('submitted');
    const result = await resultOf(id);
    expect(expected.progress.answered).toBeGreaterThan(5);
    expect([result.questions, result.score, preview.result.score, result.attestation]).toEqual([
      expected.questions,
      expected.score,
      expected.score,
      expected.attestation,
    ]);
  });

  it('brings its evidence, counts 0 and false, and keeps a mistyped answer open', async () => {
    const { w, upload, resultOf } = await desk(open);
    const { id } = await seedSmall(w);
    const answers = {
      caching: false,
      retention: 0,
      tested: 'some day',
      audit: { evidence: LISTED },
      controls: 'Tab\vand \0 nul',
    };
    const attestation = { ...ATTESTED, name: 'Ann\0 Attester' };
    const preview = await upload(
      id,
      zipSync({ 'response.json': json(answers, { attestation }), 'evidence/a.pdf': PROOF.content }),
      'back.zip',
    );
    expect([preview.remarks, preview.attested_by]).toEqual([
      [expect.stringMatching(/tested.*stays open/)],
      'Ann Attester, CISO',
    ]);
    expect(await savedIn(w, id)).toEqual({});
    await preview.accept();
    const states = Object.fromEntries((await resultOf(id)).questions.map((it) => [it.id, it.state]));
    expect(states).toMatchObject({
      caching: 'answered',
      retention: 'answered',
      tested: 'invalid',
      audit: 'answered',
      controls: 'answered',
    });
    expect(await buffer((await loadEvidence(w.db, id, LISTED[0].sha256)).chunks())).toEqual(PROOF.content);
    expect(await w.db.selectFrom('mailed_files').select('reading').execute()).toEqual([{ reading: null }]);
    expect(await problemsOf(preview.accept())).toEqual([expect.stringContaining('accepted already')]);
  });

  it('takes the evidence of a zip that was unpacked on the way, and says which file it cannot place', async () => {
    const { w, pat, resultOf } = await desk(open);
    const { id: assessment_id } = await seedSmall(w);
    const { location } = await pat.post(`/assessments/${assessment_id}/uploads`, {
      file: { name: 'response.json', content: json({ audit: { evidence: LISTED } }) },
      evidence: [
        { ...PROOF, name: 'renamed.pdf' },
        { name: 'other.txt', content: Buffer.from('Other') },
      ],
    });
    const upload_id = location.split('/').at(-1);
    const { remarks, digest } = await pat.do(getUpload, { assessment_id, upload_id });
    expect(remarks).toEqual([expect.stringContaining('other.txt is not kept')]);
    await pat.do(acceptUpload, { assessment_id, upload_id, digest, use: 'submit' });
    expect((await resultOf(assessment_id)).questions.find(({ id }) => id === 'audit')).toMatchObject({
      state: 'answered',
      evidence: [{ name: PROOF.name, received: true }],
    });
  });

  it('gives no credit for evidence that is only named, or for a proposal', async () => {
    const { w, upload, resultOf } = await desk(open);
    const { id } = await seedSmall(w);
    const preview = await upload(
      id,
      json({ caching: { proposed: 'no', source: 'Last year' }, staff: 'no', audit: { evidence: LISTED } }),
    );
    expect(preview.remarks).toEqual([expect.stringContaining('is not in this file')]);
    await preview.accept();
    expect(await resultOf(id)).toMatchObject({ score: 0, progress: { answered: 1, with_evidence: 0 } });
  });

  it('loses nothing that was saved in the portal, and overwrites nothing unseen', async () => {
    const { w, upload } = await desk(open);
    const vera = await invited(w);
    await vera.save({ caching: { value: 'yes', comment: 'For speed' }, controls: { value: 'Many' } });
    const file = json({ caching: 'no', staff: 'no' });
    const stale = await upload(vera.id, file);
    expect(stale.effects).toEqual({ caching: 'replaced', controls: 'kept', staff: 'added' });
    await vera.save({ staff: { value: 'yes' } });
    expect(await problemsOf(stale.accept())).toEqual([expect.stringContaining('were changed')]);
    await (await upload(vera.id, file)).accept();
    expect(await savedIn(w, vera.id)).toEqual({
      caching: { value: 'no' },
      controls: { value: 'Many' },
      staff: { value: 'no' },
    });
  });

  it('takes from a workbook only what was edited in it, and only what was returned', async () => {
    const { w, upload, workbook } = await desk(open);
    const { id } = await seedSmall(w, {
      stage: 'submitted',
      answers: { caching: 'no', controls: 'Old', retention: 5, staff: 'no' },
    });
    await returnQuestions(w, id, ['caching', 'controls', 'retention'], 'Please look again.');
    const grids = await workbook(id);
    await sitting(await w.respondent(id), id).save({ controls: { value: 'Newer' } });
    for (const [key, Answer] of Object.entries({ caching: 'Yes', retention: null, staff: 'Yes' }))
      sheets.type(grids, key, { Answer });
    const preview = await upload(id, sheets.saved(grids), 'back.xlsx');
    expect(preview.effects).toEqual({ caching: 'replaced', retention: 'replaced', controls: 'kept', staff: 'locked' });
    expect(await preview.accept()).toMatchObject({ revision: 2, result: { score: 0 } });
    expect(await savedIn(w, id)).toEqual({
      caching: { value: 'yes' },
      controls: { value: 'Newer' },
      staff: { value: 'no' },
    });
  });

  it('compares a second upload with what is saved now, and leaves to a person what changed on both sides', async () => {
    const { w, pat, upload, workbook } = await desk(open);
    const vera = await invited(w);
    await vera.save({ caching: { value: 'no' }, retention: { value: 1 } });
    const downloaded = await workbook(vera.id);
    function uploadWith(cells) {
      const grids = structuredClone(downloaded);
      for (const [key, Answer] of Object.entries(cells)) sheets.type(grids, key, { Answer });
      return upload(vera.id, sheets.saved(grids), 'back.xlsx');
    }
    await (await uploadWith({ caching: 'Yes', retention: 3, controls: 'Many', staff: 'N/A' })).accept('save');
    const colleagues = await uploadWith({ tested: '2026-01-01' });
    expect(colleagues.effects).toEqual({
      caching: 'kept',
      retention: 'kept',
      controls: 'kept',
      staff: 'kept',
      tested: 'added',
    });

    await vera.save({ tested: { value: '2026-02-02' } });
    const again = await uploadWith({ staff: 'N/A' });
    expect(again.effects).toEqual({ caching: 'replaced', retention: 'replaced', controls: 'replaced', tested: 'kept' });
    await again.accept('save');
    const expected = {
      caching: { value: 'no' },
      retention: { value: 1 },
      staff: { status: 'not_applicable' },
      tested: { value: '2026-02-02' },
    };
    expect(await savedIn(w, vera.id)).toEqual(expected);

    const both = await uploadWith({ staff: 'N/A', tested: '2026-01-01' });
    expect(both.changes).toMatchObject([{ effect: 'kept', before: ['2026-02-02'], in_file: ['2026-01-01'] }]);
    expect(await problemsOf(both.accept('save', { choose: { staff: 'file' } }))).toEqual([
      expect.stringContaining('nothing to choose'),
    ]);
    const path = `/assessments/${vera.id}/uploads/${both.id}`;
    expect((await pat.get(path)).html).toMatch(/name="choose.tested" value="saved" checked/);
    await pat.post(`${path}/accept`, { use: 'save', digest: both.digest, 'choose.tested': 'file' });
    expect(await savedIn(w, vera.id)).toEqual({ ...expected, tested: { value: '2026-01-01' } });

    const later = sheets.type(await workbook(vera.id), 'tested', { Answer: '2026-03-03' });
    await (await upload(vera.id, sheets.saved(later), 'later.xlsx')).accept('save');
    expect((await uploadWith({ staff: 'N/A', tested: '2026-01-01' })).effects).toEqual({ tested: 'kept' });
  });

  it('submits only what its signer saw, and keeps the rest until its question is returned', async () => {
    const { w, upload } = await desk(open);
    const vera = await invited(w);
    await vera.save({ caching: { value: 'no', comment: 'Stray' }, staff: { value: 'no' } });
    await vera.files({ question: 'audit', file: PROOF });
    const preview = await upload(vera.id, json({ caching: 'no', retention: 5 }));
    expect(preview.unsigned.map(({ question_id }) => question_id)).toEqual(['caching', 'audit', 'staff']);
    expect(preview.result.answered).toBe(2);
    await preview.accept();
    const r = reviewer(w, await w.user('analyst'), vera.id);
    const signed = { caching: { value: 'no' }, retention: { value: 5 } };
    const { answers, attestation } = await r.get('/response');
    expect([answers, attestation.name]).toEqual([signed, ATTESTED.name]);
    expect((await r.get('/revisions')).unsubmitted.map(({ saved }) => saved)).toEqual([
      ['No', 'Comment: Stray'],
      [`File: ${PROOF.name}`],
      ['No'],
    ]);

    await r.round({}, ['staff']);
    expect((await r.get('/response')).answers).toEqual({ ...signed, staff: { value: 'no' } });
  });

  it("submits a signed workbook's own cells, with the evidence that was attached in the portal", async () => {
    const { w, upload, workbook } = await desk(open);
    const vera = await invited(w);
    await vera.save({ controls: { value: 'Old' } });
    const grids = await workbook(vera.id);
    await vera.save({ controls: { value: 'Newer' }, staff: { value: 'no' } });
    await vera.files({ question: 'audit', file: PROOF });
    for (const [key, Answer] of Object.entries({ _name: ATTESTED.name, caching: 'No' }))
      sheets.type(grids, key, { Answer });
    await (await upload(vera.id, sheets.saved(grids), 'back.xlsx')).accept();
    expect((await reviewer(w, await w.user('analyst'), vera.id).get('/response')).answers).toEqual({
      caching: { value: 'no' },
      controls: { value: 'Old' },
      audit: { evidence: [expect.objectContaining(LISTED[0])] },
    });
    expect(await savedIn(w, vera.id)).toMatchObject({ controls: { value: 'Newer' }, staff: { value: 'no' } });
  });

  it("is not submitted as a draft, nor as another vendor's without a word", async () => {
    const { w, upload } = await desk(open);
    const { id } = await seedSmall(w);
    const preview = await upload(id, json({ caching: 'no' }, { vendor: 'Exam', attestation: undefined, draft: {} }));
    expect(await problemsOf(preview.accept())).toEqual([expect.stringMatching(/^use: /)]);
    expect(await problemsOf(preview.accept('save'))).toEqual([expect.stringMatching(/^same_service: /)]);
    expect(await preview.accept('save', { same_service: true })).toMatchObject({
      status: 'in_progress',
      result: null,
      progress: { answered: 1 },
    });
  });

  it('is refused with its cause, and forgotten if nobody accepts it', async () => {
    const { w, pat, upload, workbook } = await desk(open);
    const { id } = await seedSmall(w);
    const office = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
    const form = async (format) => (await pat.get(`/assessments/${id}/form/${format}`)).bytes;
    for (const [name, content, cause] of [
      ['a.xlsx', office('EncryptedPackage'), 'protected by a password'],
      ['a.xls', office('Workbook'), 'old Excel file'],
      ['a.pdf', PROOF.content, 'is a PDF'],
      ['a.html', await form('html'), 'the form itself'],
      ['a.xlsx', await form('xlsx'), 'holds no answers'],
      ['a.xlsx', sheets.saved({ Questions: (await workbook(id)).Questions }), 'has lost the rows'],
      [
        'a.json',
        json({ caching: 'no' }, { attestation: { ...ATTESTED, email: 'a@b.example', note: 'x' } }),
        'Remove it. Line 1.',
      ],
      ['a.xlsx', caiq4([]), 'but no answers'],
      ['a.json', json({ caching: 'no' }, { bank: 'other' }), 'this assessment asks'],
      ['a.json', json({ caching: 'no' }, { context: {} }), 'cannot carry'],
    ]) {
      expect(await problemsOf(upload(id, content, name))).toEqual([expect.stringContaining(cause)]);
    }
    const preview = await upload(id, json({ caching: 'no' }));
    w.setTime('2026-12-22T10:00:00Z');
    await w.tick();
    expect(await problemsOf(preview.accept())).toEqual([expect.stringContaining('Upload the file again')]);
  });

  it('scores a HECVAT by its own weights, on a bank that nobody else is offered', async () => {
    const { w, pat, start, upload, resultOf } = await desk(open);
    const banks = async () => [
      (await pat.api('GET', '/banks')).json.total,
      (await pat.api('GET', '/settings/tiers')).json.banks,
    ];
    const before = await banks();
    const sent = await start();
    const preview = await upload(sent.id, HECVAT, 'theirs.xlsx');
    expect(preview.findings.at(-1)).toBe("The workbook's own total is 35 of 45, and ours 35 of 45.");
    const scored = await preview.accept('score_instead');
    expect(scored).toMatchObject({
      bank: { id: 'imported-hecvat' },
      tier: sent.tier,
      result: { score: 77.7, blockers: preview.to_confirm },
    });
    expect((await pat.api('GET', `/assessments/${sent.id}`)).json.status).toBe('cancelled');
    const reassessing = await pat.get(`/assessments/new?service_id=${sent.service.id}&previous_id=${scored.id}`);
    expect(reassessing.html).toMatch(/name="context.criticality" value="medium"[^>]* checked/);
    expect((await pat.get(`/assessments/${scored.id}/uploads/${preview.id}/file`)).bytes).toEqual(Buffer.from(HECVAT));

    const facts = (await resultOf(scored.id)).context;
    const context = Object.fromEntries(facts.map(({ id, value }) => [id, value]));
    const confirmed = await pat.do(changeContext, { assessment_id: scored.id, context });
    expect([facts.length > 0, confirmed.result]).toMatchObject([true, { score: 77.7, blockers: 2 }]);
    const analyst = await w.user('analyst', 'compliance');
    for (const path of ['', '/review', '/answers', '/findings', '/approval', '/draft/pdf']) {
      expect([path, (await analyst.get(`/assessments/${scored.id}${path}`)).status]).toEqual([path, 200]);
    }

    // The same id and version again, with other questions; and a file that is named after a published bank.
    const other = await start();
    const sheet = (question) => strToU8(`Question,Answer\nIs the ${question} locked?,Yes\nIs it lit at night?,No\n`);
    for (const door of ['door', 'gate', 'gate']) {
      const beside = await (await upload(other.id, sheet(door), 'vendor-standard.csv')).accept('score_beside', {
        again: true,
      });
      expect([beside.bank.id, beside.result.score]).toEqual(['imported-vendor-standard', 50]);
    }
    expect(await banks()).toEqual(before);
    expect(await problemsOf(start({ bank: 'imported-hecvat' }))).toEqual([expect.stringContaining('No bank called')]);
  });

  it("carries a CAIQ's answers over: as proposals to a vendor, and with their source at a desk", async () => {
    const { w, pat, upload, resultOf } = await desk(open);
    const equivalents = [{ framework: 'CAIQ', version: '4.0', id: 'K&K-01.1', answers: { yes: 'yes', no: 'no' } }];
    const ours = bankWith([{ id: 'descaled', equivalents }, { id: 'other' }], 'score descaled: yes = 10, no = 0');
    const sent = await w.seed({ bank: ours, stage: 'sent', context: {} });
    const atDesk = await w.seed({ bank: ours, stage: 'sent', context: {}, basis: 'desk' });
    expect((await upload(sent.id, caiq4(), 'caiq.xlsx', { framework_version: '5.1' })).uses).not.toContain('carry');
    await (await upload(sent.id, caiq4(), 'caiq.xlsx')).accept('carry');
    const vera = sitting(await w.respondent(sent.id), sent.id);
    expect((await vera.view()).editable.get('descaled').proposal).toEqual({
      value: 'yes',
      source: 'CAIQ 4.0.9, K&K-01.1',
    });
    await vera.submit();
    expect((await resultOf(sent.id)).score).toBe(0);

    await (await upload(atDesk.id, caiq4(), 'caiq.xlsx')).accept('carry', { again: true });
    await sitting(pat, atDesk.id, `/assessments/${atDesk.id}/desk`).submit();
    const { score, questions } = await resultOf(atDesk.id);
    expect([score, questions[0].source, questions[0].evidence[0].name]).toEqual([
      100,
      'CAIQ 4.0.9, K&K-01.1',
      'caiq.xlsx',
    ]);
  });
});

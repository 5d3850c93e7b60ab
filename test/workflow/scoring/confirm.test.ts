import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verifyReport } from '../../../src/index.js';
import { loadAssessment } from '../../../src/workflow/assessments/assessment.js';
import { publishedBank } from '../../../src/workflow/banks/published.js';
import { rescore } from '../../../src/workflow/results/rescore.js';
import { upgradeEarlierImports } from '../../../src/workflow/scoring/earlier-imports.js';
import { replaceBank, storeTable } from '../../../src/workflow/scoring/stored-table.js';
import { sound } from '../../support/banks.js';
import { folderWith } from '../../support/files.js';
import { pdfPages } from '../../support/pdf.js';
import { describeWith } from '../../support/programs.js';
import { CONTEXT } from '../../support/seed.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';
import { reviewer } from '../review/desk.js';
import { problemsOf } from '../sending/buying.js';
import { importing, QUESTIONS, sheet } from './importing.js';

const ALL_YES = sheet(['Yes', 'Yes', 'Yes', 'Yes']);

async function decide(compliance, desk, decision) {
  const { version } = await desk.get();
  return compliance.api('POST', `${desk.path}/approval`, {
    version,
    decision,
    reason: 'Read it.',
    expiry: decision === 'rejected' ? undefined : '2027-06-01',
  });
}

onEachDatabase('the scoring of an imported questionnaire', (open) => {
  it('blocks until an analyst confirms it, and is recognised in the next copy', async () => {
    const { pat, analyst, upload, scored } = await importing(open);
    const first = await scored(ALL_YES);
    const early = await scored(sheet(['No', 'No', 'Yes', 'Yes']));
    expect((await first.get()).result).toMatchObject({
      score: 75,
      headline: 'Acceptable (scoring unconfirmed)',
      blockers: 1,
    });
    const { items, digest } = await first.get('/scoring');
    expect(items.map(({ id, good, doubt }) => `${id} ${good} ${doubt}`)).toEqual([
      'q2 no high',
      'q3 yes medium',
      'q1 yes low',
      'q4 yes low',
    ]);
    expect((await pat.api('POST', `${first.path}/scoring/confirm`, { digest })).status).toBe(403);
    for (const q1 of [{ good: 'maybe' }, { weight: -1 }, { points: { yes: 5 } }, { points: { yes: 0, no: 0 } }]) {
      expect((await first.send('POST', '/scoring/confirm', { digest, questions: { q1 } })).status).toBe(422);
    }

    await first.decide({ action: 'correct', question: 'q4', value: 'no' });
    await first.must('PATCH', '/scoring', { digest, questions: { q3: { weight: 0 } } });
    expect((await first.get()).result).toMatchObject({ score: 50, blockers: 1 });
    expect((await first.send('POST', '/scoring/confirm', { digest })).status).toBe(409);
    expect((await first.confirm({ q1: { weight: 8 } })).result).toMatchObject({
      score: 80,
      headline: 'Acceptable',
      blockers: 0,
    });
    await first.finish();
    expect(await first.confirm({ q2: { knockout: true } })).toMatchObject({
      status: 'submitted',
      result: { headline: 'Unacceptable' },
    });
    expect((await first.get('/result')).decisions).toMatchObject([{ question: 'q4', effect: 'applied' }]);
    expect((await first.page('/history')).html).toContain('Scoring of 4 questions confirmed');

    const by = { id: analyst.id, name: analyst.name };
    const next = await upload(sheet(['No', 'Yes', 'No', 'Yes'], QUESTIONS.toReversed()));
    expect(next).toMatchObject({ recognised: { by }, result: { score: 90, headline: 'Strong' } });
    expect((await next.accept()).result).toMatchObject({ score: 90, blockers: 0 });

    const shortened = await scored(sheet(['Yes', 'Yes', 'Yes'], QUESTIONS.toSpliced(1, 1)));
    expect((await shortened.get()).result).toMatchObject({ score: 90, verdict: 'undecided', blockers: 1 });
    expect(await shortened.get('/scoring')).toMatchObject({
      proposed: 1,
      missing: 1,
      recognised: true,
      confirmed: { by },
    });
    expect((await shortened.confirm({ missing_q2: { weight: 0, knockout: false } })).result.score).toBe(100);

    // This came before the confirmation. Letting a question go for one vendor has changed nothing for the others.
    expect((await early.get()).result.blockers).toBe(1);
    expect((await early.confirm()).result).toMatchObject({ score: 20, blockers: 0 });
  });

  it('is compared with last time by its wording, once its scoring is confirmed too', async () => {
    const { pat, analyst, w, upload, scored } = await importing(open);
    const last = await scored(sheet(['Yes', 'No', 'Yes', 'Yes']));
    expect((await last.page('')).text).toContain('Imported questionnaire “theirs”, version 1');
    const services = [{ service_id: (await last.get()).service.id, previous_id: last.id }];
    const { json } = await pat.api('POST', '/assessments', { services, context: CONTEXT, basis: 'desk' });
    const text = sheet(['No', 'Yes', 'No', 'Yes', 'No'], ['Is the door red?', ...QUESTIONS]);
    const preview = await upload(text, { assessment: json.assessments[0] });
    const next = reviewer(w, analyst, (await preview.accept({ use: 'score_instead' })).id);
    await next.must('POST', '/scoring/confirm', { digest: (await next.get('/scoring')).digest });
    const { from, to, questions } = (await next.get('/changes')).comparison;
    expect([from.assessment_id, to.revision]).toEqual([last.id, 2]);
    expect(questions.map(({ text, change, direction }) => [text, change, direction])).toEqual([
      ['Is the door red?', 'added', null],
      ['Are restores tested?', 'changed', 'worse'],
    ]);
    expect((await next.page('/changes')).status).toBe(200);
  });

  it('leaves a guessed answer blocking until an analyst confirms that too', async () => {
    const { scored } = await importing(open);
    const desk = await scored(sheet(['Yes', 'Yes - now and then', 'Yes', 'Yes']));
    expect((await desk.confirm({ q2: { weight: 0 } })).result.blockers).toBe(1);
    expect((await desk.page('/review')).html).toContain('It blocks approval until it is confirmed or corrected.');
    const q2 = async () => (await desk.get('/result')).questions[1];
    const { id } = await desk.decide({ action: 'confirm', question: 'q2', value: 'yes' });
    expect((await desk.get()).result.blockers).toBe(0);
    expect(await q2()).toMatchObject({ state: 'answered', answer: 'Yes', assurance: 'claimed' });
    expect([(await q2()).corrected_from, (await q2()).proposed]).toEqual([undefined, undefined]);
    expect((await desk.page('/answers/q2')).text).toContain('Read as Yes');
    expect((await desk.refused({ action: 'confirm', question: 'q1', value: 'no' })).message).toContain('no proposed');

    await desk.decide({ action: 'verify', question: 'q2' });
    expect((await q2()).assurance).toBe('verified');
    await desk.must('POST', `/decisions/${id}/withdraw`, { reason: 'Misread.' });
    await desk.decide({ action: 'confirm', question: 'q2', value: 'no' });
    expect(await q2()).toMatchObject({ answer: 'No', assurance: 'claimed' });
  });

  it('cannot be confirmed by the mapping of whoever uploads it', async () => {
    const { upload } = await importing(open);
    const questions = QUESTIONS.map((question) => ({ question, good: 'yes', confirmed: true }));
    const { result } = await upload(ALL_YES, { mapping: { scoring: { confirmed: true, questions } } });
    expect(result).toMatchObject({ score: 100, headline: 'Strong (scoring unconfirmed)' });
  });

  it('is counted as no pass in the portfolio while it is proposed', async () => {
    const { analyst, upload, scored } = await importing(open);
    expect((await upload(ALL_YES)).remarks).toEqual([]);
    const desk = await scored(ALL_YES);
    const passing = async () => (await analyst.api('GET', '/portfolio?verdict=pass')).json.assessments;
    expect((await analyst.api('GET', '/portfolio')).json.ratings).toMatchObject([{ verdict: 'undecided' }]);
    expect(await passing()).toBe(0);
    await desk.confirm();
    expect(await passing()).toBe(1);
  });

  describeWith('pdftotext', 'that the file states', () => {
    it('is named so to the analyst and in the report, until it is confirmed', LONG, async () => {
      const { w, upload, scored } = await importing(open);
      const own = `Question,Expected answer,Answer\n${QUESTIONS.map((question) => `${question},Yes,Yes\n`).join('')}`;
      expect((await upload(own)).scoring).toContain('Check Q2, where the file rewards a Yes');
      const [taken, checked] = [await scored(own), await scored(`${own}\n`)];
      expect((await taken.get()).result).toMatchObject({ headline: 'Strong', blockers: 0 });
      expect((await taken.get('/scoring')).items[0]).toMatchObject({ id: 'q2', source: 'file', doubt: 'high' });
      await checked.confirm();
      const compliance = await w.user('compliance');
      for (const [desk, isNamed] of [
        [taken, true],
        [checked, false],
      ]) {
        expect((await desk.page('/review')).text.includes('The scoring came with the file')).toBe(isNamed);
        await desk.finish();
        const draft = await compliance.api('GET', `${desk.path}/draft/pdf`);
        const { json } = await decide(compliance, desk, 'approved');
        const sealed = await compliance.api('GET', `/reports/${json.id}/pdf`);
        for (const { bytes } of [draft, sealed]) {
          const [pageOne] = pdfPages(join(folderWith({ 'report.pdf': bytes }), 'report.pdf'));
          expect(pageOne.includes('The scoring came with the imported file')).toBe(isNamed);
        }
        expect((await verifyReport(sealed.bytes)).checks.filter(({ outcome }) => outcome === 'failed')).toEqual([]);
      }
    });
  });

  it('is not duplicated by accepting the same file twice', async () => {
    const { start, upload } = await importing(open);
    const assessment = await start();
    const { id } = await (await upload(ALL_YES, { assessment })).accept();
    const savedAgain = ALL_YES.replaceAll('\n', '\r\n');
    for (const [text, where] of [
      [ALL_YES, { assessment }],
      [savedAgain, { assessment }],
      [ALL_YES, {}],
    ]) {
      const again = await upload(text, where);
      expect(again.repeats).toMatchObject([{ assessment_id: id }]);
      expect(await problemsOf(again.accept())).toEqual([
        expect.stringContaining('again: This file was accepted already'),
      ]);
    }
    expect((await upload(savedAgain)).repeats).toEqual([]);
    expect((await (await upload(ALL_YES)).accept({ again: true })).id).not.toBe(id);
  });

  it('cannot be approved, and its report says so and verifies', LONG, async () => {
    const { w, scored } = await importing(open);
    const desk = await scored(sheet(['Yes', 'No', 'Yes', 'Yes']));
    const compliance = await w.user('compliance');
    await desk.finish({ despite_blockers: true });
    expect(JSON.stringify((await decide(compliance, desk, 'approved')).json)).toContain('only proposed');
    const { json } = await decide(compliance, desk, 'rejected');
    const { checks } = await verifyReport((await compliance.api('GET', `/reports/${json.id}/pdf`)).bytes);
    expect(checks.find(({ id }) => id === 'figures')).toMatchObject({
      outcome: 'passed',
      message: expect.stringContaining('No verdict'),
    });
    expect((await desk.send('POST', '/scoring/confirm', { digest: (await desk.get('/scoring')).digest })).status).toBe(
      409,
    );
  });

  it('that an earlier release guessed gets the blocker, unless it is decided', LONG, async () => {
    const { w, scored } = await importing(open);
    /** Leaves an assessment as those releases stored it: Yes is good, nothing is marked, and there is no table. */
    async function earlier(text, comment) {
      const desk = await scored(text);
      await w.change(async (change) => {
        const assessment = await loadAssessment(change.db, desk.id);
        const { files } = await publishedBank(change.db, assessment.bank_digest);
        const rules = files['scoring.rules']
          .replace(/^proposed /gm, '')
          .replace('yes = 0, no = 10', 'yes = 10, no = 0');
        const bank = sound({ ...files, 'scoring.rules': `# ${comment}\n${rules}` });
        await change.db.deleteFrom('scoring_tables').where('assessment_id', '=', desk.id).execute();
        await rescore(change, await replaceBank(change, assessment, bank));
      });
      return desk;
    }
    const GUESSED = 'The file has no scoring of its own. Yes = 10 and No = 0 is only a proposal.';
    const OWN = "The answers that earn points are the file's own. It has no weights, so all questions weigh the same.";
    const expecting = (second) => `Question,Expected answer,Answer\nIs it locked?,Yes,Yes\nIs it lit?,${second},Yes\n`;
    const [reviewed, decided] = [await earlier(ALL_YES, GUESSED), await earlier(`${ALL_YES}\n`, GUESSED)];
    const [stated, partly] = [await earlier(expecting('Yes'), OWN), await earlier(expecting(''), OWN)];
    const compliance = await w.user('compliance');
    await reviewed.finish();
    await decided.finish();
    // Only an earlier release could decide it without a table.
    await w.change(({ db }) => storeTable(db, decided.id, { rows: [] }));
    const { json: report } = await decide(compliance, decided, 'approved');
    await w.change(({ db }) => db.deleteFrom('scoring_tables').where('assessment_id', '=', decided.id).execute());
    const before = await decided.get();

    await upgradeEarlierImports(w.workspace);
    await upgradeEarlierImports(w.workspace);
    expect(await reviewed.get()).toMatchObject({
      status: 'submitted',
      revision: 3,
      result: { score: 100, blockers: 1 },
    });
    expect((await reviewed.get('/scoring')).items[0]).toMatchObject({ id: 'q2', good: 'no' });
    expect([(await stated.get()).result.blockers, (await partly.get('/scoring')).proposed]).toEqual([0, 1]);
    expect(await decided.get()).toEqual(before);
    expect((await decided.page('/scoring')).status).toBe(200);
    expect((await decided.page('')).text).toContain('Nobody confirmed the scoring');
    const correction = {
      version: before.version,
      decision: 'approved',
      expiry: '2027-12-01',
      supersedes: report.id,
      correction: 'Longer.',
    };
    expect((await compliance.api('POST', `${decided.path}/approval`, correction)).json.message).toContain(
      'nobody confirmed how',
    );

    const wanted = { version: before.version, report_id: report.id, reason: 'Look again.' };
    expect((await compliance.api('POST', `${decided.path}/reopen`, wanted)).json.result.blockers).toBe(1);
    expect((await reviewed.confirm()).result).toMatchObject({ score: 75, blockers: 0 });
  });
});

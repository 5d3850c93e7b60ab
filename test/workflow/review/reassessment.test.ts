import { expect, it } from 'vitest';
import { latestBank } from '../../../src/workflow/banks/published.js';
import { bankWith } from '../../support/banks.js';
import { onEachDatabase } from '../../support/workspace.js';
import { reassess, reviewer } from './desk.js';

const RULES = ['one', 'two'].map((id) => `score ${id}: yes = 10, no = 0`).join('\n');
const versionWith = (version, ...ids) =>
  bankWith(
    ids.map((id) => ({ id })),
    RULES,
    { version },
  );

async function lastYear(w, wanted) {
  const seeded = await w.seed(wanted);
  return { ...seeded, ...reviewer(w, await w.user('analyst'), seeded.id) };
}

onEachDatabase('a reassessment', (open) => {
  it("counts none of last year's answers until the vendor confirms it", async () => {
    const w = await open();
    const bank = versionWith('1', 'one', 'two');
    const last = await lastYear(w, { bank, context: {}, answers: { one: 'yes', two: 'yes' } });
    const r = await reassess(w, last, bank, { one: 'yes' });
    expect(await r.get()).toMatchObject({ result: { score: 50 }, progress: { to_answer: 2, answered: 1 } });
    expect(await r.exceptions()).toEqual(['open two']);
    expect((await r.page('/review')).text).toContain('Not answered Proposed, and not confirmed: Yes');
    expect((await r.refused({ action: 'verify', question: 'two' })).message).toContain('has no valid answer');
  });

  it('has exactly four rows when two answers change, one question is new and one is gone', async () => {
    const w = await open();
    const answers = { gone: 'yes', one: 'yes', two: 'no', same: 'no' };
    const last = await lastYear(w, { bank: versionWith('1', 'gone', 'one', 'two', 'same'), context: {}, answers });
    await last.decide({ action: 'correct', question: 'same', value: 'yes' });
    const r = await reassess(w, last, versionWith('2', 'same', 'two', 'one', 'fresh'), {
      one: 'no',
      two: 'yes',
      same: 'no',
      fresh: 'yes',
    });
    const { comparison } = await r.get('/changes');
    expect(comparison.from).toMatchObject({ assessment_id: last.id, bank_version: '1' });
    expect(comparison.questions.map((it) => `${it.id} ${it.change} ${it.direction}`)).toEqual([
      'two changed better',
      'one changed worse',
      'fresh added null',
      'gone removed null',
    ]);
    expect((await r.page('/changes')).html.match(/class="before-after/g)).toHaveLength(4);
    expect((await last.get('/changes')).comparison).toBeNull();
  });

  it('shows the answers that are worse than a filed clause quoted, even within one band of points', async () => {
    const w = await open();
    const last = await lastYear(w, { example: 'shared-gpu-provider', answers: { exposure_notice_hours: 12 } });
    const { context, questions, blockers } = await last.get('/result');
    for (const { id } of blockers) await last.decide({ action: 'verify', question: id });
    const { version } = await last.finish();
    const officer = await w.user('compliance');
    const { json: report } = await officer.api('POST', `${last.path}/approval`, {
      version,
      decision: 'approved',
      expiry: '2027-12-01',
    });
    expect(
      (await officer.api('POST', `/reports/${report.id}/sign-clauses`, { contract_reference: 'MSA-7' })).status,
    ).toBe(200);

    const values = (list) => Object.fromEntries(list.flatMap(({ id, value }) => (value === null ? [] : [[id, value]])));
    const bank = await latestBank(w.db, 'ai-inference-isolation');
    const facts = values(context);
    const same = await reassess(w, last, bank, values(questions), facts);
    expect((await same.get('/changes')).clauses).toEqual([]);

    // A clause binds for as long as the contract does, however many assessments follow.
    const r = await reassess(w, same, bank, { ...values(questions), exposure_notice_hours: 20 }, facts);
    expect((await r.get()).result.score).toBe((await same.get()).result.score);
    expect((await r.get('/changes')).clauses).toMatchObject([
      {
        question: 'exposure_notice_hours',
        direction: 'worse',
        quoted: '12 hours',
        now: '20 hours',
        clause: { status: 'signed', contract_reference: 'MSA-7' },
      },
    ]);
    expect((await r.exceptions())[0]).toBe('worse_than_clause exposure_notice_hours');
    expect((await r.page('/changes')).text).toContain('As the clause quoted it 12 hours Now 20 hours');
    await r.decide({ action: 'correct', question: 'exposure_notice_hours', value: 6 });
    expect((await r.get('/changes')).clauses).toEqual([]);
  });
});

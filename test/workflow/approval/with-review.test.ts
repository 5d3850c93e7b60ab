import { expect, it } from 'vitest';
import { listHistory } from '../../../src/workflow/audit/audit-log.js';
import { listExpiring } from '../../../src/workflow/contracts/expiring.js';
import { decide as judge } from '../../../src/workflow/review/decide.js';
import { finishReview } from '../../../src/workflow/review/finish.js';
import { planFinding } from '../../../src/workflow/review/track-finding.js';
import { bankWith } from '../../support/banks.js';
import { pdfPages } from '../../support/pdf.js';
import { describeWith } from '../../support/programs.js';
import { onEachDatabase } from '../../support/workspace.js';
import { heldUp, office, refused } from './deciding.js';

const BANK = bankWith(
  [{ id: 'a' }, { id: 'b' }, { id: 'c' }, { id: 'd' }, { id: 'hidden', show_if: 'a is no' }],
  `section main weight 100
score a weight 4: yes = 10, no = 0
score b weight 3: yes = 10, no = 0
score c: yes = 10, no = 0
score d: yes = 10, no = 0
finding no_c low "C is missing"
  when c is no
  fix "Add it."`,
);
const ANSWERS = { a: 'yes', b: 'yes', c: 'no', d: { status: 'not_applicable', comment: 'We have none.' } };

onEachDatabase("an approval after the analysts' own steps", (open) => {
  async function reviewed() {
    const here = await office(await open());
    const { w, analyst, versionOf } = here;
    const { id } = await w.seed({ bank: BANK, context: {}, answers: ANSWERS });
    const ask = (operation, input) => analyst.do(operation, { assessment_id: id, ...input });
    const finish = async (note) => ask(finishReview, { version: await versionOf(id), note });
    await ask(judge, { action: 'accept_not_applicable', question: 'd', reason: 'They have none.' });
    await finish('Mind the lack of C.');
    return { ...here, id, ask, finish };
  }

  describeWith('pdftotext', 'with one of four questions out of scope', () => {
    it('has the same progress and score on the board, each tab, the API and the PDF', async () => {
      const { officer, id, decide, saved } = await reviewed();
      const texts = { pdf: pdfPages(await saved(await decide({ id })))[0] };
      const tabs = ['', '/review', '/answers', '/approval'].map((tab) => `/assessments/${id}${tab}`);
      for (const path of ['/board?stage=finished', ...tabs]) texts[path] = (await officer.get(path)).text;
      for (const [place, text] of Object.entries(texts)) {
        expect([place, text.match(/\b3 of \d+/)?.[0], text.includes('87.5')]).toEqual([place, '3 of 3', true]);
      }
      const { progress, result } = (await officer.api('GET', `/assessments/${id}`)).json;
      expect([progress, result.score]).toEqual([{ to_answer: 3, answered: 3, done: null }, 87.5]);
    });
  });

  it('is stopped by a decision made while it is sealed, and then stops further ones', async () => {
    const { w, officer, id, ask, finish, decide } = await reviewed();
    const reject = (question) => ask(judge, { action: 'reject', question, reason: 'No evidence.' });
    const late = heldUp(w, officer, () => reject('a').then(() => finish()));
    expect((await refused(decide({ id }, {}, late))).message).toContain('has changed since you read it');
    await decide({ id }, { risk_acceptance: 'A is not needed.' });
    expect((await refused(reject('b'))).kind).toBe('conflict');
  });

  it('shows what was decided to all staff, and notes only to analysts and compliance', async () => {
    const { w, officer, id } = await reviewed();
    const buyer = await w.user('procurement');
    const seenBy = async (by) => [
      (await by.get(`/assessments/${id}/approval`)).text.includes('Mind the lack of C.'),
      (await by.do(listHistory, { assessment_id: id })).items.some(({ event }) => event === 'note.added'),
    ];
    expect([await seenBy(officer), await seenBy(buyer)]).toEqual([
      [true, true],
      [false, false],
    ]);
    expect((await buyer.get(`/assessments/${id}/history`)).text).toMatch(/“Not applicable” accepted ?: About d\?/);
  });

  it('leaves a finding to be listed once it is overdue', async () => {
    const { w, analyst, id, ask, decide } = await reviewed();
    await ask(planFinding, { rule_id: 'no_c', owner_id: analyst.id, due: '2027-01-10' });
    await decide({ id });
    const overdue = async (moment) => {
      w.setTime(moment);
      return (await w.system.do(listExpiring, { kind: 'findings' })).items;
    };
    expect(await overdue('2027-01-10T23:00:00Z')).toEqual([]);
    expect(await overdue('2027-01-11T00:00:01Z')).toMatchObject([{ assessment_id: id, title: 'C is missing' }]);
  });
});

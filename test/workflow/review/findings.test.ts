import { expect, it } from 'vitest';
import { remindOfFindings } from '../../../src/workflow/review/track-finding.js';
import { onEachDatabase } from '../../support/workspace.js';
import { bank, context, GOOD, reassess, underReview } from './desk.js';

const FLAWS = { cache_scope: 'all_tenants', salt_secret: undefined, notice_hours: { status: 'dont_know' } };
const listed = async ({ analyst }, query = '') =>
  (await analyst.api('GET', `/findings${query}`)).json.items.map((it) => `${it.rule_id} ${it.state}`);
const stepsOf = async (r, rule) =>
  (await r.get('/findings')).items
    .find((it) => it.rule_id === rule)
    .steps.map(({ step }) => step)
    .reverse();

onEachDatabase('findings', (open) => {
  it('are tracked from an owner and a due date, through being overdue, to closure', async () => {
    const w = await open();
    const r = await underReview(w, FLAWS);
    const owner = await w.user('procurement');
    const officer = await w.user('compliance');
    expect(await listed(r)).toEqual(['shared_cache open', 'slow_notice open']);
    expect(await listed(r, '?at_least=high&outcome=confirmed')).toEqual(['shared_cache open']);
    const plan = (more, rule = 'slow_notice') =>
      r.send('POST', `/findings/${rule}/plan`, { owner_id: owner.id, due: '2027-01-10', ...more });
    const refused = [
      await plan({ due: '2026-12-20' }),
      await plan({ owner_id: r.contactId }),
      await plan({}, 'gpu_residue'),
    ];
    expect(refused.map(({ status }) => status)).toEqual([422, 422, 404]);
    await plan();
    expect(await listed(r)).toEqual(['slow_notice open', 'shared_cache open']);
    expect([await listed({ analyst: owner }, '?owner=me'), await listed(r, '?owner=nobody')]).toEqual([
      ['slow_notice open'],
      ['shared_cache open'],
    ]);

    const overdue = async () => (await officer.api('GET', '/expiring/findings')).json.items;
    w.setTime('2027-01-10T23:00:00Z');
    expect(await overdue()).toEqual([]);
    w.setTime('2027-01-11T01:00:00Z');
    const title = 'Notice of an exposure may take more than three days';
    expect(await overdue()).toMatchObject([{ assessment_id: r.id, title, date: '2027-01-10', passed: true }]);
    expect((await (await w.user('compliance')).get('/expiring')).text).toContain(title);
    await Promise.all([remindOfFindings.run(w.workspace), remindOfFindings.run(w.workspace)]);
    const own = (await w.mails()).filter(({ recipients }) => recipients[0] === owner.email);
    expect(own.map(({ subject }) => subject.split(/[:,]/)[0]).sort()).toEqual([
      'A finding is yours',
      'Overdue finding',
    ]);

    const before = await r.get('/result');
    expect((await r.send('POST', '/findings/slow_notice/close', {})).status).toBe(422);
    await r.must('POST', '/findings/slow_notice/close', { note: 'The contract says 48 hours.' });
    expect([await overdue(), await listed(r, '?show=closed'), await r.get('/result')]).toEqual([
      [],
      ['slow_notice closed'],
      before,
    ]);
    await r.must('POST', '/findings/slow_notice/reopen', { note: 'It was never signed.' });
    expect(await listed(r, '?show=overdue')).toEqual(['slow_notice open']);
  });

  it('follow each new result, and keep their history', async () => {
    const r = await underReview(await open(), FLAWS);
    await r.must('POST', '/findings/slow_notice/close', { note: 'They told us 24 hours.' });
    await r.round({ notice_hours: { value: 200 }, cache_scope: { value: 'per_tenant' } });
    expect(await listed(r, '?show=all')).toEqual(['slow_notice open']);
    await r.decide({ action: 'waive', rule: 'slow_notice', until: '2027-02-01' });
    expect(await listed(r)).toEqual(['slow_notice waived']);
    await r.round({ notice_hours: { value: 24 } });
    expect([await listed(r), await listed(r, '?show=closed')]).toEqual([[], ['slow_notice cleared']]);
    expect(await stepsOf(r, 'slow_notice')).toEqual(['closed', 'recurred', 'cleared']);
  });

  it('pass to a reassessment with their owner, and are listed once', async () => {
    const w = await open();
    const last = await underReview(w, { notice_hours: 96 });
    await last.must('POST', '/findings/slow_notice/plan', { owner_id: last.analyst.id, due: '2027-01-10' });
    const r = await reassess(w, last, bank, { ...GOOD, notice_hours: 96 }, context);
    const { items } = (await r.analyst.api('GET', '/findings')).json;
    expect(items).toMatchObject([{ assessment_id: r.id, due: '2027-01-10', owner: { id: last.analyst.id } }]);
    expect(await stepsOf(r, 'slow_notice')).toEqual(['carried_over']);
  });
});

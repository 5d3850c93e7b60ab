import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { advise } from '../../../src/scoring/advise.js';
import { readContextFor } from '../../../src/workflow/kernel/change.js';
import { selectQueue } from '../../../src/workflow/review/queue.js';
import { onEachDatabase } from '../../support/workspace.js';
import { bank, context, reviewer, underReview } from './desk.js';

onEachDatabase('the review queue', (open, database) => {
  it('sorts by deadline or criticality, filters, pages and assigns', async () => {
    const w = await open();
    const analyst = await w.user('analyst');
    const colleague = await w.user('analyst');
    const buyer = await w.user('procurement');
    const add = (vendor, deadline, criticality, stage) =>
      underReview(w, {}, { analyst, vendor, deadline, stage, context: { ...context, criticality } });
    const undated = await add('Undated', null, 'high');
    await add('Later', '2027-02-01', 'high');
    const minor = await add('Minor 100%', '2027-01-01', 'low');
    await add('Urgent', '2027-01-01', 'high');
    await add('Unanswered', '2026-12-22', 'high', 'sent');
    const names = async (query, who = analyst) =>
      (await who.api('GET', `/queue?${query}`)).json.items.map((it) => it.vendor.name);
    expect(await names('')).toEqual(['Urgent', 'Minor 100%', 'Later', 'Undated']);
    expect(await names('sort=criticality')).toEqual(['Urgent', 'Later', 'Undated', 'Minor 100%']);
    expect([await names('page=2&per_page=3'), await names('q=%25')]).toEqual([['Undated'], ['Minor 100%']]);

    expect((await minor.send('PUT', '/analyst', { analyst_id: buyer.id })).status).toBe(422);
    await minor.must('PUT', '/analyst', { analyst_id: colleague.id });
    expect([await names('analyst=me', colleague), await names('analyst=me')]).toEqual([['Minor 100%'], []]);
    expect((await w.mails()).find(({ subject }) => subject.startsWith('Yours to review')).recipients).toEqual([
      colleague.email,
    ]);
    const taken = await analyst.post(`/queue/${minor.id}/assign`, {
      analyst_id: analyst.id,
      only_if_unassigned: 'yes',
    });
    expect(taken.text).toContain('Another analyst has taken this assessment.');
    await undated.must('POST', '/return', { questions: ['tenancy'], message: 'Please.' });
    expect([await names('analyst=nobody'), await names('status=returned')]).toEqual([['Urgent', 'Later'], ['Undated']]);
    await analyst.post(`${minor.path}/assign`, { analyst_id: '' });
    expect((await minor.get()).analyst_id).toBeNull();
  });

  it('reads each page in the order of an index, with no sorting', async () => {
    const w = await open();
    const { actor } = await w.user('analyst');
    await w.workspace.store.write(async (db) => {
      // On an empty table PostgreSQL would otherwise rather sort.
      if (database === 'postgres') await sql`set local enable_sort = off`.execute(db);
      for (const sort of ['deadline', 'criticality']) {
        for (const analyst of [undefined, 'me', 'nobody']) {
          const page = selectQueue(readContextFor(w.workspace, actor, db), {
            status: 'submitted',
            sort,
            analyst,
          }).limit(50);
          const { rows } =
            await sql`explain ${sql.raw(database === 'sqlite' ? 'query plan' : '')} select * from ${page} as page`.execute(
              db,
            );
          expect(JSON.stringify(rows)).toContain(`queue_by_${sort}`);
          expect(JSON.stringify(rows)).not.toMatch(/Sort|TEMP B-TREE/);
        }
      }
    });
  });

  it("shows our own assessment of each of a reseller's providers, or that there is none", async () => {
    const w = await open();
    const ours = await underReview(w, {}, { vendor: 'Lumen Inference' });
    await underReview(w, {}, { vendor: 'Harbour Models', stage: 'sent' });
    const providers = ['LUMEN Inference, Inc.', 'Lumen Inference', 'Harbour', 'Lume', 'Relay Labs'];
    const answers = { upstream_provider_list: providers.map((provider, index) => ({ provider, model: `M${index}` })) };
    const { id } = await w.seed({ vendor: 'Relay Labs', example: 'small-reseller', answers });
    const { upstream } = await reviewer(w, ours.analyst, id).get('/review');
    expect(upstream).toMatchObject([
      {
        models: ['M0', 'M1'],
        vendors: [{ match: 'same', assessments: [{ id: ours.id, result: { as_of: '2026-12-21' } }] }],
      },
      { name: 'Harbour', vendors: [{ match: 'similar', assessments: [] }] },
      { name: 'Lume', vendors: [] },
    ]);
  });

  it('advises as the command does, with the decisions so far', async () => {
    const r = await underReview(await open(), { training: 'always' });
    const correction = { action: 'correct', question: 'cache_scope', value: 'all_tenants', reason: 'Probed.' };
    await r.decide(correction);
    const advice = await r.get('/advice');
    const onFiles = advise(bank, await r.get('/response'), {
      context,
      review: { decisions: [correction] },
      asOf: '2026-12-21',
    });
    expect(advice).toEqual(JSON.parse(JSON.stringify(onFiles)));
    expect(advice.changes.map(({ question }) => question)).toEqual(['cache_scope', 'training']);
  });
});

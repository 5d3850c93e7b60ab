import { expect, it } from 'vitest';
import { bankWith } from '../../support/banks.js';
import { LONG } from '../../support/tiers.js';
import { openWorkspace } from '../../support/workspace.js';
import { reviewer } from './desk.js';

it('shows each answer to a bank of 1,100 questions on one of two pages, and advises on all of them', LONG, async () => {
  const ids = Array.from({ length: 1100 }, (_, at) => `q${at}`);
  const questions = ids.map((id) => ({ id, type: 'yes_no', text: `About ${id}?` }));
  const rules = ids.map((id, at) => `score ${id} weight ${at < 1050 ? 1 : 10}: yes = 10, no = 0`).join('\n');
  const sections = [{ id: 'last', title: 'Last', questions: questions.slice(1050) }];
  const bank = bankWith(questions.slice(0, 1050), rules, { sections });
  const w = await openWorkspace();
  const { id } = await w.seed({ bank, context: {}, answers: Object.fromEntries(ids.map((each) => [each, 'no'])) });
  const r = reviewer(w, await w.user('analyst'), id);

  const [first, second] = [(await r.page('/answers')).html, (await r.page('/answers?revision=1&page=2')).html];
  const shownIn = (html) => [...html.matchAll(/About (q\d+)\?/g)].map(([, each]) => each);
  expect(shownIn(first)).toEqual(ids.slice(0, 1000));
  expect(shownIn(second)).toEqual(ids.slice(1000));
  expect(first).toContain('page&#x3D;2#section-2">Last</a>');
  const listed = async (page) => shownIn((await r.analyst.get(`/banks/small/versions/1?page=${page}`)).html);
  expect([await listed(1), await listed(2)]).toEqual([ids.slice(0, 1000), ids.slice(1000)]);

  // 70% of 1,550 is 1,085: the fifty that weigh ten, and 585 of the others.
  const { changes, fewest, after } = await r.get('/advice');
  expect([changes.length, fewest, after.score]).toEqual([635, true, 70]);
});

import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';

import { score } from '../../src/scoring/score.js';
import { AS_OF, bankWith, responseTo, sampleFiles, scored, sound } from '../support/banks.js';

const bank = sound(sampleFiles());
const inputs = () => ({
  response: responseTo(bank, {
    tenancy: 'shared_gpu',
    safeguards: ['canary'],
    last_test: { value: ['not', 'a day'], evidence: [{ name: 'test.pdf', sha256: 'a'.repeat(64) }] },
    retention: { proposed: [30], comment: 'From last year' },
  }),
  context: { personal_data: 'yes', criticality: 'high' },
  review: { decisions: [{ action: 'verify', question: 'tenancy', reason: 'Seen', by: 'Ada' }] },
});
const resultOf = ({ response, ...options }) => score(bank, response, { ...options, asOf: AS_OF });

describe('a result', () => {
  const json = JSON.stringify(resultOf(inputs()));

  it('tells of what was scored, whatever the caller does to its inputs afterwards', () => {
    const emptied = (data) => {
      for (const [key, value] of Object.entries(data)) {
        if (typeof value === 'object') emptied(value);
        delete data[key];
      }
    };
    const given = inputs();
    const result = resultOf(given);
    emptied(given);
    expect(JSON.stringify(result)).toBe(json);
  });

  it('copies, freezes, prints and takes new values as plain data does', () => {
    const fresh = () => resultOf(inputs());
    for (const copy of [{ ...fresh() }, structuredClone(fresh()), Object.freeze(fresh()), new Proxy(fresh(), {})]) {
      expect(JSON.stringify(copy)).toBe(json);
    }
    expect(inspect(fresh(), { depth: 9 })).toBe(inspect(structuredClone(fresh()), { depth: 9 }));
    const result = fresh();
    expect(result.questions).toBe(result.questions);
    expect(Object.assign(result, { sections: [] }).sections).toEqual([]);
  });

  it('shares nothing that one caller could change for the next', () => {
    for (const { evidence } of resultOf(inputs()).questions) evidence.push('changed');
    for (const { causes } of resultOf(inputs()).rules) causes.push('changed');
    expect(JSON.stringify(resultOf(inputs()))).toBe(json);
  });
});

it('gives a score that is exactly on a tenth that tenth, though floating point falls short of it', () => {
  const weights = Object.entries({ a: 1, b: 2, c: 6, d: 7 });
  const rules = weights.map(([id, weight]) => `score ${id} weight ${weight}: yes = 8, no = 0`).join('\n');
  const questions = ['c', 'd'].map((id) => ({ id, type: 'yes_no', text: `About ${id}?` }));
  const weighted = bankWith([{ id: 'a' }, { id: 'b' }], rules, {
    sections: [{ id: 'more', title: 'More', questions }],
  });
  // In floating point the mean of these two sections is 34.99999999999999.
  expect(scored(weighted, { a: 'yes', b: 'no', c: 'yes', d: 'no' })).toMatchObject({ score: 35, exact: '35/1' });
});

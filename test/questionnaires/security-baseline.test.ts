import { describe, expect, it } from 'vitest';
import { everyContext, HIGHEST_RISK, shipped } from './shipped.js';

const { questions, exampleFile, assess, inScope } = await shipped('security-baseline');

describe('the questions', () => {
  it('number between 40 and 60', () => {
    expect(questions.length).toBeGreaterThanOrEqual(40);
    expect(questions.length).toBeLessThanOrEqual(60);
  });
});

describe.each([
  ['a low-risk purchase', {}, 14],
  ['medium criticality alone', { criticality: 'medium' }, 38],
  ['confidential data', { confidential_data: 'yes' }, 43],
  ['personal data under the GDPR', { personal_data: 'yes', laws: ['gdpr'] }, 43],
  [
    'a critical service with personal data under the GDPR',
    { personal_data: 'yes', criticality: 'high', laws: ['gdpr'] },
    53,
  ],
  ['the highest risk under all three laws', HIGHEST_RISK, 53],
])('%s', (_name, facts, count) => {
  it(`has ${count} questions in scope, and scores a blank response 0`, () => {
    expect(inScope(facts)).toHaveLength(count);
    expect(assess(facts)).toMatchObject({ exact: '0/1', passes: false });
  });
});

it('can be passed in every context', () => {
  const contexts = everyContext({});
  const { answers } = exampleFile('audited-platform', 'response');
  const { decisions } = exampleFile('audited-platform', 'review');
  for (const facts of contexts) {
    const result = assess(facts, answers, decisions);
    expect(result.verdict, JSON.stringify(facts)).toBe('pass');
  }
}, 60_000);

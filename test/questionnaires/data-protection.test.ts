import { describe, expect, it } from 'vitest';
import { everyContext, HIGHEST_RISK, shipped } from './shipped.js';

const { questions, exampleFile, assess, inScope } = await shipped('data-protection');

describe('the questions', () => {
  it('list subprocessors with a purpose that tells inference from a CDN, and dates of use', () => {
    const purposes = ['inference', 'cdn', 'hosting'].map((id) => expect.objectContaining({ id }));
    expect(questions.find(({ id }) => id === 'subprocessors')?.columns).toMatchObject([
      { id: 'provider', type: 'text' },
      { id: 'purpose', type: 'choice', options: expect.arrayContaining(purposes) },
      { id: 'location', type: 'text' },
      { id: 'since', type: 'date' },
      { id: 'until', type: 'date' },
    ]);
  });
});

describe.each([
  ['a low-risk purchase', {}, 4],
  ['medium criticality alone', { criticality: 'medium' }, 5],
  ['confidential data', { confidential_data: 'yes' }, 13],
  ['personal data under the GDPR', { personal_data: 'yes', laws: ['gdpr'] }, 28],
  [
    'a critical service with personal data under the GDPR',
    { personal_data: 'yes', criticality: 'high', laws: ['gdpr'] },
    29,
  ],
  ['the highest risk under all three laws', HIGHEST_RISK, 40],
])('%s', (_name, facts, count) => {
  it(`has ${count} questions in scope, and scores a blank response 0`, () => {
    expect(inScope(facts)).toHaveLength(count);
    expect(assess(facts)).toMatchObject({ exact: '0/1', passes: false });
  });
});

it('can be passed in every context', () => {
  const contexts = everyContext({ laws: [['none'], ['gdpr'], ['hipaa'], ['dora'], ['gdpr', 'hipaa', 'dora']] });
  const { answers } = exampleFile('regulated-processor', 'response');
  const { decisions } = exampleFile('regulated-processor', 'review');
  for (const facts of contexts) {
    const result = assess(facts, answers, decisions);
    expect(result.verdict, JSON.stringify(facts)).toBe('pass');
  }
}, 60_000);

it.each([
  ['none', 0, 0, false],
  ['gdpr', 0, 0, true],
  ['hipaa', 5, 0, false],
  ['dora', 0, 6, false],
])('under %s, asks %i HIPAA and %i DORA questions', (law, hipaa, dora, transfers) => {
  const ids = inScope({ personal_data: 'yes', criticality: 'high', laws: [law] });
  expect(ids.filter((id) => id.startsWith('hipaa_'))).toHaveLength(hipaa);
  expect(ids.filter((id) => id.startsWith('dora_'))).toHaveLength(dora);
  expect(ids.includes('transfer_basis')).toBe(transfers);
});

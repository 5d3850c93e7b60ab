import { describe, expect, it } from 'vitest';
import { everyContext, HIGHEST_RISK, shipped } from './shipped.js';

const { questions, exampleFile, assess, inScope } = await shipped('vendor-standard');

describe.each([
  ['a low-risk purchase', {}, 22],
  ['medium criticality alone', { criticality: 'medium' }, 51],
  ['confidential data', { confidential_data: 'yes' }, 63],
  ['personal data under the GDPR', { personal_data: 'yes', laws: ['gdpr'] }, 78],
  [
    'a critical service with personal data under the GDPR',
    { personal_data: 'yes', criticality: 'high', laws: ['gdpr'] },
    92,
  ],
  ['AI with public data', { uses_ai: 'yes' }, 91],
  [
    'a critical AI service with personal data under the GDPR',
    { personal_data: 'yes', criticality: 'high', uses_ai: 'yes', laws: ['gdpr'] },
    161,
  ],
  ['the highest risk under all three laws', HIGHEST_RISK, 173],
])('%s', (_name, facts, count) => {
  it(`has ${count} questions in scope, and scores a blank response 0`, () => {
    expect(inScope(facts)).toHaveLength(count);
    expect(assess(facts)).toMatchObject({ exact: '0/1', passes: false });
  });
});

it('can be passed in every context', () => {
  const contexts = everyContext({ uses_ai: ['yes', 'no'], laws: [['none'], ['gdpr']] });
  const { answers } = exampleFile('critical-ai-service', 'response');
  const { decisions } = exampleFile('critical-ai-service', 'review');
  for (const facts of contexts) {
    const result = assess(facts, { ...answers, ai_processing: facts.uses_ai }, decisions);
    expect(result.verdict, JSON.stringify(facts)).toBe('pass');
  }
}, 60_000);

it('leaves out only what needs another law or sensitive data, for a critical AI service', () => {
  const result = assess({ personal_data: 'yes', criticality: 'high', uses_ai: 'yes', laws: ['gdpr'] });
  const left = result.questions.filter(({ id, state }) => state === 'out_of_scope' && !/^(hipaa|dora)_/.test(id));
  expect(left.map(({ id }) => id)).toEqual(['stream_padding']);
});

describe('AI models', () => {
  it('are asked about in a low-risk purchase, as are subprocessors', () => {
    expect(inScope({})).toEqual(expect.arrayContaining(['ai_processing', 'ai_models', 'subprocessors']));
  });

  it('are listed by provider, model, purpose and dates', () => {
    const columns = ['provider', 'model', 'purpose', 'since', 'until'].map((id) => ({ id }));
    expect(questions.find(({ id }) => id === 'ai_models')?.columns).toMatchObject(columns);
  });

  it.each([
    ['no', 'yes', ['ai_use_unexpected']],
    ['yes', 'no', ['ai_use_denied']],
    ['no', 'no', []],
    ['yes', 'yes', []],
  ])('when the buyer says %s and the vendor %s, give the contradictions %j', (buyer, vendor, ids) => {
    const { blockers } = assess({ uses_ai: buyer }, { ai_processing: vendor });
    expect(blockers.filter(({ kind }) => kind === 'contradiction').map(({ id }) => id)).toEqual(ids);
  });
});

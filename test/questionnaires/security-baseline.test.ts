import { describe, expect, it } from 'vitest';
import { shipped } from './shipped.js';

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
  [
    'the highest risk under all three laws',
    {
      personal_data: 'yes',
      sensitive_data: 'yes',
      criticality: 'high',
      uses_ai: 'yes',
      laws: ['gdpr', 'hipaa', 'dora'],
    },
    53,
  ],
])('%s', (_name, facts, count) => {
  it(`has ${count} questions in scope`, () => {
    expect(inScope(facts)).toHaveLength(count);
  });

  it('scores a blank response 0, and does not pass it', () => {
    expect(assess(facts)).toMatchObject({ exact: '0/1', passes: false });
  });
});

it('can be passed in every context', () => {
  const choices = {
    personal_data: ['yes', 'no'],
    sensitive_data: ['yes', 'no'],
    confidential_data: ['yes', 'no'],
    system_access: ['yes', 'no'],
    criticality: ['low', 'medium', 'high'],
  };
  const contexts = Object.entries(choices).reduce(
    (found, [id, values]) => found.flatMap((facts) => values.map((value) => ({ ...facts, [id]: value }))),
    [{}],
  );
  const { answers } = exampleFile('audited-platform', 'response');
  const { decisions } = exampleFile('audited-platform', 'review');
  for (const facts of contexts) {
    const result = assess(facts, answers, decisions);
    expect(result.verdict, JSON.stringify(facts)).toBe('pass');
  }
}, 60_000);

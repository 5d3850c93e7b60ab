import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadBank, readContext, readResponse, readReview, score } from '../../src/index.js';
import { folderWith, ROOT } from '../support/files.js';

type Values = Record<string, unknown>;

const folder = join(ROOT, 'questionnaires/data-protection');
const bank = await loadBank(folder);
const read = (...path: string[]) => parse(readFileSync(join(folder, ...path), 'utf8'));
const questions: Values[] = readdirSync(join(folder, 'sections')).flatMap((file) => read('sections', file).questions);

const lowRisk = {
  personal_data: 'no',
  sensitive_data: 'no',
  confidential_data: 'no',
  system_access: 'no',
  criticality: 'low',
  uses_ai: 'no',
  laws: ['none'],
};

/** Scores some answers for a purchase that differs from a low-risk one in the given facts. */
async function assess(facts: Values, answers: Values = {}, decisions: Values[] = []) {
  const files = folderWith({
    'response.json': { bank: 'data-protection', version: '1.0.0', vendor: 'Example Ltd', answers },
    'context.json': { ...lowRisk, ...facts },
    'review.json': { decisions },
  });
  return score(bank, await readResponse(join(files, 'response.json')), {
    context: await readContext(join(files, 'context.json')),
    review: await readReview(join(files, 'review.json')),
    asOf: '2026-12-20',
  });
}

async function inScope(facts: Values) {
  const result = await assess(facts);
  return result.questions.filter(({ state }) => state !== 'out_of_scope').map(({ id }) => id);
}

const example = (name: string, file: string) => read('examples', name, `${file}.yaml`);

describe('the questions', () => {
  it.each(questions)('$code has a topic, help, a reason, evidence and versioned references', (question) => {
    const words = expect.stringMatching(/\S/);
    expect(question).toMatchObject({ topic: words, help: words, why: words, evidence: words });
    expect(question.refs).toContainEqual({ framework: words, version: words, id: words });
  });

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
  [
    'the highest risk under all three laws',
    {
      personal_data: 'yes',
      sensitive_data: 'yes',
      criticality: 'high',
      uses_ai: 'yes',
      laws: ['gdpr', 'hipaa', 'dora'],
    },
    40,
  ],
])('%s', (_name, facts, count) => {
  it(`has ${count} questions in scope`, async () => {
    expect(await inScope(facts)).toHaveLength(count);
  });

  it('scores a blank response 0, and does not pass it', async () => {
    expect(await assess(facts)).toMatchObject({ exact: '0/1', passes: false });
  });
});

it('can be passed in every context', async () => {
  const choices = {
    personal_data: ['yes', 'no'],
    sensitive_data: ['yes', 'no'],
    confidential_data: ['yes', 'no'],
    system_access: ['yes', 'no'],
    criticality: ['low', 'medium', 'high'],
    laws: [['none'], ['gdpr'], ['hipaa'], ['dora'], ['gdpr', 'hipaa', 'dora']],
  };
  const contexts = Object.entries(choices).reduce<Values[]>(
    (found, [id, values]) => found.flatMap((facts) => values.map((value) => ({ ...facts, [id]: value }))),
    [{}],
  );
  const { answers } = example('regulated-processor', 'response');
  const { decisions } = example('regulated-processor', 'review');
  for (const facts of contexts) {
    const result = await assess(facts, answers, decisions);
    expect(result.verdict, JSON.stringify(facts)).toBe('pass');
  }
}, 60_000);

it.each([
  ['none', 0, 0, false],
  ['gdpr', 0, 0, true],
  ['hipaa', 5, 0, false],
  ['dora', 0, 6, false],
])('under %s, asks %i HIPAA and %i DORA questions', async (law, hipaa, dora, transfers) => {
  const ids = await inScope({ personal_data: 'yes', criticality: 'high', laws: [law] });
  expect(ids.filter((id) => id.startsWith('hipaa_'))).toHaveLength(hipaa);
  expect(ids.filter((id) => id.startsWith('dora_'))).toHaveLength(dora);
  expect(ids.includes('transfer_basis')).toBe(transfers);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadBank, readContext, readResponse, readReview, score } from '../../src/index.js';
import { folderWith, ROOT } from '../support/files.js';

type Values = Record<string, unknown>;

const folder = join(ROOT, 'questionnaires/vendor-standard');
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
    'response.json': { bank: 'vendor-standard', version: '1.0.0', vendor: 'Example Ltd', answers },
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
});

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
  [
    'the highest risk under all three laws',
    {
      personal_data: 'yes',
      sensitive_data: 'yes',
      criticality: 'high',
      uses_ai: 'yes',
      laws: ['gdpr', 'hipaa', 'dora'],
    },
    173,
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
    uses_ai: ['yes', 'no'],
    laws: [['none'], ['gdpr']],
  };
  const contexts = Object.entries(choices).reduce<Values[]>(
    (found, [id, values]) => found.flatMap((facts) => values.map((value) => ({ ...facts, [id]: value }))),
    [{}],
  );
  const { answers } = example('critical-ai-service', 'response');
  const { decisions } = example('critical-ai-service', 'review');
  for (const facts of contexts) {
    const result = await assess(facts, { ...answers, ai_processing: facts.uses_ai }, decisions);
    expect(result.verdict, JSON.stringify(facts)).toBe('pass');
  }
}, 60_000);

it('leaves out only what needs another law or sensitive data, for a critical AI service', async () => {
  const result = await assess({ personal_data: 'yes', criticality: 'high', uses_ai: 'yes', laws: ['gdpr'] });
  const left = result.questions.filter(({ id, state }) => state === 'out_of_scope' && !/^(hipaa|dora)_/.test(id));
  expect(left.map(({ id }) => id)).toEqual(['stream_padding']);
});

describe('AI models', () => {
  it('are asked about in a low-risk purchase, as are subprocessors', async () => {
    expect(await inScope({})).toEqual(expect.arrayContaining(['ai_processing', 'ai_models', 'subprocessors']));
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
  ])('when the buyer says %s and the vendor %s, give the contradictions %j', async (buyer, vendor, ids) => {
    const { blockers } = await assess({ uses_ai: buyer }, { ai_processing: vendor });
    expect(blockers.filter(({ kind }) => kind === 'contradiction').map(({ id }) => id)).toEqual(ids);
  });
});

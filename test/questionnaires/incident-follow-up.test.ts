import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { type Context, loadBank, type Response, type Result, type Review, score } from '../../src/index.js';
import { ROOT, vendorvet } from '../support/files.js';

const ID = 'incident-follow-up';
const text = (...path: string[]) => readFileSync(join(ROOT, 'questionnaires', ID, ...path), 'utf8');
const read = (...path: string[]) => parse(text(...path));
const bank = await loadBank(ID);
const questions: { id: string; code: string }[] = read('bank.yaml').sections.flatMap(
  (file: string) => read(file).questions,
);

/** An example, as a function that scores it with some answers or facts changed. */
function example(name: string) {
  const response: Response = read('examples', name, 'response.yaml');
  const context: Context = read('examples', name, 'context.yaml');
  const review: Review = read('examples', name, 'review.yaml');
  return (answers: Response['answers'] = {}, facts: Context = {}) =>
    score(
      bank,
      { ...response, answers: { ...response.answers, ...answers } },
      { context: { ...context, ...facts }, review, asOf: '2026-12-20' },
    );
}

const confirmed = (result: Result) => result.rules.filter((rule) => rule.outcome === 'confirmed').map(({ id }) => id);
const unaffected = example('not-affected-with-records');
const affected = example('affected-and-open');

describe('the bank', () => {
  it('passes check with no warning', () => {
    expect(JSON.parse(vendorvet(['check', ID, '--json']).stdout).diagnostics).toEqual([]);
  });

  it('passes its own tests', () => {
    expect(vendorvet(['test', ID]).status).toBe(0);
  });

  it('is answered by the vendor, with the shared context', () => {
    expect({ respondent: 'vendor', ...read('bank.yaml') }).toMatchObject({
      respondent: 'vendor',
      context: '../context.yaml',
    });
  });

  it.each(questions)('gives $code a topic, help, a reason, evidence and references', (question) => {
    const words = expect.stringMatching(/\S/);
    expect(question).toMatchObject({ topic: words, help: words, why: words, evidence: words });
    expect(question).toHaveProperty('refs.0.version');
  });

  it('scores a blank response 0 and does not pass it', () => {
    const blank = score(bank, { bank: ID, version: bank.version, vendor: 'Example Ltd' });
    expect(blank).toMatchObject({ exact: '0/1', passes: false });
  });

  it('names a clause in every finding', () => {
    const findings = text('scoring.rules')
      .split(/\n(?=\S)/)
      .filter((statement) => statement.startsWith('finding '));
    expect(findings.length).toBeGreaterThan(0);
    for (const finding of findings) expect(finding).toMatch(/\n {2}clause \w+/);
  });
});

describe('an all-clear', () => {
  const publicData = { personal_data: 'no', confidential_data: 'no' };

  it('passes on records, after four of the twelve questions', () => {
    const result = unaffected();
    expect(result).toMatchObject({ rating: 'strong', blockers: [], warnings: [] });
    expect(result.questions).toHaveLength(12);
    expect(result.questions.filter(({ state }) => state === 'answered')).toHaveLength(4);
  });

  it.each(['partial_records', 'general_statement', 'not_a_recipient', 'short_prompts', 'nothing_noticed'])(
    'fails on the basis %s, however it is put and whatever we send',
    (incident_basis) => {
      for (const facts of [{}, publicData]) {
        expect(unaffected({ incident_basis }, facts).verdict).toBe('fail');
        for (const incident_our_data of ['never_present', 'traced_clear', 'no_sign']) {
          expect(affected({ incident_basis, incident_our_data }, facts).verdict).toBe('fail');
        }
      }
    },
  );

  it('does not pass when the vendor does not know its basis', () => {
    expect(unaffected({ incident_basis: { status: 'dont_know' } }).verdict).toBe('undecided');
  });

  it('does not pass until an analyst has compared the dates', () => {
    const ungraded = unaffected({ incident_periods: [{ provider: 'Example Other Ltd', outcome: 'not_used' }] });
    expect(ungraded).toMatchObject({ score: 69, verdict: 'undecided' });
  });
});

describe('an affected vendor', () => {
  it('passes when it says so and handled it well, in the most demanding context too', () => {
    const facts = { sensitive_data: 'yes', system_access: 'yes', criticality: 'high', laws: ['gdpr', 'hipaa', 'dora'] };
    expect(affected({ incident_our_data: 'exposed' }, facts)).toMatchObject({
      rating: 'strong',
      blockers: [],
      warnings: [],
    });
  });

  it('answers for whose data leaked apart from who received it', () => {
    const sourceOnly = confirmed(affected({ incident_we_received: 'none_received' }));
    const recipientOnly = confirmed(
      affected({
        incident_our_data: 'traced_clear',
        incident_basis: 'source_tracing',
        incident_we_received: 'received_identified',
      }),
    );
    expect(sourceOnly).toEqual(['incident_our_data_at_risk']);
    expect(recipientOnly).toEqual(['incident_foreign_data_held']);
  });
});

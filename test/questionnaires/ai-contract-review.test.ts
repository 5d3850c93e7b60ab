import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { type Context, loadBank, type Response, type Result, type Review, score } from '../../src/index.js';
import { ROOT, vendorvet } from '../support/files.js';

const ID = 'ai-contract-review';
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
const negotiated = example('negotiated-agreement');

describe('the bank', () => {
  it('passes check with no warning', () => {
    expect(JSON.parse(vendorvet(['check', ID, '--json']).stdout).diagnostics).toEqual([]);
  });

  it('passes its own tests', () => {
    expect(vendorvet(['test', ID]).status).toBe(0);
  });

  it('is answered by the buyer, with the shared context', () => {
    expect({ respondent: 'vendor', ...read('bank.yaml') }).toMatchObject({
      respondent: 'buyer',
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

describe('a contract', () => {
  it('passes when it guarantees isolation and notice in hours', () => {
    expect(negotiated()).toMatchObject({ rating: 'strong', blockers: [], warnings: [] });
  });

  it.each([
    ['isolation of stored data only', { contract_isolation: 'stored_data_only' }, 'contract_isolation_missing'],
    ['notice with no deadline', { contract_notice_term: 'undue_delay' }, 'contract_notice_slow'],
    ['notice in two working days', { contract_notice_hours: 96 }, 'contract_notice_slow'],
    ['notice only on proof', { contract_notice_trigger: 'own_data_confirmed' }, 'contract_notice_waits_for_proof'],
    ['no audit right', { contract_audit: 'no_right' }, 'contract_no_oversight'],
    ['no flow-down', { contract_flow_down: ['none_passed'] }, 'contract_core_duties_stop_at_vendor'],
    ['no ban on training', { contract_training: 'silent' }, 'contract_training_not_banned'],
    ['no liability', { contract_liability: 'excluded' }, 'contract_liability_excluded'],
  ])('fails for %s, however good the rest', (_, answers, finding) => {
    const result = negotiated(answers, { sensitive_data: 'no' });
    expect(result.verdict).toBe('fail');
    expect(confirmed(result)).toContain(finding);
  });

  it('fails under the GDPR when deletion has no deadline', () => {
    const result = negotiated({ contract_deletion: 'partial' });
    expect(result.rating).toBe('conditional');
    expect(confirmed(result)).toContain('contract_deletion_incomplete');
  });

  it('can pass in the most demanding context', () => {
    const terms = {
      contract_hipaa_terms: 'complete',
      contract_dora_terms: 'critical_complete',
      contract_audit: 'own_audit',
    };
    const result = negotiated(terms, { system_access: 'yes', laws: ['gdpr', 'hipaa', 'dora'] });
    expect(result).toMatchObject({ rating: 'strong', blockers: [] });
  });
});

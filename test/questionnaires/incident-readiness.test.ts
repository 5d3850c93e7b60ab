import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { type Context, loadBank, type Response, type Result, type Review, score } from '../../src/index.js';
import { ROOT, vendorvet } from '../support/files.js';

const ID = 'incident-readiness';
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
const rehearsed = example('rehearsed-playbook');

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
});

describe('a playbook', () => {
  it("passes when it covers a vendor's leak and has been rehearsed", () => {
    expect(rehearsed()).toMatchObject({ rating: 'strong', blockers: [], warnings: [] });
  });

  it.each([
    ['it covers only our own systems', { playbook_vendor_failure: 'own_systems_only' }, 'playbook_omits_vendor_leak'],
    ['only the vendor would tell us', { readiness_alert_sources: ['direct_notice'] }, 'readiness_relies_on_vendor'],
    ['no one person decides to notify', { notify_decision_owner: 'group' }, 'notify_decision_unowned'],
    ['counsel waits for confirmation', { counsel_call_point: 'on_confirmation' }, 'counsel_called_too_late'],
    ['only other incidents were rehearsed', { rehearsal_scenario: 'other_scenario' }, 'rehearsal_missing'],
    ['the rehearsal is three years old', { rehearsal_date: '2023-12-01' }, 'rehearsal_missing'],
  ])('fails when %s, however good the rest', (_, answers, finding) => {
    const result = rehearsed(answers, { sensitive_data: 'no', criticality: 'low' });
    expect(result.verdict).toBe('fail');
    expect(confirmed(result)).toContain(finding);
  });

  it('can pass in the most demanding context', () => {
    const steps = { readiness_hipaa_steps: 'covered', readiness_dora_steps: 'covered' };
    const result = rehearsed(steps, { system_access: 'yes', laws: ['gdpr', 'hipaa', 'dora'] });
    expect(result).toMatchObject({ rating: 'strong', blockers: [] });
  });
});

import { describe, expect, it } from 'vitest';
import { confirmed, shipped } from './shipped.js';

const { example } = await shipped('ai-contract-review');

const negotiated = example('negotiated-agreement');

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

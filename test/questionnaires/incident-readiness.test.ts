import { describe, expect, it } from 'vitest';
import { confirmed, shipped } from './shipped.js';

const { example } = await shipped('incident-readiness');

const rehearsed = example('rehearsed-playbook');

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

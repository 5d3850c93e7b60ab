import { type Bank, banksIn, familyOf } from '../../bank/bank.js';
import { SEVERITY_ORDER, type Severity } from '../../language/condition.js';

/** A finding or a knock-out. Caps are left out because they repeat these, and contradictions because they are
 * no weakness of the service. */
export interface Finding {
  /** `BANK.RULE`, of the bank that has the rule, so that it is the same in a bank that includes that one. */
  readonly id: string;
  readonly title: string;
  readonly kind: 'finding' | 'knockout';
  readonly severity: Severity | null;
  /** The cause that it shares with other findings. */
  readonly group?: string;
}

export const gravityOf = ({ severity }: Pick<Finding, 'severity'>): number =>
  severity ? SEVERITY_ORDER.indexOf(severity) : SEVERITY_ORDER.length;

/** The gravest finding of each group, and every finding that has no group, gravest first. */
export function oneOfEachGroup(findings: readonly Finding[]): Finding[] {
  const leads = new Map<string | Finding, Finding>();
  for (const finding of findings.toSorted((a, b) => gravityOf(b) - gravityOf(a))) {
    if (!leads.has(finding.group ?? finding)) leads.set(finding.group ?? finding, finding);
  }
  return [...leads.values()];
}

const known = new WeakMap<Bank, ReadonlyMap<string, Finding>>();

/** The findings of one version of a bank, by the id of the rule. All of its assessments share these objects. */
export function findingsOf(bank: Bank): ReadonlyMap<string, Finding> {
  const earlier = known.get(bank);
  if (earlier) return earlier;
  const findings = new Map<string, Finding>();
  for (const owner of banksIn(bank)) {
    for (const { id, kind, title, severity = null, group } of owner.rules) {
      if (kind !== 'finding' && kind !== 'knockout') continue;
      findings.set(id, { id: `${familyOf(owner)}.${id}`, title, kind, severity, group });
    }
  }
  known.set(bank, findings);
  return findings;
}

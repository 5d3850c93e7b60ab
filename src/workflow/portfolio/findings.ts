import { type Bank, banksIn } from '../../bank/bank.js';
import { SEVERITY_ORDER, type Severity } from '../../language/condition.js';

/** A finding or a knock-out. Caps only repeat them, and a contradiction is no weakness of the service. */
export interface Finding {
  /** `BANK.RULE`, of the bank that has the rule, so that it is the same in a bank that includes that one. */
  readonly id: string;
  readonly title: string;
  readonly kind: 'finding' | 'knockout';
  readonly severity: Severity | null;
  /** Its place in `everyFinding`, by which it is counted. */
  readonly slot: number;
}

export const gravityOf = ({ severity }: Pick<Finding, 'severity'>): number =>
  severity ? SEVERITY_ORDER.indexOf(severity) : SEVERITY_ORDER.length;

const all: Finding[] = [];
const known = new WeakMap<Bank, ReadonlyMap<string, Finding>>();

/** Of every version of a bank that this process has met. */
export const everyFinding: readonly Finding[] = all;

/** By the id of the rule. Each is one object, however many assessments have it. */
export function findingsOf(bank: Bank): ReadonlyMap<string, Finding> {
  const earlier = known.get(bank);
  if (earlier) return earlier;
  const findings = new Map<string, Finding>();
  for (const owner of banksIn(bank)) {
    for (const { id, kind, title, severity = null } of owner.rules) {
      if (kind !== 'finding' && kind !== 'knockout') continue;
      const finding = { id: `${owner.id}.${id}`, title, kind, severity, slot: all.length };
      all.push(finding);
      findings.set(id, finding);
    }
  }
  known.set(bank, findings);
  return findings;
}

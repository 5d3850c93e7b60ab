import { type Bank, banksIn } from '../../bank/bank.js';
import { SEVERITY_ORDER, type Severity } from '../../language/condition.js';

/** A finding or a knock-out. Caps only repeat them, and a contradiction is no weakness of the service. */
export interface Finding {
  /** `BANK.RULE`, of the bank that has the rule, so that it is the same in a bank that includes that one. */
  readonly id: string;
  readonly title: string;
  readonly kind: 'finding' | 'knockout';
  readonly severity: Severity | null;
}

export const gravityOf = ({ severity }: Finding): number =>
  severity ? SEVERITY_ORDER.indexOf(severity) : SEVERITY_ORDER.length;

const known = new WeakMap<Bank, ReadonlyMap<string, Finding>>();

/** By the id of the rule. Each is one object, however many assessments have it. */
export function findingsOf(bank: Bank): ReadonlyMap<string, Finding> {
  const findings =
    known.get(bank) ??
    new Map(
      banksIn(bank).flatMap((owner) =>
        owner.rules.flatMap(({ id, kind, title, severity = null }) =>
          kind === 'finding' || kind === 'knockout'
            ? [[id, { id: `${owner.id}.${id}`, title, kind, severity }] as const]
            : [],
        ),
      ),
    );
  known.set(bank, findings);
  return findings;
}

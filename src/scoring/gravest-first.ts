import { SEVERITY_ORDER } from '../language/condition.js';
import type { RuleKind } from '../language/rules.js';
import type { RuleState } from './evaluate.js';
import type { Plan } from './plan.js';

const KINDS_GRAVEST_FIRST: readonly RuleKind[] = ['knockout', 'cap', 'finding', 'contradiction'];

/** Sorts by kind, then by severity or by the cap's rating, then by id. The order of the statements never shows. */
export function gravestFirst(rules: readonly RuleState[], plan: Plan): RuleState[] {
  const kindRank = ({ planned }: RuleState) => KINDS_GRAVEST_FIRST.indexOf(planned.rule.kind);
  const gravity = ({ planned: { rule } }: RuleState) =>
    rule.severity ? SEVERITY_ORDER.indexOf(rule.severity) : plan.bank.ratings.findIndex(({ id }) => id === rule.rating);
  return rules.toSorted(
    (a, b) => kindRank(a) - kindRank(b) || gravity(b) - gravity(a) || (a.planned.rule.id < b.planned.rule.id ? -1 : 1),
  );
}

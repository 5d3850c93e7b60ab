// A policy is a bank that includes another `as_base`. It is that bank with changes, and not a new one around it.

import { quote } from '../base/words.js';
import type { BankFile, PolicyInclude, Section as WrittenSection } from '../generated/bank.js';
import type { RuleSet } from '../language/rules.js';
import { adaptIncluded, adjustmentsWithin } from './adapt-included.js';
import { type Bank, banksIn, type Clause, type DefinedTerm, lineageOf, type Section } from './bank.js';
import { type BankFiles, entriesOf, placeOf, type Written } from './bank-files.js';
import { mergeRoles } from './roles.js';

/** The bank with each policy in the place of the included bank that it is based on, at any depth. */
function withPolicies(bank: Bank, policies: readonly Bank[]): Bank {
  const adjustments = lineageOf(bank)
    .reverse()
    .flatMap((each) => each.adjustments);
  const sections = bank.sections.map((section): Section => {
    const { id, included, omissions = new Map() } = section;
    const next =
      included && (policies.find(({ base }) => base?.id === included.id) ?? withPolicies(included, policies));
    if (!next || next === included) return section;
    return { ...section, included: adaptIncluded(next, adjustmentsWithin(id, adjustments), omissions) };
  });
  if (sections.every((section, index) => section === bank.sections[index])) return bank;

  // A policy may ask questions and state facts of its own.
  const inner = sections.flatMap(({ included }) => included ?? []);
  const facts = [bank, ...inner].flatMap(({ context }) => context);
  const context = facts.filter((fact) => facts.find(({ id }) => id === fact.id) === fact);
  const roles = mergeRoles([bank.roles, ...inner.map((each) => each.roles)]);
  return { ...bank, sections, context, roles };
}

/** Takes in the `policies` of a base. Each must be based on the very bank that the base includes. */
export function baseWithPolicies(
  section: Written<WrittenSection>,
  base: Bank,
  include: (written: Written<PolicyInclude>) => Bank | undefined,
  files: BankFiles,
): Bank {
  const policies: Bank[] = [];
  for (const written of entriesOf<PolicyInclude>(section, ['policies'], section.data.policies)) {
    const policy = include(written);
    if (!policy) {
      files.isComplete = false;
      continue;
    }
    const replaced = banksIn(base).find((each) => each !== base && each.id === policy.base?.id);
    const refuse = (why: string) =>
      files.report('bad-include', placeOf(written, 'include'), `${quote(policy.id)} ${why}`);
    if (!replaced) refuse(`is no policy on a bank that ${quote(base.id)} includes. Remove it here.`);
    else if (policies.some((other) => other.base?.id === replaced.id)) {
      refuse(`is a second policy on ${quote(replaced.id)}. Keep one of them.`);
    } else if (replaced.digest !== policy.base?.digest) {
      const versions = `is based on version ${policy.base?.version} of ${quote(replaced.id)}, and ${quote(base.id)} includes ${replaced.version}`;
      refuse(`${versions}. Base it on the same one.`);
    } else policies.push(policy);
  }
  return policies.length > 0 ? withPolicies(base, policies) : base;
}

/** Assessments with a policy take the place of those with its base, so both must rate the same thing. */
export function checkKeepsKind(main: Written<BankFile>, base: Bank, files: BankFiles): void {
  for (const key of ['respondent', 'purpose'] as const) {
    if ((main.data[key] ?? base[key]) === base[key]) continue;
    const message = `A policy has the ${key} of its base, which is ${quote(base[key])}. To change that, copy the bank.`;
    files.report('wrong-value', placeOf(main, key), message);
  }
}

type Contents = RuleSet & {
  readonly sections: readonly Section[];
  readonly clauses: readonly Clause[];
  readonly terms: readonly DefinedTerm[];
};

/** Makes what the base asks and judges a policy's own, so that whatever reads a bank finds the two alike. */
export function mergeBase(own: Contents, baseSection: Section | undefined): Contents {
  const base = baseSection?.included;
  if (!base) return own;
  return {
    sections: own.sections.flatMap((section) => (section === baseSection ? base.sections : section)),
    clauses: [...base.clauses, ...own.clauses],
    terms: [...base.terms.filter(({ term }) => !own.terms.some((each) => each.term === term)), ...own.terms],
    scorings: new Map([...base.scorings, ...own.scorings]),
    proposedUnscored: [...base.proposedUnscored, ...own.proposedUnscored],
    sectionWeights: new Map([...base.sectionWeights, ...own.sectionWeights]),
    rules: [...base.rules, ...own.rules],
    verifications: [...base.verifications, ...own.verifications],
    adjustments: own.adjustments,
    ratings: own.ratings,
  };
}

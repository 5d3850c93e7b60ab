import type { Omission, Reference } from '../generated/bank.js';
import type { ConditionSite } from '../language/check-subject.js';
import type { Condition } from '../language/condition.js';
import type { RuleSet } from '../language/rules.js';
import { adaptIncluded, adjustmentsWithin, checkOmissions } from './adapt-included.js';
import type { Section } from './bank.js';
import type { BankFiles, Written } from './bank-files.js';
import type { DeclaredSection } from './declarations.js';
import { equivalentsOf } from './equivalents.js';

/** Checks the condition that `holder` has under `key`, if it has one. */
export type CheckConditionAt = <Key extends string>(
  holder: Written<Partial<Record<Key, string>>>,
  key: Key,
  site: ConditionSite,
) => Condition | undefined;

export function buildSection(
  { id, written, questions, included }: DeclaredSection,
  { adjustments }: RuleSet,
  checkConditionAt: CheckConditionAt,
  files: BankFiles,
): Section {
  const checkUnless = (omission: Written<Omission>) => checkConditionAt(omission, 'unless', { in: 'ask_when' });
  const omissions = included && checkOmissions(written, included, checkUnless, files);
  const within = written.data.as_base ? adjustments : adjustmentsWithin(id, adjustments);
  return {
    id,
    title: written.data.title ?? included?.title ?? id,
    help: written.data.help?.trim(),
    askWhen: checkConditionAt(written, 'ask_when', { in: 'ask_when' }),
    included: included && omissions && adaptIncluded(included, within, omissions),
    omissions,
    replacedVersion: included?.replaces.find((each) => each === written.data.version && each !== included.version),
    questions: questions.flatMap(({ written: question, fact, order }) => {
      const askWhen = checkConditionAt(question, 'ask_when', { in: 'ask_when' });
      const showIf = checkConditionAt(question, 'show_if', { in: 'show_if', order });
      const {
        evidence,
        historical,
        descriptive,
        always_applies: alwaysApplies,
        about = 'service',
        refs = [],
        covers = [],
      } = question.data;
      // The casts are safe: a list has gaps only where it broke the schema, and a bank with errors is never returned.
      const lists = { refs: refs as Reference[], covers: covers as string[] };
      const equivalents = fact && equivalentsOf(question, fact, files);
      return fact
        ? {
            ...fact,
            ...lists,
            equivalents,
            evidence: evidence?.trim(),
            historical,
            descriptive,
            alwaysApplies,
            about,
            askWhen,
            showIf,
          }
        : [];
    }),
  };
}

import { quote, suggest } from '../base/words.js';
import type { Omission, Section as WrittenSection } from '../generated/bank.js';
import { type Condition, NEVER } from '../language/condition.js';
import type { Adjustment } from '../language/rules.js';
import { type Bank, type Question, questionsOf, type Section } from './bank.js';
import { type BankFiles, entriesOf, placeOf, type Written } from './bank-files.js';
import { uniqueNames } from './fields.js';

/** For each question that an include leaves out, the condition under which it is still asked. */
export function checkOmissions(
  section: Written<WrittenSection>,
  included: Bank,
  checkUnless: (omission: Written<Omission>) => Condition | undefined,
  files: BankFiles,
): Map<string, Condition> {
  const ids = questionsOf(included).map(({ id }) => id);
  const claim = uniqueNames('question', files);
  const scopes = new Map<string, Condition>();
  for (const entry of entriesOf<string | Omission>(section, ['leave_out'], section.data.leave_out)) {
    const { data } = entry;
    const id = (typeof data === 'string' ? data : data.question) ?? '';
    const scope = typeof data === 'string' ? NEVER : checkUnless({ ...entry, data });
    if (!ids.includes(id)) {
      const message = `${quote(included.id)} has no question ${quote(id)}. ${suggest(id, ids)}`;
      files.report('unknown-question', placeOf(entry), message);
    } else if (claim(id, () => placeOf(entry)) && scope) scopes.set(id, scope);
  }
  return scopes;
}

/** The adjustments as the bank that a section includes sees them, which knows its sections by shorter paths. */
export const adjustmentsWithin = (section: string, adjustments: readonly Adjustment[]): Adjustment[] =>
  adjustments.flatMap((each) => {
    if (each.kind !== 'section') return each;
    return each.id.startsWith(`${section}.`) ? { ...each, id: each.id.slice(section.length + 1) } : [];
  });

/**
 * An included bank as the bank around it wants it. Whatever reads a bank then sees the changes without knowing of them.
 * The files and the digest stay those of the original: the changes are written in the files of the outer bank.
 */
export function adaptIncluded(
  bank: Bank,
  adjustments: readonly Adjustment[],
  scopes: ReadonlyMap<string, Condition>,
): Bank {
  if (adjustments.length === 0 && scopes.size === 0) return bank;
  const weights = new Map(adjustments.flatMap((each) => (each.kind === 'score' ? [[each.id, each.to]] : [])));
  const points = new Map(adjustments.flatMap((each) => (each.kind === 'points' ? [[each.id, each.to]] : [])));
  const sectionWeights = new Map(adjustments.flatMap((each) => (each.kind === 'section' ? [[each.id, each.to]] : [])));
  const severities = new Map(adjustments.flatMap((each) => (each.kind === 'finding' ? [[each.id, each.to]] : [])));

  const narrowed = (question: Question): Question => {
    const scope = scopes.get(question.id);
    if (!scope) return question;
    const askWhen: Condition = question.askWhen ? { kind: 'and', parts: [scope, question.askWhen] } : scope;
    return { ...question, askWhen, original: question.original ?? question };
  };
  return {
    ...bank,
    scorings: new Map(
      [...bank.scorings].map(([id, scoring]) => [
        id,
        { ...scoring, ...points.get(id), weight: weights.get(id) ?? scoring.weight },
      ]),
    ),
    sectionWeights: new Map([
      ...bank.sectionWeights,
      ...[...sectionWeights].filter(([path]) => bank.sections.some(({ id }) => id === path)),
    ]),
    rules: bank.rules.map((rule) => ({ ...rule, severity: severities.get(rule.id) ?? rule.severity })),
    sections: bank.sections.map((section) => ({
      ...section,
      questions: section.questions.map(narrowed),
      included: section.included && adaptIncluded(section.included, adjustmentsWithin(section.id, adjustments), scopes),
    })),
  };
}

const wholeBanks = new WeakMap<Bank, Bank>();

/** The bank with nothing left out of those that it includes. If nothing is, that is the bank itself. */
export function withNothingLeftOut(bank: Bank): Bank {
  const restored = (section: Section): Section => ({
    ...section,
    questions: section.questions.map((question) => question.original ?? question),
    included: section.included && withNothingLeftOut(section.included),
  });
  const whole =
    wholeBanks.get(bank) ??
    (questionsOf(bank).some(({ original }) => original) ? { ...bank, sections: bank.sections.map(restored) } : bank);
  wholeBanks.set(bank, whole);
  return whole;
}

import { readCountry } from '../base/countries.js';
import type { Field } from '../base/field.js';
import type { ReportProblem } from '../base/source.js';
import { quote, suggest } from '../base/words.js';
import type { Rating, Rule, Scoring } from './rules.js';
import type { Word } from './syntax.js';

export interface DeclaredQuestion extends Field {
  readonly code: string;
  /** Its position in the whole bank. */
  readonly order: number;
  readonly isFollowUp: boolean;
  /** The top-level section that holds it. */
  readonly section: string;
  readonly isIncluded: boolean;
  /** How an included bank scores it, if it does. */
  readonly includedScoring?: Scoring;
}

interface SectionName {
  readonly title: string;
  readonly includesScores: boolean;
  readonly isInclude: boolean;
  /** It comes from the base of a policy, which has weighed it. */
  readonly isWeighedByBase?: boolean;
}

/**
 * What bank.yaml declares, for checking conditions and rules against.
 * A name that maps to `undefined` is declared but faulty: that has been reported, so its uses are passed over.
 */
export interface Names {
  readonly questions: ReadonlyMap<string, DeclaredQuestion | undefined>;
  readonly facts: ReadonlyMap<string, Field | undefined>;
  readonly sections: ReadonlyMap<string, SectionName>;
  /** The rules of included banks. */
  readonly includedRules: ReadonlyMap<string, Rule>;
  /** The sections that included banks weigh. Each follows the ids of those around it, as in `outer.inner`. */
  readonly includedSections?: ReadonlyMap<string, { readonly title: string; readonly weight: number }>;
  /** The bands of a policy's base. */
  readonly baseRatings?: readonly Rating[];
  readonly clauses: ReadonlySet<string>;
  /** False when part of the bank could not be read, so that a name which seems unknown may be declared there. */
  readonly isComplete: boolean;
}

export function findQuestion(name: Word, names: Names, report: ReportProblem): DeclaredQuestion | undefined {
  if (names.questions.has(name.text) || !names.isComplete) return names.questions.get(name.text);
  const coded = [...names.questions.values()].find((question) => question?.code === name.text);
  const advice = names.facts.has(name.text)
    ? `It is a context fact, which conditions read as ${quote(`buyer.${name.text}`)}.`
    : coded
      ? `That is a code; use the id, ${quote(coded.id)}.`
      : suggest(name.text, names.questions.keys());
  report('unknown-question', name, `There is no question ${quote(name.text)}. ${advice}`);
  return undefined;
}

export function findOption(name: Word, field: Field, report: ReportProblem): string | undefined {
  if (field.type === 'country') {
    const { value, problem } = readCountry(name.text);
    if (problem) report('unknown-option', name, `${quote(name.text)} ${problem}`);
    return value;
  }
  const ids = field.options.map(({ id }) => id);
  // This is the field's own string, as in a checked answer, so comparing the two need not look at their characters.
  const found = ids.find((id) => id === name.text);
  if (found !== undefined) return found;
  const advice = /^(answered|unanswered|blank|empty|dont_know|declined|not_applicable)$/.test(name.text)
    ? 'Rules cannot read whether a question was answered: a test on an open answer is unknown, and so not ruled out.'
    : suggest(name.text, ids);
  report('unknown-option', name, `${quote(field.id)} has no option ${quote(name.text)}. ${advice}`);
  return undefined;
}

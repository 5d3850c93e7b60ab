import type { Field, Value } from '../base/field.js';
import type { Reference } from '../generated/bank.js';
import type { Condition } from '../language/condition.js';
import type { RuleSet } from '../language/rules.js';
import type { Purpose, Roles } from './roles.js';

/** Something that the buyer states about a purchase. */
export interface Fact extends Field {
  readonly code: string;
  readonly topic?: string;
  readonly text: string;
  readonly help?: string;
  readonly why?: string;
}

/** A question of a published questionnaire whose answer settles one of ours. */
export interface Equivalent {
  readonly framework: string;
  readonly versions: readonly string[];
  /** The codes of their questions. If there are several, they settle ours only when all have the same answer. */
  readonly ids: readonly string[];
  /** The answer to our question that each of their answers stands for. */
  readonly answers: Readonly<Record<string, Value>>;
}

export interface Question extends Fact {
  readonly evidence?: string;
  readonly refs: readonly Readonly<Reference>[];
  readonly covers: readonly string[];
  /** It asks about the past, which no vendor can change. */
  readonly historical?: boolean;
  /** It asks what the service is, so another answer would describe another service. */
  readonly descriptive?: boolean;
  /** Nobody can be excused from it. */
  readonly alwaysApplies?: boolean;
  /** With `company`, its answer is the same for everything that the vendor sells. */
  readonly about: 'service' | 'company';
  readonly equivalents?: readonly Equivalent[];
  readonly askWhen?: Condition;
  readonly showIf?: Condition;
  /** Of a question that an include leaves out: the question as its own bank asks it. */
  readonly original?: Question;
}

export interface Section {
  readonly id: string;
  readonly title: string;
  readonly help?: string;
  readonly askWhen?: Condition;
  /** Empty when the section is an included bank. */
  readonly questions: readonly Question[];
  /** As the including bank has adjusted it, and with what that leaves out taken out of scope. */
  readonly included?: Bank;
  /** For each question that the include leaves out, the condition under which it is still asked. */
  readonly omissions?: ReadonlyMap<string, Condition>;
  /** The version that the include names, where `included` is a later one that replaces it. */
  readonly replacedVersion?: string;
}

export interface Clause {
  readonly id: string;
  readonly title: string;
  /** A Handlebars template. */
  readonly text: string;
  readonly when?: Condition;
  /** The heading under which an annex joins it with related clauses. */
  readonly topic?: string;
  readonly mustHave?: boolean;
  readonly protection?: 'isolation' | 'notice';
}

export interface DefinedTerm {
  readonly term: string;
  readonly meaning: string;
}

/** Questions and their rules, at one version: checked and immutable. */
export interface Bank extends RuleSet {
  readonly id: string;
  readonly version: string;
  /** Earlier versions whose responses this one scores. */
  readonly replaces: readonly string[];
  readonly title: string;
  readonly description?: string;
  readonly respondent: 'vendor' | 'buyer';
  /** Its scoring, or that of its base, came with a filled-in file, and nobody has confirmed it. */
  readonly isScoringFromFile?: boolean;
  readonly purpose: Purpose;
  /** Its own and those of the banks that it includes. */
  readonly roles: Roles;
  /** A hash of `files` and the digests of included banks. */
  readonly digest: string;
  /** Its own facts and those of the banks that it includes. */
  readonly context: readonly Fact[];
  readonly sections: readonly Section[];
  readonly clauses: readonly Clause[];
  /** The terms that its clauses use. */
  readonly terms: readonly DefinedTerm[];
  /**
   * Of a policy: the bank that it includes `as_base`, without this one's changes. What that asks and judges is among
   * this bank's own sections, scorings, rules and clauses.
   */
  readonly base?: Bank;
  /** The text of each file that it was read from, by its path from the bank's folder. */
  readonly files: Readonly<Record<string, string>>;
}

/** Every question in order, included ones too. */
export function questionsOf(bank: Pick<Bank, 'sections'>): Question[] {
  return bank.sections.flatMap(({ questions, included }) => (included ? questionsOf(included) : questions));
}

/** The bank and every bank that it includes, at any depth. */
export function banksIn(bank: Bank): Bank[] {
  return [bank, ...bank.sections.flatMap(({ included }) => (included ? banksIn(included) : []))];
}

/** The weight of each section that scores. Where none is stated, it is the sum of its questions' weights. */
export function sectionWeightsOf(bank: Pick<Bank, 'sections' | 'scorings' | 'sectionWeights'>): Map<string, number> {
  const sumOf = (questions: readonly Question[]) =>
    questions.reduce((sum, { id }) => sum + (bank.scorings.get(id)?.weight ?? 0), 0);
  const weights = bank.sections.map(
    ({ id, questions }) => [id, bank.sectionWeights.get(id) ?? sumOf(questions)] as const,
  );
  return new Map(weights.filter(([, weight]) => weight > 0));
}

/** The bank and, if it is a policy, its base and so on. */
export const lineageOf = (bank: Bank): Bank[] => [bank, ...(bank.base ? lineageOf(bank.base) : [])];

/** A policy asks what its base does, so both go by the base's id wherever their answers are matched or compared. */
export const familyOf = (bank: Bank): string => (bank.base ? familyOf(bank.base) : bank.id);

/** Every bank whose files make up this one, each once and outermost first: `banksIn`, with the bases of policies. */
export function sourcesIn(bank: Bank): Bank[] {
  const all = banksIn(bank).flatMap(lineageOf);
  return all.filter((each) => all.find(({ digest }) => digest === each.digest) === each);
}

/** The sections that hold questions, at any depth. The title of an included one follows those of the sections around it. */
export function titledSections(bank: Pick<Bank, 'sections'>, around = ''): { title: string; section: Section }[] {
  return bank.sections.flatMap((section) => {
    const title = around + section.title;
    return section.included ? titledSections(section.included, `${title}: `) : [{ title, section }];
  });
}

import { type Bank, type Fact, type Question, questionsOf, type Section } from '../bank/bank.js';
import type { FindingsCondition } from '../language/condition.js';
import { type Condition, idsRead, isAtLeast, nodesIn, type Severity, type Subject } from '../language/condition.js';
import {
  allOf,
  anyOf,
  atLeast,
  conditionCompiler,
  type Environment,
  type Evaluator,
  FALSE,
} from '../language/evaluate.js';
import type { Rating, Rule, Scoring } from '../language/rules.js';
import type { PointsFor } from './compile-points.js';
import { compilePoints } from './compile-points.js';

export interface PlannedQuestion {
  readonly question: Question;
  /** Its position in `Plan.questions` and in `Environment.values`. */
  readonly slot: number;
  /** Its own `ask_when` and those of the sections around it. */
  readonly scopes: readonly Condition[];
  /** All of `scopes`, compiled, if there are any. */
  readonly scope?: Evaluator;
  /** Its `show_if`, compiled. */
  readonly shown?: Evaluator;
  /** The slots that its `show_if` reads. */
  readonly parents: readonly number[];
  readonly scoring?: Scoring;
  /** Absent when the question is not scored, or scored by review. */
  readonly pointsFor?: PointsFor;
}

export interface PlannedSection {
  readonly section: Section;
  readonly weight?: number;
  readonly questions: readonly PlannedQuestion[];
  /** The slots of the questions under it, included ones too, are from `start` up to but without `end`. */
  readonly start: number;
  readonly end: number;
  /** The sections of an included bank. */
  readonly inner?: readonly PlannedSection[];
}

export interface PlannedRule {
  readonly rule: Rule;
  /** Its position in `Plan.rules` and in `Environment.findings`. */
  readonly slot: number;
  readonly bank: Bank;
  /** The `ask_when` of each include around its bank. */
  readonly scopes: readonly Condition[];
  readonly scope?: Evaluator;
  readonly when: Evaluator;
  /** The best rating that a cap or knock-out allows while it is in force. */
  readonly limit?: Rating;
  /** Compiles a part of the rule's condition, so that an explanation can evaluate it alone. */
  compile(part: Condition): Evaluator;
  /** The findings that a part of its condition reads. Those of one group stand together, and count as one. */
  findingsRead(node: FindingsCondition): PlannedRule[][];
}

export interface PlannedVerification {
  readonly slots: readonly number[];
  /** Its own `when` and the `ask_when` of each include around its bank, compiled, if there are any. */
  readonly scope?: Evaluator;
}

/**
 * A bank made ready to evaluate: its includes are flattened and its conditions compiled. Each question, fact and rule
 * has a number, its slot, by which an evaluation finds its state without looking up an id.
 */
export class Plan {
  readonly bank: Bank;
  readonly sections: readonly PlannedSection[];
  readonly questions: PlannedQuestion[] = [];
  readonly rules: PlannedRule[] = [];
  /** Those of `rules` that read findings. */
  readonly rulesOnFindings: PlannedRule[] = [];
  readonly verifications: PlannedVerification[] = [];
  readonly questionsById = new Map<string, PlannedQuestion>();
  readonly rulesById = new Map<string, PlannedRule>();
  /** What is in each slot: the questions, and then the context facts. */
  readonly fields: readonly Fact[];
  readonly #factSlots = new Map<string, number>();
  readonly compile = conditionCompiler((subject) => this.slotFor(subject));

  constructor(bank: Bank) {
    const questions = questionsOf(bank);
    this.bank = bank;
    this.fields = [...questions, ...bank.context];
    for (const [index, { id }] of bank.context.entries()) this.#factSlots.set(id, questions.length + index);
    this.sections = this.#addBank(bank, []);
  }

  slotOf(id: string): number {
    return this.questionsById.get(id)?.slot ?? -1;
  }

  slotFor({ of, id }: Subject): number {
    return of === 'fact' ? (this.#factSlots.get(id) ?? -1) : this.slotOf(id);
  }

  #compileAll(conditions: readonly Condition[]): Evaluator | undefined {
    return conditions.length > 0 ? allOf(conditions.map((condition) => this.compile(condition))) : undefined;
  }

  #addBank(bank: Bank, scopes: readonly Condition[]): PlannedSection[] {
    const firstRule = this.rules.length;
    const sections = bank.sections.map((section): PlannedSection => {
      const start = this.questions.length;
      const sectionScopes = narrowed(scopes, section.askWhen);
      const questions = section.questions.map((question) =>
        this.#addQuestion(question, bank.scorings.get(question.id), narrowed(sectionScopes, question.askWhen)),
      );
      const inner = section.included && this.#addBank(section.included, sectionScopes);
      return {
        section,
        weight: bank.sectionWeights.get(section.id),
        questions,
        start,
        end: this.questions.length,
        inner,
      };
    });

    this.#addRules(bank, scopes, this.rules.slice(firstRule));
    for (const { questions, when } of bank.verifications) {
      this.verifications.push({
        slots: questions.map((id) => this.slotOf(id)),
        scope: this.#compileAll(narrowed(scopes, when)),
      });
    }
    return sections;
  }

  #addQuestion(question: Question, scoring: Scoring | undefined, scopes: readonly Condition[]): PlannedQuestion {
    const { showIf } = question;
    const planned: PlannedQuestion = {
      question,
      slot: this.questions.length,
      scopes,
      scope: this.#compileAll(scopes),
      shown: showIf && this.compile(showIf),
      parents: showIf ? idsRead(showIf, 'question').map((id) => this.slotOf(id)) : [],
      scoring,
      pointsFor: scoring && compilePoints(scoring.table),
    };
    this.questions.push(planned);
    this.questionsById.set(question.id, planned);
    return planned;
  }

  /** Findings go first, because caps read them. */
  #addRules(bank: Bank, scopes: readonly Condition[], includedRules: readonly PlannedRule[]): void {
    const scope = this.#compileAll(scopes);
    const findings: PlannedRule[] = [];
    const findingsRead = ({ kind, severity }: FindingsCondition) =>
      groupsAtLeast(kind === 'any_finding' ? findings : [...includedRules, ...findings], severity);
    const compile = (part: Condition) => this.compile(part, (node) => compileFindings(node, findingsRead(node)));

    for (const kind of ['finding', 'cap', 'knockout', 'contradiction']) {
      for (const rule of bank.rules.filter((candidate) => candidate.kind === kind)) {
        const planned = {
          rule,
          slot: this.rules.length,
          bank,
          scopes,
          scope,
          when: compile(rule.when),
          limit: limitOf(rule, this.bank.ratings),
          compile,
          findingsRead,
        };
        this.rules.push(planned);
        this.rulesById.set(rule.id, planned);
        if (nodesIn(rule.when).some(readsFindings)) this.rulesOnFindings.push(planned);
        if (kind === 'finding') findings.push(planned);
      }
    }
  }
}

/** Only a false condition takes something out of scope. One that reads an unknown fact leaves it in. */
export const isOutOfScope = ({ scope }: { readonly scope?: Evaluator }, environment: Environment): boolean =>
  scope?.(environment) === FALSE;

const readsFindings = ({ kind }: Condition): boolean => kind === 'any_finding' || kind === 'finding_count';

const narrowed = (scopes: readonly Condition[], condition?: Condition) => (condition ? [...scopes, condition] : scopes);

function groupsAtLeast(rules: readonly PlannedRule[], floor: Severity): PlannedRule[][] {
  const groups = new Map<string | PlannedRule, PlannedRule[]>();
  for (const planned of rules) {
    const { severity, group = planned } = planned.rule;
    if (severity && isAtLeast(severity, floor)) groups.set(group, [...(groups.get(group) ?? []), planned]);
  }
  return [...groups.values()];
}

function compileFindings(node: FindingsCondition, groups: readonly PlannedRule[][]): Evaluator {
  const anyAmong = (findings: readonly PlannedRule[]) =>
    anyOf(
      findings.map(
        ({ slot }): Evaluator =>
          (environment) =>
            environment.findings[slot] ?? FALSE,
      ),
    );
  return node.kind === 'any_finding' ? anyAmong(groups.flat()) : atLeast(node.least, groups.map(anyAmong));
}

function limitOf({ kind, rating }: Rule, ratings: readonly Rating[]): Rating | undefined {
  if (kind === 'knockout') return ratings.at(-1);
  return kind === 'cap' ? ratings.find(({ id }) => id === rating) : undefined;
}

const plans = new WeakMap<Bank, Plan>();

/** Compiles a bank the first time that it is scored. */
export function planOf(bank: Bank): Plan {
  const plan = plans.get(bank) ?? new Plan(bank);
  plans.set(bank, plan);
  return plan;
}

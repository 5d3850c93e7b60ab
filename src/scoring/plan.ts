import { type Bank, type Question, questionsOf, type Section } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import { type Condition, idsRead, isAtLeast, type Severity, type Subject } from '../language/condition.js';
import { allOf, anyOf, conditionCompiler, type Evaluator, FALSE } from '../language/evaluate.js';
import { holds, prepared } from '../language/holds.js';
import { interned } from '../language/interned.js';
import { MAX_POINTS, type PointsTable, type Rating, type Rule, type Scoring } from '../language/rules.js';

export interface PlannedQuestion {
  readonly question: Question;
  /** Its position in `Plan.questions` and in `Environment.values`. */
  readonly slot: number;
  /** Its own `ask_when` and those of the sections around it. */
  readonly scopes: readonly Condition[];
  readonly scope: Evaluator;
  readonly shown?: Evaluator;
  readonly isAlwaysAsked: boolean;
  /** The slots that its `show_if` reads. */
  readonly parents: readonly number[];
  readonly scoring?: Scoring;
  /** Absent when the question is not scored, or scored by review. */
  readonly pointsFor?: (value: Value, asOf: Day) => number;
}

export interface PlannedSection {
  readonly section: Section;
  readonly weight?: number;
  readonly questions: readonly PlannedQuestion[];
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
  readonly scope: Evaluator;
  readonly when: Evaluator;
  /** The best rating that a cap or knock-out allows while it is in force. */
  readonly limit?: Rating;
  /** Evaluates a part of the rule's condition, for explanations. */
  compile(part: Condition): Evaluator;
  /** The findings that `any finding` reads in this rule's bank. */
  findingsFrom(severity: Severity): PlannedRule[];
}

export interface PlannedVerification {
  readonly slots: readonly number[];
  readonly applies: Evaluator;
}

/** A bank with its includes laid flat and every condition compiled. */
export class Plan {
  readonly bank: Bank;
  readonly sections: readonly PlannedSection[];
  readonly questions: PlannedQuestion[] = [];
  /** By slot. */
  readonly ids: readonly string[];
  readonly rules: PlannedRule[] = [];
  readonly verifications: PlannedVerification[] = [];
  readonly questionsById = new Map<string, PlannedQuestion>();
  readonly rulesById = new Map<string, PlannedRule>();
  /** Facts take the slots after the questions. */
  readonly factSlots = new Map<string, number>();
  readonly compile = conditionCompiler((subject) => this.slotFor(subject));

  constructor(bank: Bank) {
    const questionCount = questionsOf(bank).length;
    this.bank = bank;
    for (const [index, { id }] of bank.context.entries()) this.factSlots.set(id, questionCount + index);
    this.sections = this.#addBank(bank, []);
    this.ids = this.questions.map(({ question }) => interned(question.id));
  }

  slotOf(id: string): number {
    return this.questionsById.get(id)?.slot ?? -1;
  }

  slotFor({ of, id }: Subject): number {
    return of === 'fact' ? (this.factSlots.get(id) ?? -1) : this.slotOf(id);
  }

  #all(conditions: readonly Condition[]): Evaluator {
    return allOf(conditions.map((condition) => this.compile(condition)));
  }

  #addBank(bank: Bank, scopes: readonly Condition[]): PlannedSection[] {
    const within = (outer: readonly Condition[], condition?: Condition) => (condition ? [...outer, condition] : outer);

    const sections = bank.sections.map((section): PlannedSection => {
      const sectionScopes = within(scopes, section.askWhen);
      const questions = section.questions.map((question) => {
        const scoring = bank.scorings.get(question.id);
        const questionScopes = within(sectionScopes, question.askWhen);
        const planned: PlannedQuestion = {
          question,
          slot: this.questions.length,
          scopes: questionScopes,
          isAlwaysAsked: questionScopes.length === 0 && !question.showIf,
          scope: this.#all(questionScopes),
          shown: question.showIf && this.compile(question.showIf),
          parents: question.showIf ? idsRead(question.showIf, 'question').map((id) => this.slotOf(id)) : [],
          scoring,
          pointsFor: scoring && pointsFunction(scoring.table),
        };
        this.questions.push(planned);
        this.questionsById.set(question.id, planned);
        return planned;
      });
      const inner = section.included && this.#addBank(section.included, sectionScopes);
      return { section, weight: bank.sectionWeights.get(section.id), questions, inner };
    });

    this.#addRules(bank, scopes);
    for (const { questions, when } of bank.verifications) {
      this.verifications.push({
        slots: questions.map((id) => this.slotOf(id)),
        applies: this.#all(within(scopes, when)),
      });
    }
    return sections;
  }

  /** Findings go first, because caps read them. */
  #addRules(bank: Bank, scopes: readonly Condition[]): void {
    const scope = this.#all(scopes);
    const findings: PlannedRule[] = [];
    const findingsFrom = (floor: Severity) =>
      findings.filter(({ rule }) => rule.severity && isAtLeast(rule.severity, floor));
    const anyFinding = (floor: Severity) =>
      anyOf(
        findingsFrom(floor).map(
          ({ slot }): Evaluator =>
            (environment) =>
              environment.findings[slot] ?? FALSE,
        ),
      );
    const compile = (part: Condition) => this.compile(part, anyFinding);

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
          findingsFrom,
        };
        this.rules.push(planned);
        this.rulesById.set(rule.id, planned);
        if (kind === 'finding') findings.push(planned);
      }
    }
  }
}

function limitOf({ kind, rating }: Rule, ratings: readonly Rating[]): Rating | undefined {
  if (kind === 'knockout') return ratings.at(-1);
  return kind === 'cap' ? ratings.find(({ id }) => id === rating) : undefined;
}

function pointsFunction(table: PointsTable): PlannedQuestion['pointsFor'] {
  switch (table.kind) {
    case 'options': {
      const points = new Map([...table.points].map(([id, worth]) => [interned(id), worth]));
      return (value) => {
        if (!Array.isArray(value)) return points.get(value as string) ?? 0;
        let sum = 0;
        for (const id of value) sum += points.get(id) ?? 0;
        return Math.min(MAX_POINTS, sum);
      };
    }
    case 'ranges': {
      const { rest } = table;
      const ranges = table.ranges.map(({ test, points }) => ({ test: prepared(test), points }));
      return (value, asOf) => {
        for (const { test, points } of ranges) if (holds(test, value, asOf)) return points;
        return rest;
      };
    }
    case 'review':
      return undefined;
  }
}

const plans = new WeakMap<Bank, Plan>();

/** Compiles a bank the first time that it is scored. */
export function planOf(bank: Bank): Plan {
  const plan = plans.get(bank) ?? new Plan(bank);
  plans.set(bank, plan);
  return plan;
}

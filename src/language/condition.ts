import type { Period } from '../base/dates.js';

export const SEVERITY_ORDER = ['low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITY_ORDER)[number];

export type Comparison = 'equal' | 'unequal' | 'at_least' | 'at_most' | 'more_than' | 'less_than';

/** What a condition asks of one value, such as `is at least 30`. */
export type Test =
  | { readonly op: 'one_of' | 'none_of'; readonly options: readonly string[] }
  | { readonly op: 'includes' | 'lacks'; readonly option: string }
  | { readonly op: Comparison; readonly number: number }
  | { readonly op: 'within' | 'older_than' | 'ends_within'; readonly period: Period }
  | { readonly op: 'has_ended' | 'not_ended' };

/**
 * A row goes on until a day is known on which it ended, so `has not ended` is true of a blank or unfit cell. Conditions
 * have no negation, so blanking that cell can only count against the vendor.
 */
export const holdsForOpenCell = ({ op }: Test): boolean => op === 'not_ended';

/** The question or context fact whose value is tested or, inside `any row`, a column of that row. */
export interface Subject {
  readonly of: 'question' | 'fact' | 'column';
  readonly id: string;
}

export interface TestCondition {
  readonly kind: 'test';
  readonly subject: Subject;
  readonly test: Test;
}

/** Every use of a definition is the same object, so a walk can visit it once. */
export interface Definition {
  readonly kind: 'definition';
  readonly name: string;
  readonly condition: Condition;
}

export interface AnyRow {
  readonly kind: 'any_row';
  readonly subject: Subject;
  readonly condition: Condition;
}

/** `section ID scores below N` or `total scores below N`. */
export interface ScoreBelow {
  readonly kind: 'score_below';
  /** Absent for the total. */
  readonly section?: { readonly id: string; readonly title: string };
  /** The ids of all the questions under it, in order. They say which score is meant wherever the bank is included. */
  readonly questions: readonly string[];
  readonly tenths: number;
}

/** `any finding` reads the findings of its own bank. A count adds those of the banks that it includes. */
export type FindingsCondition =
  | { readonly kind: 'any_finding'; readonly severity: Severity }
  | { readonly kind: 'finding_count'; readonly severity: Severity; readonly least: number };

/** A checked condition. It is plain data, so that a form can carry it to the browser. */
export type Condition =
  | TestCondition
  | Definition
  | AnyRow
  | ScoreBelow
  | FindingsCondition
  | { readonly kind: 'compare'; readonly subject: Subject; readonly op: Comparison; readonly other: Subject }
  | { readonly kind: 'no_evidence'; readonly subject: Subject }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Condition[] };

/** An `or` of nothing, which is false. */
export const NEVER: Condition = { kind: 'or', parts: [] };

/** Whether a condition is `NEVER`, or needs it to hold, as the scope of a question that is left out does. */
export const isNever = (condition: Condition): boolean =>
  condition.kind === 'and' ? condition.parts.some(isNever) : condition.kind === 'or' && condition.parts.length === 0;

/** A condition and all that is inside it: its parts, its conditions on rows and the definitions that it uses. */
export function nodesIn(condition: Condition): Condition[] {
  const nodes = new Set<Condition>();
  const visit = (node: Condition): void => {
    if (nodes.has(node)) return;
    nodes.add(node);
    if ('parts' in node) node.parts.forEach(visit);
    else if ('condition' in node) visit(node.condition);
  };
  visit(condition);
  return [...nodes];
}

/** The tests that a condition makes on single questions and facts. Those on a table's columns are left out. */
export const testsIn = (condition: Condition): TestCondition[] =>
  nodesIn(condition).flatMap((node) => (node.kind === 'test' && node.subject.of !== 'column' ? node : []));

/** What one node reads itself, without the nodes inside it. */
export function subjectsOf(node: Condition): Subject[] {
  if (node.kind === 'score_below') return node.questions.map((id) => ({ of: 'question', id }));
  if (node.kind === 'compare') return [node.subject, node.other];
  return 'subject' in node ? [node.subject] : [];
}

/** The ids of the questions, or of the facts, that a condition reads. It does not follow findings. */
export function idsRead(condition: Condition, of: 'question' | 'fact'): string[] {
  const subjects = nodesIn(condition).flatMap(subjectsOf);
  return [...new Set(subjects.flatMap((subject) => (subject.of === of ? [subject.id] : [])))];
}

/** Whether a condition tests a question or fact itself, and not only a score to which it adds. */
export const namesSubject = (condition: Condition, { of, id }: Subject): boolean =>
  nodesIn(condition).some(
    (node) => node.kind !== 'score_below' && subjectsOf(node).some((subject) => subject.of === of && subject.id === id),
  );

export const isAtLeast = (severity: Severity, floor: Severity): boolean =>
  SEVERITY_ORDER.indexOf(severity) >= SEVERITY_ORDER.indexOf(floor);

/** Each comparison as the language writes it, which is also plain English. */
export const COMPARISON_WORDS: Readonly<Record<Comparison, string>> = {
  equal: 'is',
  unequal: 'is not',
  at_least: 'is at least',
  at_most: 'is at most',
  more_than: 'is more than',
  less_than: 'is less than',
};

import type { Period } from '../base/dates.js';

export const SEVERITY_ORDER = ['low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITY_ORDER)[number];

export type Comparison = 'equal' | 'unequal' | 'at_least' | 'at_most' | 'more_than' | 'less_than';

/** What a condition asks of one value, such as `is at least 30`. */
export type Test =
  | { readonly op: 'one_of' | 'none_of'; readonly options: readonly string[] }
  | { readonly op: 'includes' | 'lacks'; readonly option: string }
  | { readonly op: Comparison; readonly number: number }
  | { readonly op: 'within' | 'older_than'; readonly period: Period };

/** The question or context fact whose value is tested. */
export interface Subject {
  readonly of: 'question' | 'fact';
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

/** A checked condition. It is plain data, so that a form can carry it to the browser. */
export type Condition =
  | TestCondition
  | Definition
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Condition[] }
  | { readonly kind: 'any_finding'; readonly severity: Severity };

/** The tests in a condition and in the definitions that it uses. */
export function testsIn(condition: Condition): TestCondition[] {
  const tests: TestCondition[] = [];
  const seen = new Set<Definition>();
  const visit = (node: Condition): void => {
    if (node.kind === 'test') tests.push(node);
    else if (node.kind === 'and' || node.kind === 'or') node.parts.forEach(visit);
    else if (node.kind === 'definition' && !seen.has(node)) {
      seen.add(node);
      visit(node.condition);
    }
  };
  visit(condition);
  return tests;
}

/** The ids of the questions, or of the facts, that a condition tests. */
export function idsRead(condition: Condition, of: Subject['of']): string[] {
  return [...new Set(testsIn(condition).flatMap(({ subject }) => (subject.of === of ? [subject.id] : [])))];
}

export const isAtLeast = (severity: Severity, floor: Severity): boolean =>
  SEVERITY_ORDER.indexOf(severity) >= SEVERITY_ORDER.indexOf(floor);

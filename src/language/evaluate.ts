import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import type { Condition, Definition, Severity, Subject } from './condition.js';
import { predicate } from './predicate.js';

/** Ordered so that `and` is the least of its parts and `or` the greatest. */
export const FALSE = 0;
export const UNKNOWN = 1;
export const TRUE = 2;
export type Truth = typeof FALSE | typeof UNKNOWN | typeof TRUE;

/** Stands for an answer that is open: every test on it is unknown. */
export const OPEN = Symbol('open');
/** Stands for a question that is hidden, out of scope or excused: every test on it is false. */
export const ABSENT = Symbol('absent');
/** What a condition sees of a question or a context fact. */
export type Operand = Value | typeof OPEN | typeof ABSENT;

/** What conditions are evaluated against. */
export interface Environment {
  readonly asOf: Day;
  /** By slot. A slot is filled before any condition that reads it is evaluated. */
  readonly values: Operand[];
  /** The truth of each definition, once it has been needed. */
  readonly definitions: (Truth | undefined)[];
  /** The truth of each finding as `any finding` reads it, in which a waived finding is false. */
  readonly findings: Truth[];
}

export type Evaluator = (environment: Environment) => Truth;

/** Compiles conditions to closures. `slotOf` says where in `Environment.values` a subject is. */
export function conditionCompiler(
  slotOf: (subject: Subject) => number,
): (condition: Condition, anyFinding?: (severity: Severity) => Evaluator) => Evaluator {
  const definitions = new Map<Definition, Evaluator>();

  /** A definition is compiled once, and evaluated at most once in an environment, however often it is used. */
  function compileDefinition(node: Definition): Evaluator {
    const known = definitions.get(node);
    if (known) return known;
    const body = compile(node.condition);
    const slot = definitions.size;
    const memoised: Evaluator = (environment) => (environment.definitions[slot] ??= body(environment));
    definitions.set(node, memoised);
    return memoised;
  }

  function compile(node: Condition, anyFinding?: (severity: Severity) => Evaluator): Evaluator {
    switch (node.kind) {
      case 'test': {
        const slot = slotOf(node.subject);
        const holds = predicate(node.test);
        return ({ values, asOf }) => {
          const value = values[slot] ?? OPEN;
          if (typeof value === 'symbol') return value === OPEN ? UNKNOWN : FALSE;
          return holds(value, asOf) ? TRUE : FALSE;
        };
      }
      case 'and':
        return allOf(node.parts.map((part) => compile(part, anyFinding)));
      case 'or':
        return anyOf(node.parts.map((part) => compile(part, anyFinding)));
      case 'definition':
        return compileDefinition(node);
      case 'any_finding':
        if (!anyFinding) throw new Error('`any finding` outside a cap passed the type checker');
        return anyFinding(node.severity);
    }
  }

  return compile;
}

/** Three-valued `and`: false if any part is false, else unknown if any part is unknown. */
export function allOf(parts: readonly Evaluator[]): Evaluator {
  return (environment) => {
    let least: Truth = TRUE;
    for (const part of parts) {
      const truth = part(environment);
      if (truth === FALSE) return FALSE;
      if (truth === UNKNOWN) least = UNKNOWN;
    }
    return least;
  };
}

/** Three-valued `or`: true if any part is true, else unknown if any part is unknown. */
export function anyOf(parts: readonly Evaluator[]): Evaluator {
  return (environment) => {
    let greatest: Truth = FALSE;
    for (const part of parts) {
      const truth = part(environment);
      if (truth === TRUE) return TRUE;
      if (truth === UNKNOWN) greatest = UNKNOWN;
    }
    return greatest;
  };
}

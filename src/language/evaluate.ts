import type { Day } from '../base/dates.js';
import type { Value } from '../base/field.js';
import type { Condition, Definition, Severity, Subject } from './condition.js';
import { holds, prepared } from './holds.js';

/** Ordered so that `and` is the least of its parts and `or` the greatest. */
export const FALSE = 0;
export const UNKNOWN = 1;
export const TRUE = 2;
export type Truth = typeof FALSE | typeof UNKNOWN | typeof TRUE;

/** Stands for an answer that is open: every test on it is unknown. */
export const OPEN = Symbol('open');
/** Stands for a question that is hidden, out of scope or excused: every test on it is false. */
export const ABSENT = Symbol('absent');
export type Operand = Value | typeof OPEN | typeof ABSENT;

/** What conditions are evaluated against. */
export interface Environment {
  readonly asOf: Day;
  /** By slot. A slot is filled before any condition that reads it is evaluated. */
  readonly values: Operand[];
  /** The truth of each definition, once it has been needed. */
  readonly definitions: (Truth | undefined)[];
  /** What each finding counts as in `any finding`. */
  readonly findings: Truth[];
}

export type Evaluator = (environment: Environment) => Truth;

/** Compiles conditions to closures. `slotOf` says where in `Environment.values` a subject is. */
export function conditionCompiler(
  slotOf: (subject: Subject) => number,
): (condition: Condition, anyFinding?: (severity: Severity) => Evaluator) => Evaluator {
  const definitions = new Map<Definition, Evaluator>();

  function definition(node: Definition): Evaluator {
    const known = definitions.get(node);
    if (known) return known;
    const body = compile(node.condition);
    const slot = definitions.size;
    const remembered: Evaluator = (environment) => (environment.definitions[slot] ??= body(environment));
    definitions.set(node, remembered);
    return remembered;
  }

  function compile(node: Condition, anyFinding?: (severity: Severity) => Evaluator): Evaluator {
    switch (node.kind) {
      case 'test': {
        const slot = slotOf(node.subject);
        const test = prepared(node.test);
        return ({ values, asOf }) => {
          const value = values[slot] ?? OPEN;
          if (typeof value === 'symbol') return value === OPEN ? UNKNOWN : FALSE;
          return holds(test, value, asOf) ? TRUE : FALSE;
        };
      }
      case 'and':
        return allOf(node.parts.map((part) => compile(part, anyFinding)));
      case 'or':
        return anyOf(node.parts.map((part) => compile(part, anyFinding)));
      case 'definition':
        return definition(node);
      case 'any_finding':
        if (!anyFinding) throw new Error('`any finding` outside a cap passed the type checker');
        return anyFinding(node.severity);
    }
  }

  return compile;
}

const joinedUntil =
  (decisive: Truth, otherwise: Truth) =>
  (parts: readonly Evaluator[]): Evaluator =>
  (environment) => {
    let result = otherwise;
    for (let at = 0; at < parts.length; at += 1) {
      const truth = (parts[at] as Evaluator)(environment);
      if (truth === decisive) return truth;
      if (truth === UNKNOWN) result = truth;
    }
    return result;
  };

export const allOf = joinedUntil(FALSE, TRUE);
export const anyOf = joinedUntil(TRUE, FALSE);

// An edit leaves most of a bank as it was. Whether a question is asked, and whether a rule holds, follows from its
// conditions and from all that those read. Where two banks agree on that, one evaluation can take it from the other.

import type { Field } from '../base/field.js';
import type { Condition, Subject } from '../language/condition.js';
import type { Truth } from '../language/evaluate.js';
import type { Plan, PlannedQuestion, PlannedRule } from './plan.js';
import type { HiddenState, QuestionState } from './states.js';

/** For each question and rule of one plan, the place in a trace of another plan that holds its outcome, or -1. */
export interface Correspondence {
  readonly questions: Int32Array;
  readonly rules: Int32Array;
}

/** An evaluation of the same answers, review and day with another bank. */
export interface Precedent extends Correspondence {
  readonly trace: Uint8Array;
}

const VISIBILITIES = ['asked', 'out_of_scope', 'not_asked', 'awaiting'] as const;

/** A byte for each question and then for each rule. */
export function traceOf(questions: readonly QuestionState[], rules: readonly { readonly truth: Truth }[]): Uint8Array {
  const trace = new Uint8Array(questions.length + rules.length);
  for (const [slot, { state }] of questions.entries())
    trace[slot] = Math.max(0, VISIBILITIES.indexOf(state as HiddenState));
  for (const [slot, { truth }] of rules.entries()) trace[questions.length + slot] = truth;
  return trace;
}

export function knownVisibility({ questions, trace }: Precedent, slot: number): HiddenState | 'asked' | undefined {
  const place = questions[slot] as number;
  return place < 0 ? undefined : VISIBILITIES[trace[place] as number];
}

export function knownTruth({ rules, trace }: Precedent, slot: number): Truth | undefined {
  const place = rules[slot] as number;
  return place < 0 ? undefined : (trace[place] as Truth);
}

/** All of a field that decides how an entry is read. */
export const shapeOf = ({ type, options, columns, unit, min, max, future }: Field): string =>
  JSON.stringify([type, options, columns, unit, min, max, future]);

/** Gives a number to each question and rule of a plan. Two that get one number from one `numbers` always turn out alike. */
function fingerprintsOf(plan: Plan, numbers: Map<string, number>) {
  function numberFor(description: unknown): number {
    const text = JSON.stringify(description);
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return numbers.get(text) as number;
  }
  const facts = new Map(plan.bank.context.map((fact) => [fact.id, numberFor(['fact', fact.id, shapeOf(fact)])]));
  const questions: number[] = [];
  // The shape of a column is part of that of its table.
  const ofSubject = ({ of, id }: Subject) =>
    of === 'column' ? id : of === 'fact' ? facts.get(id) : questions[plan.slotOf(id)];

  function describe(node: Condition): unknown {
    switch (node.kind) {
      case 'test':
        return [ofSubject(node.subject), node.test];
      case 'compare':
        return [ofSubject(node.subject), node.op, ofSubject(node.other)];
      case 'no_evidence':
        return ofSubject(node.subject);
      case 'any_row':
        return [ofSubject(node.subject), ofCondition(node.condition)];
      case 'definition':
        return ofCondition(node.condition);
      case 'and':
      case 'or':
        return node.parts.map(ofCondition);
      case 'score_below':
      case 'any_finding':
      case 'finding_count':
        // These read much of the bank, so each gets a number of its own and is always evaluated.
        return numbers.size;
    }
  }
  const conditions = new Map<Condition, number>();
  function ofCondition(node: Condition): number {
    if (!conditions.has(node)) conditions.set(node, numberFor([node.kind, describe(node)]));
    return conditions.get(node) as number;
  }

  function ofQuestion({ question, scopes }: PlannedQuestion): number {
    const { id, alwaysApplies, showIf } = question;
    return numberFor([
      'question',
      id,
      shapeOf(question),
      alwaysApplies,
      scopes.map(ofCondition),
      showIf && ofCondition(showIf),
    ]);
  }
  // A follow-up reads only earlier questions, whose numbers are known by then.
  for (const planned of plan.questions) questions.push(ofQuestion(planned));
  const ofRule = ({ rule, scopes }: PlannedRule) =>
    numberFor(['rule', scopes.map(ofCondition), ofCondition(rule.when)]);
  return { questions, rules: plan.rules.map(ofRule) };
}

export function correspondenceOf(plan: Plan, traced: Plan): Correspondence {
  const numbers = new Map<string, number>();
  const earlier = fingerprintsOf(traced, numbers);
  const { questions, rules } = fingerprintsOf(plan, numbers);
  const places = new Map([...earlier.questions, ...earlier.rules].map((number, place) => [number, place]));
  const placeOf = (number: number) => places.get(number) ?? -1;
  return { questions: Int32Array.from(questions, placeOf), rules: Int32Array.from(rules, placeOf) };
}

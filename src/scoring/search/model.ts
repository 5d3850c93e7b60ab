import type { Day } from '../../base/dates.js';
import type { Condition } from '../../language/condition.js';
import { ABSENT, FALSE, OPEN, type Operand, TRUE } from '../../language/evaluate.js';
import { predicate } from '../../language/holds.js';
import type { Decisions } from '../decisions.js';
import type { Plan, PlannedQuestion, PlannedRule } from '../plan.js';
import { isExcluded, isHidden, type State } from '../states.js';
import { type Formula, Formulas, type Variable, type Weighted } from './formula.js';

/** One way in which a question or fact can stand. */
export interface Choice extends Weighted {
  readonly state: State;
  readonly operand: Operand;
}

type Settled = typeof TRUE | typeof FALSE;

/**
 * States the meaning of a bank as formulas over the choices of its questions and facts.
 * It restates states.ts and evaluate.ts for the solver; tests hold the two equal by brute force.
 */
export class Model<C extends Choice> {
  readonly formulas = new Formulas();
  readonly #plan: Plan;
  readonly #asOf: Day;
  readonly #decisions: Decisions;
  readonly #choicesOf: (slot: number) => readonly C[];
  readonly #variables = new Map<number, { readonly id: number; readonly choices: readonly C[] }>();
  readonly #truths = { [TRUE]: new Map<Condition, Formula>(), [FALSE]: new Map<Condition, Formula>() };
  readonly #mayLeave = new Map<number, Formula>();
  readonly #states = new Map<number, Formula>();

  constructor(plan: Plan, asOf: Day, decisions: Decisions, choicesOf: (slot: number) => readonly C[]) {
    this.#plan = plan;
    this.#asOf = asOf;
    this.#decisions = decisions;
    this.#choicesOf = choicesOf;
  }

  /** A variable's id is its slot. */
  variable(slot: number) {
    const variable = this.#variables.get(slot) ?? { id: slot, choices: this.#choicesOf(slot) };
    this.#variables.set(slot, variable);
    return variable;
  }

  is(slot: number, holds: (choice: C) => boolean): Formula {
    const variable = this.variable(slot);
    return this.formulas.choice(variable, variable.choices.map(holds));
  }

  /** That the rule is confirmed (`TRUE`), or clear (`FALSE`). */
  outcome(rule: PlannedRule, wanted: Settled): Formula {
    const { formulas } = this;
    const out = this.outOfScope(rule.scopes);
    const when = this.#truth(rule.rule.when, wanted, rule);
    return wanted === TRUE ? formulas.and([formulas.not(out), when]) : formulas.or([out, when]);
  }

  outOfScope(scopes: readonly Condition[]): Formula {
    return this.formulas.or(scopes.map((scope) => this.#truth(scope, FALSE)));
  }

  /** Adds to `goals` what makes the questions that they mention shown or hidden, and so on up to the first ones. */
  withStates(
    goals: readonly Formula[],
    also: readonly Variable[] = [],
  ): { formulas: Formula[]; variables: Variable[] } {
    const variablesOf = (formula: Formula) => (typeof formula === 'boolean' ? [] : formula.variables);
    const variables = new Set([...also, ...goals.flatMap(variablesOf)]);
    const formulas = [...goals];
    for (const { id } of variables) {
      const question = this.#plan.questions[id];
      if (!question) continue;
      const formula = this.#states.get(id) ?? this.#stateOf(question);
      this.#states.set(id, formula);
      formulas.push(formula);
      for (const variable of variablesOf(formula)) variables.add(variable);
    }
    return { formulas, variables: [...variables] };
  }

  #truth(node: Condition, wanted: Settled, rule?: PlannedRule): Formula {
    const known = this.#truths[wanted].get(node);
    if (known !== undefined) return known;
    const join = (kind: 'and' | 'or', parts: Formula[]) =>
      this.formulas.join((kind === 'and') === (wanted === TRUE) ? 'and' : 'or', parts);

    let formula: Formula;
    if (node.kind === 'definition') formula = this.#truth(node.condition, wanted);
    else if (node.kind === 'test') {
      const holds = predicate(node.test);
      formula = this.is(this.#plan.slotFor(node.subject), ({ operand }) =>
        operand === OPEN ? false : (operand !== ABSENT && holds(operand, this.#asOf)) === (wanted === TRUE),
      );
    } else if (node.kind === 'any_finding') {
      const findings = rule
        ?.findingsFrom(node.severity)
        .filter((finding) => !this.#decisions.waivers.has(finding.rule.id));
      formula = join(
        'or',
        (findings ?? []).map((finding) => this.#truth(finding.rule.when, wanted)),
      );
    } else
      formula = join(
        node.kind,
        node.parts.map((part) => this.#truth(part, wanted, rule)),
      );
    this.#truths[wanted].set(node, formula);
    return formula;
  }

  #stateOf({ slot, scopes, parents, question: { showIf } }: PlannedQuestion): Formula {
    const f = this.formulas;
    const parentsLeft = showIf
      ? f.and(parents.map((parent) => this.is(parent, ({ state }) => isExcluded(state))))
      : false;
    const out = f.or([this.outOfScope(scopes), parentsLeft]);
    const shown = showIf ? this.#truth(showIf, TRUE) : true;
    const spared = showIf ? f.and([this.#truth(showIf, FALSE), f.not(this.#allMayLeave(parents))]) : false;
    const onlyIf = (holds: (state: State) => boolean, ...conditions: Formula[]) =>
      f.or([this.is(slot, ({ state }) => !holds(state)), f.and(conditions)]);
    return f.and([
      onlyIf((state) => state === 'out_of_scope', out),
      onlyIf((state) => !isHidden(state), f.not(out), shown),
      onlyIf((state) => state === 'not_asked', f.not(out), spared),
      onlyIf((state) => state === 'awaiting', f.not(out), f.not(shown), f.not(spared)),
    ]);
  }

  #allMayLeave(slots: readonly number[]): Formula {
    const f = this.formulas;
    const mayLeave = (slot: number): Formula => {
      const { question, parents } = this.#plan.questions[slot] as PlannedQuestion;
      const wouldExcuse = this.#decisions.wouldExcuse(question);
      const waits = this.is(slot, ({ state }) => state === 'awaiting');
      return f.or([
        this.is(slot, ({ state, operand }) => isExcluded(state) || (operand === OPEN && wouldExcuse)),
        waits && f.and([waits, this.#allMayLeave(parents)]),
      ]);
    };
    for (const slot of slots) if (!this.#mayLeave.has(slot)) this.#mayLeave.set(slot, mayLeave(slot));
    return f.and(slots.map((slot) => this.#mayLeave.get(slot) ?? false));
  }
}

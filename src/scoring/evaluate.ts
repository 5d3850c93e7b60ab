import type { Fact } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { Decision } from '../generated/review.js';
import { type Environment, FALSE, OPEN, TRUE, type Truth, UNKNOWN } from '../language/evaluate.js';
import type { Rating } from '../language/rules.js';
import { type Answer, readAnswer } from './answer.js';
import { Decisions } from './decisions.js';
import { entriesBySlot } from './entries.js';
import type { Plan, PlannedRule } from './plan.js';
import { standingsOf } from './standings.js';
import type { QuestionState } from './states.js';
import { type Total, tenthsOf, totalOf } from './totals.js';

/** What is scored, as plain data keyed by exact ids. */
export interface Inputs {
  readonly answers: Readonly<Record<string, unknown>>;
  readonly context: Readonly<Record<string, unknown>>;
  readonly decisions: readonly Decision[];
  readonly asOf: Day;
}

export type Verdict = 'pass' | 'fail' | 'undecided';

export interface RuleState {
  readonly planned: PlannedRule;
  readonly truth: Truth;
  readonly waivedUntil?: Day;
  /** The best rating that it allows, while a cap or knock-out is neither clear nor waived. */
  readonly limit?: Rating;
}

/** Everything that scoring finds, without the words that explain it. */
export interface Evaluation {
  readonly plan: Plan;
  readonly inputs: Inputs;
  /** What the response has for each question, by slot. */
  readonly entries: readonly unknown[];
  readonly environment: Environment;
  readonly facts: readonly { readonly fact: Fact; readonly answer: Answer }[];
  readonly questionStates: readonly QuestionState[];
  readonly rules: readonly RuleState[];
  readonly decisions: Decisions;
  readonly total: Total;
  /** The score and the best case, in whole tenths. Like the next three, absent when there is nothing to count. */
  readonly tenths?: { readonly score: number; readonly best: number };
  /** The band that the score alone reaches. */
  readonly band?: Rating;
  readonly rating?: Rating;
  readonly bestRating?: Rating;
  readonly verdict: Verdict;
}

/** An id such as `constructor` must not find what every object inherits. */
export const entryIn = (entries: Inputs['answers'], id: string): unknown =>
  Object.hasOwn(entries, id) ? entries[id] : undefined;

export function evaluate(
  plan: Plan,
  inputs: Inputs,
  entries: readonly unknown[] = entriesBySlot(plan, inputs.answers),
): Evaluation {
  const { asOf } = inputs;
  const { context, ratings } = plan.bank;
  const values = new Array(plan.questions.length + context.length);
  const environment: Environment = { asOf, values, definitions: [], findings: new Array(plan.rules.length) };

  const facts = context.map((fact, index) => {
    const answer = readAnswer(entryIn(inputs.context, fact.id), fact, asOf);
    values[plan.questions.length + index] = answer.state === 'answered' ? answer.value : OPEN;
    return { fact, answer };
  });
  const decisions = new Decisions(inputs.decisions, plan, asOf);
  const questionStates = standingsOf(plan, entries, decisions, environment);

  const rules = plan.rules.map((planned): RuleState => {
    const { rule, slot, scopes, scope, when } = planned;
    const truth = scopes.length > 0 && scope(environment) === FALSE ? FALSE : when(environment);
    const waivedUntil = decisions.waivers.size > 0 ? decisions.waivers.get(rule.id) : undefined;
    const inForce = waivedUntil === undefined ? truth : FALSE;
    environment.findings[slot] = inForce;
    const limit = inForce === FALSE ? undefined : planned.limit;
    return { planned, truth, waivedUntil, limit };
  });

  const total = totalOf(plan.sections, questionStates);
  const tenths = total.weight > 0 ? { score: tenthsOf(total, 'score'), best: tenthsOf(total, 'best') } : undefined;
  const bandOf = (score?: number) => (score === undefined ? undefined : ratings.find(({ edge }) => score >= edge));
  const limiting = rules.filter(({ limit }) => limit);
  const limited = (band: Rating | undefined, from: Truth) =>
    band &&
    limiting.reduce(
      (worst, { truth, limit }) => (limit && truth >= from && limit.edge < worst.edge ? limit : worst),
      band,
    );
  const band = bandOf(tenths?.score);
  const rating = limited(band, UNKNOWN);
  const bestRating = limited(bandOf(tenths?.best), TRUE);
  const verdict = rating?.passes ? 'pass' : bestRating?.passes ? 'undecided' : 'fail';
  return {
    plan,
    inputs,
    entries,
    environment,
    facts,
    questionStates,
    rules,
    decisions,
    total,
    tenths,
    band,
    rating,
    bestRating,
    verdict,
  };
}

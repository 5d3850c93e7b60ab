import type { Fact } from '../bank/bank.js';
import type { Decision } from '../generated/review.js';
import type { Day } from '../language/dates.js';
import { FALSE, OPEN, type Readings, TRUE, type Truth, UNKNOWN } from '../language/evaluate.js';
import type { Rating, Rule } from '../language/rules.js';
import { type Answer, readAnswer } from './answer.js';
import { Decisions } from './decisions.js';
import { type Fraction, tenths } from './fraction.js';
import type { Plan, PlannedRule } from './plan.js';
import { type Standing, standingsOf } from './states.js';
import { type Total, totalOf } from './totals.js';

/** What is scored, as plain data keyed by exact ids. */
export interface Inputs {
  readonly answers: Readonly<Record<string, unknown>>;
  readonly context: Readonly<Record<string, unknown>>;
  readonly decisions: readonly Decision[];
  readonly asOf: Day;
}

export type Verdict = 'pass' | 'fail' | 'undecided';

export interface RuleStanding {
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
  readonly readings: Readings;
  readonly facts: readonly { readonly fact: Fact; readonly answer: Answer }[];
  readonly standings: readonly Standing[];
  readonly rules: readonly RuleStanding[];
  readonly decisions: Decisions;
  readonly total: Total;
  /** The band that the score alone reaches. Like the next two, absent when there is nothing to count. */
  readonly band?: Rating;
  readonly rating?: Rating;
  readonly bestRating?: Rating;
  readonly verdict: Verdict;
}

/** An id such as `constructor` must not find what every object inherits. */
export const entryIn = (entries: Inputs['answers'], id: string): unknown =>
  Object.hasOwn(entries, id) ? entries[id] : undefined;

/** The best rating that a cap or knock-out allows while it is in force. */
export const limitOf = (rule: Rule, ratings: readonly Rating[]): Rating | undefined =>
  rule.kind === 'knockout' ? ratings.at(-1) : ratings.find(({ id }) => id === rule.rating);

export function evaluate(plan: Plan, inputs: Inputs): Evaluation {
  const { asOf } = inputs;
  const { context, ratings } = plan.bank;
  const values = new Array(plan.questions.length + context.length).fill(OPEN);
  const readings: Readings = { asOf, values, definitions: [], findings: [] };

  const facts = context.map((fact, index) => {
    const answer = readAnswer(entryIn(inputs.context, fact.id), fact, asOf);
    if (answer.state === 'answered') values[plan.questions.length + index] = answer.value;
    return { fact, answer };
  });
  const decisions = new Decisions(inputs.decisions, plan, asOf);
  const standings = standingsOf(plan, (id) => entryIn(inputs.answers, id), decisions, readings);

  const rules = plan.rules.map((planned): RuleStanding => {
    const { rule, slot, scope, when } = planned;
    const truth = scope(readings) === FALSE ? FALSE : when(readings);
    const waivedUntil = decisions.waivers.get(rule.id);
    const inForce = waivedUntil === undefined ? truth : FALSE;
    readings.findings[slot] = inForce;
    if (inForce === FALSE) return { planned, truth, waivedUntil };
    return { planned, truth, limit: limitOf(rule, ratings) };
  });

  const total = totalOf(plan.sections, standings);
  const bandOf = (score?: Fraction) => score && ratings.find(({ edge }) => tenths(score) >= edge);
  const limited = (band: Rating | undefined, from: Truth) =>
    band &&
    rules.reduce(
      (worst, { truth, limit }) => (limit && truth >= from && limit.edge < worst.edge ? limit : worst),
      band,
    );
  const band = bandOf(total.range?.score);
  const rating = limited(band, UNKNOWN);
  const bestRating = limited(bandOf(total.range?.best), TRUE);
  const verdict = rating?.passes ? 'pass' : bestRating?.passes ? 'undecided' : 'fail';
  return { plan, inputs, readings, facts, standings, rules, decisions, total, band, rating, bestRating, verdict };
}

import type { Fact } from '../bank/bank.js';
import type { Day } from '../base/dates.js';
import type { Decision } from '../generated/review.js';
import { type Environment, FALSE, TRUE, type Truth, UNKNOWN } from '../language/evaluate.js';
import type { Rating } from '../language/rules.js';
import type { Answer } from './answer.js';
import { answersAsOf, type CheckedAnswers } from './checked-answers.js';
import { Decisions } from './decisions.js';
import { isOutOfScope, type Plan, type PlannedRule } from './plan.js';
import { knownTruth, type Precedent } from './precedent.js';
import { type Proposals, proposalsInForce } from './proposals.js';
import { resolveQuestions } from './resolve-questions.js';
import { ruleDigest } from './rule-digest.js';
import type { QuestionState } from './states.js';
import { type Total, tenthsOf, totalOf, totalOfSlots } from './totals.js';

/** Everything that a result depends on. */
export interface Inputs {
  readonly checked: CheckedAnswers;
  readonly decisions: readonly Decision[];
  readonly asOf: Day;
}

export type Verdict = 'pass' | 'fail' | 'undecided';

/** One rule in one evaluation. */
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
  readonly environment: Environment;
  readonly facts: readonly { readonly fact: Fact; readonly answer: Answer }[];
  /** By slot, as are `rules`. */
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
  /** The scoring that it rests on and that nobody has confirmed. */
  readonly proposals: Proposals;
}

/**
 * Applies a bank's points and rules, and a review, to checked answers. Every score in the product comes from here.
 * A precedent only saves time.
 */
export function evaluate(inputs: Inputs, precedent?: Precedent): Evaluation {
  const { checked, asOf } = inputs;
  const { plan } = checked;
  const answers = answersAsOf(checked, asOf);
  const decisions = new Decisions(inputs.decisions, checked, asOf);
  const environment: Environment = {
    asOf,
    values: answers.operands.slice(),
    definitions: [],
    findings: [],
    // Only rules read these two, and by then the questions and the total are known.
    hasEvidence: (slot) => questionStates[slot]?.hasEvidence ?? false,
    scoreOf: ({ questions }) => {
      const start = plan.slotOf(questions[0] ?? '');
      return tenthsOf(totalOfSlots(total, start, start + questions.length));
    },
    row: undefined,
  };
  const facts = plan.bank.context.map((fact, index) => ({
    fact,
    answer: answers.answers[plan.questions.length + index] as Answer,
  }));

  // Each step reads only what the steps before it found: points never depend on rules.
  const questionStates = resolveQuestions(inputs, answers, decisions, environment, precedent);
  const total = totalOf(plan.sections, questionStates);
  const digestOf = (planned: PlannedRule) => ruleDigest(planned, checked, questionStates);
  const rules = plan.rules.map((planned) =>
    evaluateRule(
      planned,
      decisions.judgeWaivers(planned, digestOf),
      environment,
      precedent && knownTruth(precedent, planned.slot),
    ),
  );

  const tenths = tenthsOf(total);
  const { band, rating, bestRating, verdict } = rate(tenths, rules, plan);
  return {
    plan,
    inputs,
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
    proposals: proposalsInForce(plan, questionStates),
  };
}

/** The outcome if some rules were clear. Points do not change, but the caps that read findings do. */
export function rateWithout(
  { plan, environment, rules, tenths, proposals }: Evaluation,
  setAside: readonly PlannedRule[],
): Rated {
  const again: Environment = { ...environment, findings: environment.findings.slice() };
  const states = rules.slice();
  for (const planned of setAside) {
    states[planned.slot] = { planned, truth: FALSE };
    again.findings[planned.slot] = FALSE;
  }
  for (const planned of plan.rulesOnFindings.filter((each) => !setAside.includes(each))) {
    states[planned.slot] = evaluateRule(planned, rules[planned.slot]?.waivedUntil, again);
  }
  return { ...rate(tenths, states, plan), proposals };
}

export type Rated = Pick<Evaluation, 'band' | 'rating' | 'bestRating' | 'verdict'> & { readonly proposals?: Proposals };

function rate(tenths: Evaluation['tenths'], rules: readonly RuleState[], plan: Plan): Rated {
  const band = tenths && bandOf(tenths.score, plan);
  const bestBand = tenths && bandOf(tenths.best, plan);
  // A rule that is not ruled out limits the rating as a confirmed one does. In the best case it turns out clear.
  const rating = band && applyLimits(band, rules, UNKNOWN);
  const bestRating = bestBand && applyLimits(bestBand, rules, TRUE);
  return { band, rating, bestRating, verdict: rating?.passes ? 'pass' : bestRating?.passes ? 'undecided' : 'fail' };
}

/** Also records the rule's truth in `environment`, for the caps that read findings. */
function evaluateRule(
  planned: PlannedRule,
  waivedUntil: Day | undefined,
  environment: Environment,
  known?: Truth,
): RuleState {
  const truth = known ?? (isOutOfScope(planned, environment) ? FALSE : planned.when(environment));
  const truthInForce = waivedUntil === undefined ? truth : FALSE;
  environment.findings[planned.slot] = truthInForce;
  return { planned, truth, waivedUntil, limit: truthInForce === FALSE ? undefined : planned.limit };
}

/** Whether a rule is a contradiction that is confirmed and not waived, which blocks approval. */
export const isActiveContradiction = ({ planned, truth, waivedUntil }: RuleState): boolean =>
  truth === TRUE && planned.rule.kind === 'contradiction' && waivedUntil === undefined;

const bandOf = (tenths: number, { bank }: Plan): Rating | undefined => bank.ratings.find(({ edge }) => tenths >= edge);

/** Lowers a band to the strictest limit among the rules whose truth is at least `leastTruth`. */
function applyLimits(band: Rating, rules: readonly RuleState[], leastTruth: Truth): Rating {
  let rating = band;
  for (const { truth, limit } of rules) if (limit && truth >= leastTruth && limit.edge < rating.edge) rating = limit;
  return rating;
}

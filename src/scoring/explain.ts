import type { Diagnostic } from '../base/diagnostic.js';
import { isBlank, valueInWords } from '../base/read-value.js';
import { idInWords } from '../base/words.js';
import type { ResponseFile } from '../generated/response.js';
import { SEVERITY_ORDER } from '../language/condition.js';
import { readAnswer } from './answer.js';
import { answerDigest } from './answer-digest.js';
import { blockersOf } from './blockers.js';
import { Explainer } from './causes.js';
import type { Evaluation, RuleState } from './evaluate.js';
import { exactly, type Fraction, shown } from './fraction.js';
import { once, onDemand } from './on-demand.js';
import { openQuestions } from './open-questions.js';
import type { Plan, PlannedRule } from './plan.js';
import type { Assurance, DecisionResult, QuestionResult, Result, RuleResult, SectionResult } from './result.js';
import { isHidden, type QuestionState, type State } from './states.js';
import { exactScore, type SectionTotal, sectionScore, sharesOf } from './totals.js';
import { answerInWords, STATE_LABELS } from './wording.js';

export const OUTCOMES = ['clear', 'not_ruled_out', 'confirmed'] as const;

const shownOrNull = (score?: Fraction): number | null => (score ? shown(score) : null);

/**
 * Builds the one object that the terminal, the JSON and the report all present. Its explanations are built when first
 * read, from nothing that a caller could have changed by then.
 */
export function explain(evaluation: Evaluation, response: ResponseFile, warnings: readonly Diagnostic[]): Result {
  const { plan, inputs, questionStates, total, tenths, rating, verdict } = evaluation;
  const { id, version, title, digest, ratings } = plan.bank;
  const shares = once(() => sharesOf(total, questionStates));
  const explainer = once(() => new Explainer(evaluation, shares().questions));
  const rules = () => gravestFirst(plan).map(({ slot }) => ruleResult(evaluation.rules[slot] as RuleState, explainer));

  const start = {
    bank: { id, version, title, digest },
    respondent: plan.bank.respondent,
    vendor: response.vendor.trim(),
    service: response.service?.trim() || null,
    basis: response.basis ?? 'vendor',
    attestation: response.attestation ?? null,
    as_of: inputs.asOf,
    headline: verdict === 'undecided' ? 'Not enough information' : rating ? idInWords(rating.id) : 'Nothing to score',
    score: tenths ? tenths.score / 10 : null,
  };
  return onDemand<typeof start, Omit<Result, keyof typeof start>>(start, {
    exact: () => (tenths ? exactly(exactScore(total, 'score')) : null),
    band: evaluation.band?.id ?? null,
    rating: rating?.id ?? null,
    passes: verdict === 'pass',
    verdict,
    blockers: blockersOf(evaluation, response.draft !== undefined),
    best_case: { score: tenths ? tenths.best / 10 : null, rating: evaluation.bestRating?.id ?? null },
    progress: () => progressOf(questionStates),
    ratings: ratings.map((band) => ({ id: band.id, from: band.edge / 10, passes: band.passes })),
    context: evaluation.facts.map(({ fact, answer }) => ({
      id: fact.id,
      text: fact.text,
      topic: fact.topic,
      value: answer.state === 'answered' ? answer.value : null,
      answer: answer.state === 'answered' ? valueInWords(answer.value, fact) : null,
      source: answer.source,
    })),
    sections: () => total.sections.map((section) => sectionResult(section, shares().sections, questionStates)),
    questions: () => questionStates.map((standing) => questionResult(standing, evaluation, shares().questions)),
    rules: rules(),
    open_questions: () => openQuestions(evaluation, rules(), shares().questions, explainer()),
    decisions: inputs.decisions.map((decision): DecisionResult => {
      const effect = evaluation.decisions.rulings.get(decision)?.effect ?? 'unfit';
      return { ...decision, effect: effect === 'conflicting' ? 'unfit' : effect };
    }),
    warnings,
  });
}

function sectionResult(
  total: SectionTotal,
  shares: ReadonlyMap<SectionTotal, Fraction>,
  questionStates: readonly QuestionState[],
): SectionResult {
  const { section, questions } = total.planned;
  const sections = total.inner?.sections.map((inner) => sectionResult(inner, shares, questionStates));
  const asked = questions.filter(({ slot }) => !isHidden((questionStates[slot] as QuestionState).state)).length;
  return {
    id: section.id,
    title: section.title,
    score: total.counts ? shown(sectionScore(total, 'score')) : null,
    best_case: total.counts ? shown(sectionScore(total, 'best')) : null,
    worth: shownOrNull(shares.get(total)) ?? 0,
    asked: sections?.reduce((sum, inner) => sum + inner.asked, 0) ?? asked,
    questions: section.questions.map(({ id }) => id),
    sections,
  };
}

function assuranceOf({ state, answer, judgement }: QuestionState): Assurance | null {
  if (state !== 'answered') return null;
  if (judgement.isVerified || judgement.correction !== undefined) return 'verified';
  return answer.evidence.length > 0 ? 'with_evidence' : 'claimed';
}

function questionResult(
  standing: QuestionState,
  { entries }: Evaluation,
  shares: ReadonlyMap<number, Fraction>,
): QuestionResult {
  const { planned, state, answer, judgement, points } = standing;
  const { question, scoring } = planned;
  const { id, code, type, text, topic } = question;
  const { correction } = judgement;
  const given = answerInWords(answer, question);
  const isProposed = answer.state === 'unanswered' && !isBlank(answer.proposed);
  const proposal = isProposed ? readAnswer({ value: answer.proposed }, question) : undefined;
  return {
    id,
    code,
    type,
    text,
    topic,
    state,
    value:
      correction ?? (answer.state === 'answered' ? answer.value : answer.state === 'invalid' ? answer.typed : null),
    answer: correction === undefined ? (given ?? null) : valueInWords(correction, question),
    corrected_from: correction === undefined ? undefined : (given ?? STATE_LABELS[answer.state]),
    proposed: proposal && (answerInWords(proposal, question) ?? STATE_LABELS[proposal.state]),
    comment: answer.comment,
    source: answer.source,
    evidence: [...answer.evidence],
    assurance: assuranceOf(standing),
    digest: answerDigest(isHidden(state) ? undefined : entries[planned.slot], question),
    points: typeof points === 'number' ? points : null,
    weight: scoring ? scoring.weight / 100 : null,
    worth: shownOrNull(shares.get(planned.slot)),
  };
}

function progressOf(questionStates: readonly QuestionState[]): Result['progress'] {
  const inState = (wanted: State) => questionStates.filter(({ state }) => state === wanted).length;
  const backed = (wanted: Assurance) => questionStates.filter((standing) => assuranceOf(standing) === wanted).length;
  const asked = questionStates.filter(({ state }) => !isHidden(state)).length;
  const answered = inState('answered');
  const excused = inState('excused');
  return {
    asked,
    answered,
    excused,
    open: asked - answered - excused,
    awaiting: inState('awaiting'),
    claimed: backed('claimed'),
    with_evidence: backed('with_evidence'),
    verified: backed('verified'),
  };
}

const orders = new WeakMap<Plan, readonly PlannedRule[]>();

/** The order in which rules were written never shows. */
function gravestFirst(plan: Plan): readonly PlannedRule[] {
  const kind = ({ rule }: PlannedRule) => ['knockout', 'cap', 'finding', 'contradiction'].indexOf(rule.kind);
  const gravity = ({ rule }: PlannedRule) =>
    rule.severity ? SEVERITY_ORDER.indexOf(rule.severity) : plan.bank.ratings.findIndex(({ id }) => id === rule.rating);
  const order =
    orders.get(plan) ??
    plan.rules.toSorted((a, b) => kind(a) - kind(b) || gravity(b) - gravity(a) || (a.rule.id < b.rule.id ? -1 : 1));
  orders.set(plan, order);
  return order;
}

function ruleResult(standing: RuleState, explainer: () => Explainer): RuleResult {
  const { id, kind, title, severity, fix, clause } = standing.planned.rule;
  const start: Omit<RuleResult, 'causes'> = {
    id,
    kind,
    title,
    severity,
    outcome: OUTCOMES[standing.truth],
    waived: standing.waivedUntil !== undefined,
    waived_until: standing.waivedUntil,
    limits_to: standing.limit?.id ?? null,
    fix,
    clause,
  };
  if (start.outcome !== 'clear') return onDemand(start, { causes: () => explainer().causesOf(standing) });
  const clear = start as typeof start & { causes: RuleResult['causes'] };
  clear.causes = [];
  return clear;
}

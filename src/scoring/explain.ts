import type { Diagnostic } from '../base/diagnostic.js';
import { isBlank, valueInWords } from '../base/read-value.js';
import type { ResponseFile } from '../generated/response.js';
import { adjustmentResults } from './adjustments.js';
import { readAnswer } from './answer.js';
import { blockersOf } from './blockers.js';
import { causesOf } from './causes.js';
import { versionAnswered } from './check-response.js';
import { isReceived } from './checked-answers.js';
import type { Evaluation, RuleState } from './evaluate.js';
import { Explainer } from './explainer.js';
import { type Fraction, formatFraction, roundedDown } from './fraction.js';
import { gravestFirst } from './gravest-first.js';
import { ifSigned } from './if-signed.js';
import { openQuestions } from './open-questions.js';
import type { DecisionResult, FactResult, QuestionResult, Result, RuleResult, SectionResult } from './result.js';
import { ruleDigest } from './rule-digest.js';
import {
  type Assurance,
  assuranceOf,
  digestToDecideOn,
  isHidden,
  type QuestionState,
  type State,
  shownValue,
} from './states.js';
import { exactScore, type SectionTotal, sectionScore, sharesOf } from './totals.js';
import { unplacedAnswers } from './unplaced-answers.js';
import { answerInWords, headlineOf, STATE_LABELS } from './wording.js';

/** Indexed by truth. */
export const OUTCOMES = ['clear', 'not_ruled_out', 'confirmed'] as const;

/** Builds the one object that the terminal, the JSON and the report all present. */
export function explain(evaluation: Evaluation, response: ResponseFile, warnings: readonly Diagnostic[]): Result {
  const { plan, inputs, questionStates, total, tenths, rating, verdict } = evaluation;
  const { id, version, title, digest, ratings } = plan.bank;
  const shares = sharesOf(total, questionStates);
  const explainer = new Explainer(evaluation, shares.questions);
  const rules = gravestFirst(evaluation.rules, plan).map((rule) => ruleResult(rule, evaluation, explainer));
  return {
    bank: { id, version, title, digest },
    answered_version: versionAnswered(response, plan.bank),
    respondent: plan.bank.respondent,
    vendor: response.vendor.trim(),
    service: response.service?.trim() || null,
    basis: response.basis ?? 'vendor',
    attestation: response.attestation ?? null,
    as_of: inputs.asOf,
    headline: headlineOf(evaluation),
    score: tenths ? tenths.score / 10 : null,
    exact: tenths ? formatFraction(exactScore(total, 'score')) : null,
    band: evaluation.band?.id ?? null,
    rating: rating?.id ?? null,
    passes: verdict === 'pass',
    verdict,
    blockers: blockersOf(evaluation, response.draft !== undefined),
    best_case: { score: tenths ? tenths.best / 10 : null, rating: evaluation.bestRating?.id ?? null },
    if_signed: ifSigned(evaluation),
    progress: progressOf(questionStates),
    ratings: ratings.map((band) => ({ id: band.id, from: band.edge / 10, passes: band.passes })),
    context: factResults(evaluation),
    sections: total.sections.map((section) => sectionResult(section, shares.sections, questionStates)),
    questions: questionStates.map((each) => questionResult(each, evaluation, shares.questions)),
    rules,
    open_questions: openQuestions(evaluation, rules, shares.questions, explainer),
    unplaced_answers: unplacedAnswers(evaluation, response),
    adjustments: adjustmentResults(plan),
    decisions: decisionResults(evaluation),
    warnings,
  };
}

function progressOf(questionStates: readonly QuestionState[]): Result['progress'] {
  const inState = (wanted: State) => questionStates.filter(({ state }) => state === wanted).length;
  const withAssurance = (wanted: Assurance) => questionStates.filter((each) => assuranceOf(each) === wanted).length;
  const asked = questionStates.filter(({ state }) => !isHidden(state)).length;
  const answered = inState('answered');
  const excused = inState('excused');
  return {
    asked,
    answered,
    excused,
    open: asked - answered - excused,
    awaiting: inState('awaiting'),
    claimed: withAssurance('claimed'),
    with_evidence: withAssurance('with_evidence'),
    verified: withAssurance('verified'),
  };
}

function factResults({ facts }: Evaluation): FactResult[] {
  return facts.map(({ fact, answer }) => {
    const { id, text, topic } = fact;
    const value = answer.state === 'answered' ? answer.value : null;
    const inWords = value === null ? null : valueInWords(value, fact);
    return { id, text, topic, value, answer: inWords, source: answer.source };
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
  const share = shares.get(total);
  return {
    id: section.id,
    title: section.title,
    score: total.isCounted ? roundedDown(sectionScore(total, 'score')) : null,
    best_case: total.isCounted ? roundedDown(sectionScore(total, 'best')) : null,
    worth: share ? roundedDown(share) : 0,
    asked: sections?.reduce((sum, inner) => sum + inner.asked, 0) ?? asked,
    questions: section.questions.map(({ id }) => id),
    sections,
  };
}

function questionResult(
  questionState: QuestionState,
  { inputs }: Evaluation,
  shares: ReadonlyMap<number, Fraction>,
): QuestionResult {
  const { planned, state, answer, judgement, points } = questionState;
  const { question, scoring, slot } = planned;
  const { id, code, type, text, topic, about } = question;
  const { correction, reading } = judgement;
  const decided = correction ?? reading;
  const given = answerInWords(answer, question);
  const isProposed = answer.state === 'unanswered' && !isBlank(answer.proposed) && reading === undefined;
  const proposal = isProposed ? readAnswer({ value: answer.proposed }, question) : undefined;
  const share = shares.get(slot);
  return {
    id,
    code,
    type,
    text,
    topic,
    about,
    state,
    value:
      shownValue(questionState) ??
      (answer.state === 'answered' ? answer.value : answer.state === 'invalid' ? answer.typed : null),
    answer: decided === undefined ? (given ?? null) : valueInWords(decided, question),
    corrected_from: correction === undefined ? undefined : (given ?? STATE_LABELS[answer.state]),
    proposed: proposal && (answerInWords(proposal, question) ?? STATE_LABELS[proposal.state]),
    comment: answer.comment,
    source: answer.source,
    evidence: answer.evidence.map((file) => ({ ...file, received: isReceived(file, inputs.checked) })),
    assurance: assuranceOf(questionState),
    digest: digestToDecideOn(questionState, inputs.checked),
    points: typeof points === 'number' ? points : null,
    weight: scoring ? scoring.weight / 100 : null,
    worth: share ? roundedDown(share) : null,
  };
}

function ruleResult(ruleState: RuleState, evaluation: Evaluation, explainer: Explainer): RuleResult {
  const { inputs, questionStates } = evaluation;
  const { planned, truth, waivedUntil, limit } = ruleState;
  const { id, kind, title, severity, fix, clause, isSettledByClause, group } = planned.rule;
  return {
    id,
    kind,
    title,
    severity,
    outcome: OUTCOMES[truth],
    waived: waivedUntil !== undefined,
    waived_until: waivedUntil,
    limits_to: limit?.id ?? null,
    fix,
    clause,
    clause_title: clause && planned.bank.clauses.find((each) => each.id === clause)?.title,
    settled_by_clause: isSettledByClause,
    group,
    digest: ruleDigest(planned, inputs.checked, questionStates),
    causes: causesOf(ruleState, evaluation, explainer),
  };
}

function decisionResults({ inputs, decisions }: Evaluation): DecisionResult[] {
  return inputs.decisions.map((decision) => {
    const effect = decisions.rulings.get(decision)?.effect ?? 'unfit';
    return { ...decision, effect: effect === 'conflicting' ? 'unfit' : effect === 'replaced' ? 'lapsed' : effect };
  });
}

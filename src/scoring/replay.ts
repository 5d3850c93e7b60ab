import { type Bank, banksIn } from '../bank/bank.js';
import type { Diagnostic } from '../base/diagnostic.js';
import { idInWords, listOf, quote } from '../base/words.js';
import type { ResponseFile } from '../generated/response.js';
import { blockersOf } from './blockers.js';
import { paired } from './diff.js';
import { explain } from './explain.js';
import type { Blocker, QuestionResult, Result, RuleResult } from './result.js';
import { evaluateFiles, type ScoreOptions } from './score.js';
import { type ResultSummary, summarise } from './summary.js';
import { OUTCOME_LABELS, RULE_LABELS, STATE_LABELS } from './wording.js';

/** A statement of scoring.rules that moves a rating: `id` is that of its rule, question, section or rating. */
export interface Reason {
  readonly kind: 'rule' | 'score' | 'section' | 'rating';
  readonly id: string;
  readonly text: string;
}

export interface Move {
  readonly old: ResultSummary;
  readonly new: ResultSummary;
  readonly reasons: readonly Reason[];
}

const edgeOf = ({ ratings }: Result, id: string | null) => ratings.find((rating) => rating.id === id)?.from ?? Infinity;

/** Whether a rule holds the rating, or the best case, where it is. */
function binds(rule: RuleResult | undefined, result: Result): boolean {
  if (!rule?.limits_to) return false;
  const holdsRating = rule.limits_to === result.rating && result.rating !== result.band;
  return (
    holdsRating ||
    (rule.outcome === 'confirmed' && rule.limits_to === result.best_case.rating && result.verdict === 'fail')
  );
}

function ruleReasons(old: Result, now: Result): Reason[] {
  const stateOf = (rule?: RuleResult) => {
    if (!rule) return 'absent';
    const severity = rule.severity && rule.outcome !== 'clear' ? ` (${rule.severity})` : '';
    return `${OUTCOME_LABELS[rule.outcome]}${severity}${rule.limits_to ? `, limiting to ${idInWords(rule.limits_to)}` : ''}`;
  };
  const pairs = paired(old.rules, now.rules).filter((pair) => stateOf(pair.old) !== stateOf(pair.new));
  const limits = pairs.filter((pair) => binds(pair.old, old) || binds(pair.new, now));
  // A cap that reads `any finding` moves because a finding does.
  const causes = limits.flatMap((pair) => [...(pair.old?.causes ?? []), ...(pair.new?.causes ?? [])]);
  const findings = pairs.filter(({ item }) => causes.some(({ kind, id }) => kind === 'finding' && id === item.id));
  return [...findings, ...limits].map(({ item, ...pair }) => {
    const text = `The ${RULE_LABELS[item.kind]} ${quote(item.id)} (${item.title}) was ${stateOf(pair.old)}, and is now ${stateOf(pair.new)}.`;
    return { kind: 'rule', id: item.id, text };
  });
}

function scoreReasons(old: Result, now: Result): Reason[] {
  const counted = (question?: QuestionResult) => {
    if (question?.worth === undefined || question.worth === null) return 'not counted';
    const open = `open (${STATE_LABELS[question.state].toLowerCase()})`;
    return `${question.points === null ? open : `${question.points} of 10`} at weight ${question.weight}`;
  };
  const lost = (question?: QuestionResult) => (question?.worth ?? 0) * (10 - (question?.points ?? 0));
  const effect = (pair: { old?: QuestionResult; new?: QuestionResult }) => Math.abs(lost(pair.new) - lost(pair.old));
  return paired(old.questions, now.questions)
    .filter((pair) => counted(pair.old) !== counted(pair.new))
    .sort((a, b) => effect(b) - effect(a))
    .map(({ item: { id }, ...pair }) => ({
      kind: 'score',
      id,
      text: `${quote(id)} was ${counted(pair.old)}, and is now ${counted(pair.new)}.`,
    }));
}

function sectionReasons(oldBank: Bank, newBank: Bank): Reason[] {
  const weights = (bank: Bank) =>
    banksIn(bank).flatMap((part) =>
      [...part.sectionWeights].map(([id, weight]) => ({
        id: part === bank ? id : `${part.id}.${id}`,
        weight: weight / 100,
      })),
    );
  return paired(weights(oldBank), weights(newBank))
    .filter((pair) => pair.old?.weight !== pair.new?.weight)
    .map(({ item: { id }, old, new: now }) => {
      return {
        kind: 'section',
        id,
        text: `The weight of the section ${quote(id)} was ${old?.weight ?? 'not set'}, and is now ${now?.weight ?? 'not set'}.`,
      };
    });
}

function ratingReasons(old: Result, now: Result): Reason[] {
  const band = (rating?: Result['ratings'][number]) =>
    rating ? listOf([`from ${rating.from}`, rating.passes ? 'passing' : 'not passing'], 'and') : 'absent';
  const held = [old, now].flatMap(({ band: reached, rating, best_case: best }) => [reached, rating, best.rating]);
  const reaches = (id: string, result: Result) => (result.score ?? 0) >= edgeOf(result, id);
  return paired(old.ratings, now.ratings)
    .filter(
      ({ item, ...pair }) =>
        band(pair.old) !== band(pair.new) &&
        (held.includes(item.id) || reaches(item.id, old) !== reaches(item.id, now)),
    )
    .map(({ item: { id }, ...pair }) => ({
      kind: 'rating',
      id,
      text: `The rating ${quote(id)} was ${band(pair.old)}, and is now ${band(pair.new)}.`,
    }));
}

/** Scores one past assessment under two banks. There is a `move` when its rating or verdict differs. */
export function replay(
  oldBank: Bank,
  newBank: Bank,
  response: ResponseFile,
  options: ScoreOptions,
): { move?: Move; newBlockers: Blocker[]; warnings: Diagnostic[] } {
  // The new bank may be a renamed copy, so only the old one has to be the bank that was answered.
  const before = evaluateFiles(oldBank, response, { ...options, matchById: true });
  const after = evaluateFiles(newBank, { ...response, bank: newBank.id }, { ...options, matchById: true }).evaluation;
  const warnings = before.warnings.filter(({ code }) => code !== 'other-version');
  const isDraft = response.draft !== undefined;
  const newBlockers = blockersOf(before.evaluation, isDraft).length > 0 ? [] : blockersOf(after, isDraft);
  if (before.evaluation.rating?.id === after.rating?.id && before.evaluation.verdict === after.verdict)
    return { newBlockers, warnings };

  const old = explain(before.evaluation, response, []);
  const now = explain(after, response, []);
  const rules = ruleReasons(old, now);
  const pointsMatter = old.band !== now.band || rules.length === 0;
  const points = pointsMatter ? [...scoreReasons(old, now), ...sectionReasons(oldBank, newBank)] : [];
  return {
    move: { old: summarise(old), new: summarise(now), reasons: [...rules, ...ratingReasons(old, now), ...points] },
    newBlockers,
    warnings,
  };
}

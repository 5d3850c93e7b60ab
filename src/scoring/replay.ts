import { type Bank, banksIn, familyOf } from '../bank/bank.js';
import type { Diagnostic } from '../base/diagnostic.js';
import { idInWords, listOf } from '../base/words.js';
import type { ResponseFile } from '../generated/response.js';
import { blockersOf } from './blockers.js';
import { pairById } from './diff.js';
import { explain } from './explain.js';
import { isRatedAlike, ratingOf } from './rating.js';
import type { Blocker, QuestionResult, Result, RuleResult } from './result.js';
import { evaluateFiles, type ScoreOptions } from './score.js';
import { type ResultSummary, summarise } from './summary.js';
import { nameOf, OUTCOME_LABELS, RULE_LABELS, STATE_LABELS } from './wording.js';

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

/** Whether a rule's limit is what keeps the rating below its band, or the best case from passing. */
function isBinding(rule: RuleResult | undefined, result: Result): boolean {
  if (!rule?.limits_to) return false;
  const holdsRating = rule.limits_to === result.rating && result.rating !== result.band;
  return (
    holdsRating ||
    (rule.outcome === 'confirmed' && rule.limits_to === result.best_case.rating && result.verdict === 'fail')
  );
}

/** A rule that one of the banks lacks has no description there. */
function ruleChange({ kind, title }: RuleResult, was: string | undefined, now: string | undefined): string {
  const name = `${RULE_LABELS[kind]} “${title}”`;
  if (was === undefined) return `The new ${name} is ${now}.`;
  return now === undefined ? `The ${name} was ${was}, and is removed.` : `The ${name} was ${was}, and is now ${now}.`;
}

function ruleReasons(old: Result, now: Result): Reason[] {
  const describe = (rule?: RuleResult) => {
    if (!rule) return 'absent';
    const severity = rule.severity && rule.outcome !== 'clear' ? ` (${rule.severity})` : '';
    return `${OUTCOME_LABELS[rule.outcome]}${severity}${rule.limits_to ? `, limiting to ${idInWords(rule.limits_to)}` : ''}`;
  };
  const pairs = pairById(old.rules, now.rules).filter((pair) => describe(pair.old) !== describe(pair.new));
  const limits = pairs.filter((pair) => isBinding(pair.old, old) || isBinding(pair.new, now));
  // A cap that reads `any finding` moves because a finding does.
  const causes = limits.flatMap((pair) => [...(pair.old?.causes ?? []), ...(pair.new?.causes ?? [])]);
  const findings = pairs.filter(({ item }) => causes.some(({ kind, id }) => kind === 'finding' && id === item.id));
  return [...findings, ...limits].map(({ item, ...pair }) => {
    const text = ruleChange(item, pair.old && describe(pair.old), pair.new && describe(pair.new));
    return { kind: 'rule', id: item.id, text };
  });
}

/** The open rules that a clause settles in only one of the results, or that keep only one from passing once signed. */
function clauseReasons(old: Result, now: Result, banks: readonly Bank[]): Reason[] {
  const titles = new Map(banks.flatMap(banksIn).flatMap(({ clauses }) => clauses.map(({ id, title }) => [id, title])));
  const describe = (rule?: RuleResult) => {
    if (!rule || rule.outcome === 'clear' || rule.waived) return 'not open';
    const severity = rule.severity ? ` (${rule.severity})` : '';
    const settled = rule.settled_by_clause
      ? `settled by the clause “${titles.get(rule.clause ?? '')}”`
      : 'settled by no clause';
    return `${OUTCOME_LABELS[rule.outcome]}${severity} and ${settled}`;
  };
  return pairById(old.rules, now.rules)
    .filter((pair) => describe(pair.old) !== describe(pair.new))
    .map(({ item, ...pair }) => {
      const text = ruleChange(item, pair.old && describe(pair.old), pair.new && describe(pair.new));
      return { kind: 'rule', id: item.id, text };
    });
}

function scoreReasons(old: Result, now: Result): Reason[] {
  const describe = (question?: QuestionResult) => {
    if (question?.worth === undefined || question.worth === null) return 'not counted';
    const open = `open (${STATE_LABELS[question.state].toLowerCase()})`;
    return `${question.points === null ? open : `${question.points} of 10`} at weight ${question.weight}`;
  };
  const pointsLost = (question?: QuestionResult) => (question?.worth ?? 0) * (10 - (question?.points ?? 0));
  const effect = (pair: { old?: QuestionResult; new?: QuestionResult }) =>
    Math.abs(pointsLost(pair.new) - pointsLost(pair.old));
  return pairById(old.questions, now.questions)
    .filter((pair) => describe(pair.old) !== describe(pair.new))
    .sort((a, b) => effect(b) - effect(a))
    .map(({ item, ...pair }) => ({
      kind: 'score',
      id: item.id,
      text: `${nameOf(item)} was ${describe(pair.old)}, and is now ${describe(pair.new)}.`,
    }));
}

const UNWEIGHED = 'that of its questions';

function sectionReasons(oldBank: Bank, newBank: Bank): Reason[] {
  const weights = (bank: Bank) =>
    banksIn(bank).flatMap((part) =>
      [...part.sectionWeights].map(([id, weight]) => ({
        id: part === bank ? id : `${familyOf(part)}.${id}`,
        title: part.sections.find((section) => section.id === id)?.title,
        weight: weight / 100,
      })),
    );
  return pairById(weights(oldBank), weights(newBank))
    .filter((pair) => pair.old?.weight !== pair.new?.weight)
    .map(({ item: { id, title }, old, new: now }) => ({
      kind: 'section',
      id,
      text: `The weight of the section “${title}” was ${old?.weight ?? UNWEIGHED}, and is now ${now?.weight ?? UNWEIGHED}.`,
    }));
}

function ratingReasons(old: Result, now: Result): Reason[] {
  const describe = (rating?: Result['ratings'][number]) =>
    rating ? listOf([`from ${rating.from}`, rating.passes ? 'passing' : 'not passing'], 'and') : 'absent';
  const reached = [old, now].flatMap(({ band, rating, best_case: best }) => [band, rating, best.rating]);
  const reaches = (id: string, result: Result) => (result.score ?? 0) >= edgeOf(result, id);
  return pairById(old.ratings, now.ratings)
    .filter(
      ({ item, ...pair }) =>
        describe(pair.old) !== describe(pair.new) &&
        (reached.includes(item.id) || reaches(item.id, old) !== reaches(item.id, now)),
    )
    .map(({ item: { id }, ...pair }) => ({
      kind: 'rating',
      id,
      text: `The rating “${idInWords(id)}” was ${describe(pair.old)}, and is now ${describe(pair.new)}.`,
    }));
}

/**
 * Scores one past assessment under two banks. There is a `move` when its rating, verdict or headline differs, or what
 * signing clauses would bring.
 */
export function replay(
  oldBank: Bank,
  newBank: Bank,
  response: ResponseFile,
  options: ScoreOptions,
): { move?: Move; newBlockers: Blocker[]; warnings: Diagnostic[] } {
  const shared = { ...options, received: [...(options.received ?? [])], matchById: true };
  // The new bank may be a renamed copy, so only the old one has to be the bank that was answered.
  const before = evaluateFiles(oldBank, response, shared);
  // Each bank has its own questions and options, so each needs a reading of its own.
  const after = evaluateFiles(newBank, { ...response, bank: newBank.id }, shared).evaluation;
  const warnings = before.warnings.filter(({ code }) => code !== 'other-version');
  const isDraft = response.draft !== undefined;
  const newBlockers = blockersOf(before.evaluation, isDraft).length > 0 ? [] : blockersOf(after, isDraft);
  const [was, would] = [ratingOf(before.evaluation), ratingOf(after)];
  const isAlike = isRatedAlike(was, would);
  if (isAlike && was.outlook === would.outlook) return { newBlockers, warnings };

  const old = explain(before.evaluation, response, []);
  const now = explain(after, response, []);
  const rules = isAlike ? clauseReasons(old, now, [oldBank, newBank]) : ruleReasons(old, now);
  // A rule that reads a score can move with the points and weights alone.
  const readsScore = ({ id, causes }: RuleResult) =>
    rules.some((reason) => reason.id === id) && causes.some(({ kind }) => kind === 'score');
  const pointsMatter = old.band !== now.band || rules.length === 0 || [...old.rules, ...now.rules].some(readsScore);
  const points = pointsMatter ? [...scoreReasons(old, now), ...sectionReasons(oldBank, newBank)] : [];
  const reasons = [...rules, ...ratingReasons(old, now), ...points];
  return { move: { old: summarise(old), new: summarise(now), reasons }, newBlockers, warnings };
}

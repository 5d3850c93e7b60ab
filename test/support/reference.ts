import { SEVERITIES } from './generated-banks.js';

// A slow, obvious scorer that follows docs/scoring.md line by line and shares no code with src/.
// Truth is true, false or null for unknown. A fraction is [top, bottom].

const and = (truths) => (truths.includes(false) ? false : truths.includes(null) ? null : true);
const or = (truths) => (truths.includes(true) ? true : truths.includes(null) ? null : false);
const add = ([a, b], [c, d]) => [a * d + c * b, b * d];
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

/** The generated cases are all as of 2027-01-15. */
const MONTHS_BACK = { 1: '2026-12-15', 6: '2026-07-15' };

function holds({ op, arg }, value) {
  return {
    is: () => value === arg,
    'is not': () => value !== arg,
    'is one of': () => arg.includes(value),
    'is none of': () => !arg.includes(value),
    includes: () => value.includes(arg),
    lacks: () => !value.includes(arg),
    'is at least': () => value >= arg,
    'is at most': () => value <= arg,
    'is more than': () => value > arg,
    'is less than': () => value < arg,
    'is within': () => value >= MONTHS_BACK[arg],
    'is older than': () => value < MONTHS_BACK[arg],
  }[op]();
}

function tablePoints({ type, score: { table } }, value) {
  if (type === 'multi_choice')
    return Math.min(
      10,
      value.reduce((sum, id) => sum + table[id], 0),
    );
  if (type === 'number') return value <= 1 ? table['up to 1'] : value <= 3 ? table['up to 3'] : table.more;
  if (type !== 'date') return table[value];
  return value >= MONTHS_BACK[1]
    ? table['within 1 months']
    : value >= MONTHS_BACK[6]
      ? table['within 6 months']
      : table.older;
}

export function reference(bank, { answers, context, decisions = [] }) {
  const scopes = new Map();
  const owners = new Map();
  (function walk(part, outer) {
    for (const item of [...part.rules, ...part.verify]) scopes.set(item, outer);
    for (const rule of part.rules) owners.set(rule, part);
    for (const { askWhen, questions, inner } of part.sections) {
      for (const question of questions) scopes.set(question, [...outer, askWhen, question.askWhen]);
      if (inner) walk(inner, [...outer, askWhen]);
    }
  })(bank, []);

  const decided = (question, action) =>
    decisions.find((decision) => decision.question === question.id && decision.action === action);
  const isWaived = (rule) => decisions.some((decision) => decision.rule === rule.id && decision.until >= '2027-01-15');
  const isOut = (item) => scopes.get(item).some((scope) => scope && truth(scope) === false);
  const reads = (node) => (node.join ? node.parts.flatMap(reads) : [node.field]);
  const given = (question) => decided(question, 'correct')?.value ?? answers[question.id];
  const hasLeft = (question) => ['out_of_scope', 'excused'].includes(stateOf(question));

  function mayLeave(question) {
    const state = stateOf(question);
    if (state === 'answered' || state === 'not_asked') return false;
    if (hasLeft(question) || decided(question, 'accept_not_applicable')) return true;
    return state === 'awaiting' && reads(question.showIf).every(mayLeave);
  }

  const states = new Map();
  const stateOf = (question) =>
    states.get(question) ?? states.set(question, firstStateThatFits(question)).get(question);

  function firstStateThatFits(question) {
    const { showIf } = question;
    if (isOut(question) || (showIf && reads(showIf).every(hasLeft))) return 'out_of_scope';
    if (showIf && truth(showIf) === false && !reads(showIf).every(mayLeave)) return 'not_asked';
    if (showIf && truth(showIf) !== true) return 'awaiting';
    if (decided(question, 'reject')) return 'rejected';
    const value = given(question);
    if (value === undefined) return 'unanswered';
    if (value.status === 'not_applicable' && decided(question, 'accept_not_applicable')) return 'excused';
    return value.status ?? (value === 'nonsense' ? 'invalid' : 'answered');
  }

  function truth(node, rule) {
    if (node.join) return (node.join === 'and' ? and : or)(node.parts.map((part) => truth(part, rule)));
    if (node.name) return truth(node.condition);
    if (node.atLeast) {
      const isGrave = ({ severity }) => SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(node.atLeast);
      return or(
        owners
          .get(rule)
          .rules.filter((other) => other.kind === 'finding' && isGrave(other) && !isWaived(other))
          .map(outcome),
      );
    }
    if (node.field.isFact) return node.field.id in context ? holds(node, context[node.field.id]) : null;
    const state = stateOf(node.field);
    if (state === 'answered') return holds(node, given(node.field));
    return state === 'not_asked' || hasLeft(node.field) ? false : null;
  }

  const outcome = (rule) => (isOut(rule) ? false : truth(rule.when, rule));

  function pointsOf(question) {
    const state = stateOf(question);
    if (!question.score) return null;
    if (state === 'not_asked') return question.score.notAsked;
    if (state !== 'answered') return null;
    return question.score.table === 'review'
      ? (decided(question, 'grade')?.points ?? null)
      : tablePoints(question, given(question));
  }

  function mean(weighted) {
    const counted = weighted.filter(([score]) => score);
    if (counted.length === 0) return null;
    const [top, bottom] = counted.map(([[a, b], weight]) => [a * BigInt(weight), b]).reduce(add);
    return [top, bottom * BigInt(counted.reduce((sum, [, weight]) => sum + weight, 0))];
  }
  const overQuestions = (questions, open) =>
    mean(
      questions
        .filter((question) => question.score && !hasLeft(question))
        .map((question) => [[BigInt((pointsOf(question) ?? open) * 10), 1n], question.score.weight]),
    );
  const sectionScore = (section, open) =>
    section.inner ? total(section.inner, open) : overQuestions(section.questions, open);
  const total = (part, open) =>
    part.weighsSections
      ? mean(part.sections.map((section) => [sectionScore(section, open), section.weight]))
      : overQuestions(
          part.sections.flatMap(({ questions }) => questions),
          open,
        );

  const [questions, rules, verifications] = ['type', 'kind', 'question'].map((key) =>
    [...scopes.keys()].filter((item) => key in item),
  );
  function rate(score, limits) {
    if (!score) return null;
    const reached = bank.ratings.findIndex(([, edge]) => score[0] * 10n >= BigInt(edge) * score[1]);
    const limitOf = ({ kind, rating }) =>
      ({ knockout: 3, cap: bank.ratings.findIndex(([id]) => id === rating) })[kind] ?? 0;
    return bank.ratings[
      Math.max(reached, ...rules.filter((rule) => !isWaived(rule) && limits(outcome(rule))).map(limitOf))
    ];
  }

  const score = total(bank, 0);
  const best = total(bank, 10);
  const rating = rate(score, (is) => is !== false);
  const bestRating = rate(best, (is) => is === true);
  const shown = (fraction) => fraction && Number((fraction[0] * 10n) / fraction[1]) / 10;
  const isUnverified = ({ question, when }) =>
    (!when || truth(when) !== false) &&
    stateOf(question) === 'answered' &&
    !decided(question, 'verify') &&
    !decided(question, 'correct');
  const each = (list, value) => Object.fromEntries(list.map((item) => [item.id, value(item)]));
  return {
    score: shown(score),
    exact: score?.map((part) => part / gcd(...score)).join('/') ?? null,
    rating: rating?.[0] ?? null,
    verdict: rating?.[2] ? 'pass' : bestRating?.[2] ? 'undecided' : 'fail',
    best_case: { score: shown(best), rating: bestRating?.[0] ?? null },
    sections: each(bank.sections, (section) => shown(sectionScore(section, 0))),
    states: each(questions, stateOf),
    points: each(questions, pointsOf),
    outcomes: each(rules, (rule) => ({ true: 'confirmed', null: 'not_ruled_out', false: 'clear' })[outcome(rule)]),
    blockers: [
      ...bank.facts.filter(({ id }) => !(id in context)).map(({ id }) => `missing_context ${id}`),
      ...rules
        .filter((rule) => rule.kind === 'contradiction' && outcome(rule) && !isWaived(rule))
        .map(({ id }) => `contradiction ${id}`),
      ...verifications
        .filter((item) => !isOut(item) && isUnverified(item))
        .map(({ question }) => `unverified ${question.id}`),
    ].sort(),
  };
}

import type { Value } from '../../base/field.js';
import { evaluate, type Inputs } from '../evaluate.js';
import type { Plan } from '../plan.js';
import { withChanges } from './changes.js';
import { type Domain, domainsOf } from './domains.js';
import { searchPassing } from './passing.js';
import { ANY_DAY } from './reachable.js';

/** Some facts with their values. It stands for every context that agrees with it. */
export type Pattern = ReadonlyMap<Domain, Value>;

const MOST_CONTEXTS = 20_000;
const MOST_PATTERNS = 5;

/** Finds the contexts in which no answers pass. */
export function closedContexts(plan: Plan, budget: number): { patterns: Pattern[]; isComplete: boolean } {
  const domains = domainsOf(plan, ANY_DAY);
  const facts = domains.slice(plan.questions.length).filter(({ tests }) => tests.length > 0);
  const total = facts.reduce((product, { values }) => product * values.length, 1);
  let isComplete = total <= MOST_CONTEXTS && facts.every((fact) => fact.isComplete);

  const closed: Pattern[] = [];
  const others: Pattern[] = [];
  /** Answers that passed in one context usually pass in most, which spares a search. */
  const passing: Inputs[] = [];
  let left = budget;
  while (closed.length + others.length < Math.min(total, MOST_CONTEXTS) && left > 0) {
    const pattern = contextNumber(closed.length + others.length, facts);
    const context = Object.fromEntries([...pattern].map(([{ field }, value]) => [field.id, value]));
    const passes = (inputs: Inputs) => {
      left -= plan.questions.length;
      return evaluate(plan, { ...inputs, context }).verdict === 'pass';
    };
    if (passing.some(passes)) {
      others.push(pattern);
      continue;
    }
    const blank = { answers: {}, context, decisions: [], asOf: ANY_DAY };
    const search = searchPassing(evaluate(plan, blank), domains, 'any', Math.min(left, budget / 4));
    left -= search.steps + plan.questions.length;
    if (search.changes) passing.unshift(withChanges(blank, search.changes));
    else isComplete &&= search.isComplete;
    (!search.changes && search.isComplete ? closed : others).push(pattern);
  }

  const isAllSeen = closed.length + others.length === total;
  const patterns: Pattern[] = [];
  for (const context of closed) {
    if (patterns.length === MOST_PATTERNS) break;
    if (!patterns.some((pattern) => agrees(context, pattern)))
      patterns.push(isAllSeen ? widened(context, others) : context);
  }
  return { patterns, isComplete: isComplete && isAllSeen };
}

function contextNumber(number: number, facts: readonly Domain[]): Pattern {
  const context = new Map<Domain, Value>();
  let rest = number;
  for (const fact of facts) {
    context.set(fact, fact.values[rest % fact.values.length] as Value);
    rest = Math.floor(rest / fact.values.length);
  }
  return context;
}

const agrees = (context: Pattern, pattern: Pattern): boolean =>
  [...pattern].every(([fact, value]) => context.get(fact) === value);

/** Drops each fact that makes no difference. */
function widened(context: Pattern, others: readonly Pattern[]): Pattern {
  const pattern = new Map(context);
  for (const [fact, value] of context) {
    pattern.delete(fact);
    if (others.some((other) => agrees(other, pattern))) pattern.set(fact, value);
  }
  return pattern;
}

import { type Bank, banksIn } from '../bank/bank.js';
import type { Places } from '../bank/places.js';
import { type Diagnostic, diagnostic, type Place } from '../base/diagnostic.js';
import type { Value } from '../base/field.js';
import { count, quote } from '../base/words.js';
import type { Test } from '../language/condition.js';
import { idsRead, nodesIn } from '../language/condition.js';
import { FALSE, TRUE } from '../language/evaluate.js';
import { predicate } from '../language/predicate.js';
import { type Plan, type PlannedRule, planOf } from './plan.js';
import { hasProposals, proposalsIn, proposalsInWords } from './proposals.js';
import type { Domain } from './search/domains.js';
import { ANY_DAY, type Goal, reachability } from './search/reachable.js';
import { findUnpassableContexts, type Pattern } from './search/unpassable-contexts.js';
import { isHidden } from './states.js';

/** In steps of the search, so that a bank gets the same result on every machine. */
const BUDGET = 4_000_000;
const MAX_NOT_DETERMINED = 10;

/** A context fact's value, or for a date the days that it stands for, as a condition would test it. */
function factInWords({ field, tests }: Domain, value: Value): string {
  const name = `buyer.${field.id}`;
  const holds = (test: Test) => predicate(test)(value, ANY_DAY);
  const days = (test: Test) => {
    if (!('period' in test)) return `${name} has ${holds(test) ? '' : 'not '}ended`;
    const period = `${test.period.count} ${test.period.unit}`;
    if (test.op === 'ends_within') return `${name} ends ${holds(test) ? 'within' : 'after'} ${period}`;
    return `${name} is ${holds({ ...test, op: 'within' }) ? 'within' : 'older than'} ${period}`;
  };
  if (field.type === 'date') return [...new Set(tests.map(days))].join(' and ');
  return Array.isArray(value) ? `${name} is [${value.join(', ')}]` : `${name} is ${value}`;
}

/** A question that the search could not decide within its budget. `whether` completes "It is not determined whether". */
interface Undetermined {
  readonly place: () => Place;
  readonly whether: string;
}

/** Says whether a goal was shown to be impossible. One that could not be decided is noted, and is not impossible. */
type IsImpossible = (goal: Goal, undetermined: Undetermined) => boolean;

/** Finds what a sound bank can never do. Included banks are analysed when they are checked themselves. */
export function analyse(bank: Bank, places: Places, budget = BUDGET): Diagnostic[] {
  const plan = planOf(bank);
  const possibilityOf = reachability(plan, budget);
  const undetermined: Undetermined[] = [];
  const isImpossible: IsImpossible = (goal, check) => {
    const possibility = possibilityOf(goal);
    if (possibility === 'not_determined') undetermined.push(check);
    return possibility === 'impossible';
  };
  const found = [
    ...proposedScoring(bank, places),
    ...unverifiedTables(plan, places),
    ...neverShown(plan, places, isImpossible),
    ...rulesWithOneOutcome(plan, places, isImpossible),
  ];

  const passMark = () => places.rating((bank.ratings.findLast(({ passes }) => passes) ?? bank.ratings[0])?.id ?? '');
  const { patterns, isComplete } = findUnpassableContexts(plan, budget);
  if (!isComplete) undetermined.unshift({ place: passMark, whether: 'someone can pass in every context' });
  return [...found, ...patterns.map((pattern) => nobodyPasses(pattern, passMark())), ...notDetermined(undetermined)];
}

function proposedScoring(bank: Bank, places: Places): Diagnostic[] {
  const proposals = proposalsIn(bank);
  if (!hasProposals(proposals)) return [];
  const message = `The scoring of ${proposalsInWords(proposals)} is only proposed, which blocks approval. Check each statement that starts with \`proposed\`, and remove that word.`;
  return [diagnostic('proposed-scoring', places.firstProposal(), message)];
}

/** A vendor can clear a rule by removing a row, and only a verification that lapses shows that it did. */
function unverifiedTables(plan: Plan, places: Places): Diagnostic[] {
  // A `verify` whose condition reads the table goes away with the very row that was left out.
  const named = new Set(
    banksIn(plan.bank)
      .flatMap(({ verifications }) => verifications)
      .flatMap(({ questions, when }) => questions.filter((id) => !when || !idsRead(when, 'question').includes(id)))
      .map((id) => plan.slotOf(id)),
  );
  return plan.bank.rules.flatMap(({ id, when }) =>
    nodesIn(when).flatMap((node) => {
      if (node.kind !== 'any_row' || named.has(plan.slotFor(node.subject))) return [];
      named.add(plan.slotFor(node.subject));
      const message = `${quote(id)} reads the table ${quote(node.subject.id)}, which nobody has to verify, so leaving out a row would clear it. Add \`verify ${node.subject.id}\`, with no condition that reads the table.`;
      return diagnostic('unverified-table', places.rule(id), message);
    }),
  );
}

function neverShown(plan: Plan, places: Places, isImpossible: IsImpossible): Diagnostic[] {
  return plan.sections.flatMap(({ section: { id, askWhen }, questions }) => {
    const section = `the section ${quote(id)}`;
    const check = { place: () => places.section(id), whether: `${section} can be in scope` };
    if (askWhen && isImpossible((model) => model.formulas.not(model.conditions.outOfScope([askWhen])), check)) {
      return diagnostic(
        'never-shown',
        check.place(),
        `No context brings ${section} into scope. Loosen its \`ask_when\`.`,
      );
    }
    const conditional = questions.filter(({ question }) => question.askWhen || question.showIf);
    return conditional.flatMap(({ slot, question }) => {
      const name = quote(question.id);
      const place = () => places.question(question.id);
      const isShown: Goal = (model) => model.is(slot, ({ state }) => !isHidden(state));
      if (!isImpossible(isShown, { place, whether: `${name} can be shown` })) return [];
      const advice = 'Look for tests that exclude each other, here and on the questions that it follows.';
      return diagnostic('never-shown', place(), `No context and no answers ever show ${name}. ${advice}`);
    });
  });
}

function sumAdvice({ rule }: PlannedRule): string {
  const hasSum = nodesIn(rule.when).some(({ kind }) => kind === 'score_below' || kind === 'finding_count');
  return hasSum ? ' Check too that the score or count can lie on both sides of its number.' : '';
}

/** The bank's own rules that can never be confirmed, or never be clear. */
function rulesWithOneOutcome(plan: Plan, places: Places, isImpossible: IsImpossible): Diagnostic[] {
  const ownRules = plan.rules.filter(({ bank }) => bank === plan.bank);
  return ownRules.flatMap((planned) => {
    const name = quote(planned.rule.id);
    const place = () => places.rule(planned.rule.id);
    if (isImpossible({ rule: planned, wanted: TRUE }, { place, whether: `${name} can fire` })) {
      const advice = `Look for tests that exclude each other, or that read questions which are never shown together.${sumAdvice(planned)}`;
      return diagnostic('never-fires', place(), `No context and no answers can confirm ${name}. ${advice}`);
    }
    if (isImpossible({ rule: planned, wanted: FALSE }, { place, whether: `${name} can be clear` })) {
      const advice = `Look for an \`or\` whose tests cover every answer.${sumAdvice(planned)}`;
      return diagnostic(
        'always-fires',
        place(),
        `${name} is confirmed whatever the context and the answers. ${advice}`,
      );
    }
    return [];
  });
}

function nobodyPasses(pattern: Pattern, place: Place): Diagnostic {
  const facts = [...pattern].map(([fact, value]) => factInWords(fact, value)).join(' and ');
  const when = facts ? `when \`${facts}\`` : 'in any context';
  const advice =
    'Check that a rating passes, that enough points can be earned, and that each cap and knock-out can be avoided.';
  return diagnostic('nobody-passes', place, `No answers can pass ${when}. ${advice}`);
}

/** Reports the first few checks. The last of those says how many more there are. */
function notDetermined(checks: readonly Undetermined[]): Diagnostic[] {
  return checks.slice(0, MAX_NOT_DETERMINED).map(({ place, whether }, index) => {
    const rest = index === MAX_NOT_DETERMINED - 1 ? checks.length - MAX_NOT_DETERMINED : 0;
    const more = rest > 0 ? `, and so for ${count(rest, 'more check')}` : '';
    const message = `It is not determined whether ${whether}${more}: there are too many combinations to try. Show it in tests.yaml.`;
    return diagnostic('not-determined', place(), message);
  });
}

import type { Bank } from '../bank/bank.js';
import type { Places } from '../bank/places.js';
import { type Diagnostic, diagnostic, type Place } from '../base/diagnostic.js';
import type { Value } from '../base/field.js';
import { count, quote } from '../base/words.js';
import type { Test } from '../language/condition.js';
import { FALSE, TRUE } from '../language/evaluate.js';
import { predicate } from '../language/predicate.js';
import { planOf } from './plan.js';
import type { Domain } from './search/domains.js';
import { ANY_DAY, type Possibility, reachability } from './search/reachable.js';
import { findUnpassableContexts } from './search/unpassable-contexts.js';
import { isHidden } from './states.js';

/** In steps of the search, so that a bank gets the same result on every machine. */
const BUDGET = 4_000_000;
const MOST_NOT_DETERMINED = 10;

/** A context fact's value, or for a date the ages that it stands for, as a condition would test it. */
function factInWords({ field, tests }: Domain, value: Value): string {
  const name = `buyer.${field.id}`;
  const age = (test: Test) => {
    if (!('period' in test)) return [];
    const isWithin = predicate({ op: 'within', period: test.period })(value, ANY_DAY);
    return `${name} is ${isWithin ? 'within' : 'older than'} ${test.period.count} ${test.period.unit}`;
  };
  if (field.type === 'date') return [...new Set(tests.flatMap(age))].join(' and ');
  return Array.isArray(value) ? `${name} is [${value.join(', ')}]` : `${name} is ${value}`;
}

/** Finds what a sound bank can never do. Included banks are analysed when they are checked themselves. */
export function analyse(bank: Bank, places: Places, budget = BUDGET): Diagnostic[] {
  const plan = planOf(bank);
  const can = reachability(plan, budget);
  const found: Diagnostic[] = [];
  const undetermined: { place: () => Place; whether: string }[] = [];
  /** Returns whether the thing was shown to be impossible. */
  const isImpossible = (possibility: Possibility, place: () => Place, whether: string) => {
    if (possibility === 'not_determined') undetermined.push({ place, whether });
    return possibility === 'impossible';
  };

  for (const { section, questions } of plan.sections) {
    const { id, askWhen } = section;
    const place = () => places.section(id);
    const inScope = askWhen ? can((model) => model.formulas.not(model.outOfScope([askWhen]))) : 'possible';
    if (isImpossible(inScope, place, `the section ${quote(id)} can be in scope`)) {
      found.push(
        diagnostic(
          'never-shown',
          place(),
          `No context brings the section ${quote(id)} into scope. Loosen its \`ask_when\`.`,
        ),
      );
      continue;
    }
    for (const { slot, question } of questions.filter(({ question }) => question.askWhen || question.showIf)) {
      const name = quote(question.id);
      const at = () => places.question(question.id);
      if (
        isImpossible(
          can((model) => model.is(slot, ({ state }) => !isHidden(state))),
          at,
          `${name} can be shown`,
        )
      ) {
        const advice = 'Look for tests that exclude each other, here and on the questions that it follows.';
        found.push(diagnostic('never-shown', at(), `No context and no answers ever show ${name}. ${advice}`));
      }
    }
  }

  for (const planned of plan.rules.filter((rule) => rule.bank === bank)) {
    const name = quote(planned.rule.id);
    const place = () => places.rule(planned.rule.id);
    if (
      isImpossible(
        can((model) => model.outcome(planned, TRUE)),
        place,
        `${name} can fire`,
      )
    ) {
      const advice = 'Look for tests that exclude each other, or that read questions which are never shown together.';
      found.push(diagnostic('never-fires', place(), `No context and no answers can confirm ${name}. ${advice}`));
    } else if (
      isImpossible(
        can((model) => model.outcome(planned, FALSE)),
        place,
        `${name} can be clear`,
      )
    ) {
      const advice = 'Look for an `or` whose tests cover every answer.';
      found.push(
        diagnostic('always-fires', place(), `${name} is confirmed whatever the context and the answers. ${advice}`),
      );
    }
  }

  const passMark = () => places.rating((bank.ratings.findLast(({ passes }) => passes) ?? bank.ratings[0])?.id ?? '');
  const { patterns, isComplete } = findUnpassableContexts(plan, budget);
  for (const pattern of patterns) {
    const facts = [...pattern].map(([fact, value]) => factInWords(fact, value)).join(' and ');
    const advice =
      'Check that a rating passes, that enough points can be earned, and that each cap and knock-out can be avoided.';
    found.push(
      diagnostic(
        'nobody-passes',
        passMark(),
        `No answers can pass ${facts ? `when \`${facts}\`` : 'in any context'}. ${advice}`,
      ),
    );
  }
  if (!isComplete) undetermined.unshift({ place: passMark, whether: 'someone can pass in every context' });

  for (const [index, { place, whether }] of undetermined.slice(0, MOST_NOT_DETERMINED).entries()) {
    const rest = index === MOST_NOT_DETERMINED - 1 ? undetermined.length - MOST_NOT_DETERMINED : 0;
    const more = rest > 0 ? `, and so for ${count(rest, 'more check')}` : '';
    const message = `It is not determined whether ${whether}${more}: there are too many combinations to try. Show it in tests.yaml.`;
    found.push(diagnostic('not-determined', place(), message));
  }
  return found;
}

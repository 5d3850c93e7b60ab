import { FALSE, OPEN, TRUE } from '../../language/evaluate.js';
import { MAX_POINTS } from '../../language/rules.js';
import { Decisions } from '../decisions.js';
import { type Evaluation, entryIn } from '../evaluate.js';
import { commonDenominator } from '../fraction.js';
import { hiddenStanding, type QuestionState, shownStanding } from '../states.js';
import { sharesOf, totalOf } from '../totals.js';
import type { Change } from './changes.js';
import type { Domain } from './domains.js';
import { type Choice, Model } from './model.js';
import { picksOf, Solver } from './solver.js';

export interface Search {
  /** Absent when none were found. */
  readonly changes?: readonly Change[];
  /** Whether every possibility was considered. */
  readonly isComplete: boolean;
  readonly steps: number;
}

/**
 * `fewest` keeps what answers it can, and confirms no new contradiction.
 * `any` answers everything afresh, and asks only whether passing is possible.
 */
type Goal = 'fewest' | 'any';

type Proposed = Choice & { readonly change?: Change };

const MOST_EXCUSED_VARIED = 4;

/** Looks for changes to the answers that would make an assessment pass. */
export function searchPassing(base: Evaluation, domains: readonly Domain[], goal: Goal, budget: number): Search {
  const { plan, inputs } = base;
  const decisions = new Decisions(inputs.decisions, plan, inputs.asOf);
  const ifShown = plan.questions.map((planned) =>
    shownStanding(planned, entryIn(inputs.answers, planned.question.id), decisions, inputs.asOf),
  );

  // Which questions are excused decides the maximum. With that fixed the score is a plain sum, so each possibility
  // gets a search of its own.
  const excusable = ifShown.filter(({ state }) => state === 'excused').map(({ planned }) => planned.slot);
  const varied = excusable.slice(0, MOST_EXCUSED_VARIED);
  const fixed = excusable.slice(varied.length).filter((slot) => base.questionStates[slot]?.state === 'excused');
  const searches = Array.from({ length: 2 ** varied.length }, (_, bits) => {
    const excused = new Set([...fixed, ...varied.filter((_slot, index) => !((bits >> index) & 1))]);
    return searchExcusing(base, domains, ifShown, excused, goal, budget / 2 ** varied.length);
  });
  const found = searches.flatMap(({ changes }) => (changes ? [changes] : []));
  return {
    changes: found.sort((a, b) => a.length - b.length)[0],
    isComplete: varied.length === excusable.length && [...searches, ...domains].every(({ isComplete }) => isComplete),
    steps: searches.reduce((sum, { steps }) => sum + steps, 0),
  };
}

/** For each question, a standing that counts towards the maximum exactly if the question will. */
function countingStandings(
  { plan, environment }: Evaluation,
  ifShown: readonly QuestionState[],
  excused: ReadonlySet<number>,
): QuestionState[] {
  const left = new Set<number>();
  return plan.questions.map((planned) => {
    const { slot, scope, parents } = planned;
    const isOut = scope(environment) === FALSE || (parents.length > 0 && parents.every((parent) => left.has(parent)));
    if (isOut || excused.has(slot)) left.add(slot);
    return !isOut && excused.has(slot)
      ? (ifShown[slot] as QuestionState)
      : hiddenStanding(planned, isOut ? 'out_of_scope' : 'awaiting');
  });
}

function searchExcusing(
  base: Evaluation,
  domains: readonly Domain[],
  ifShown: readonly QuestionState[],
  excused: ReadonlySet<number>,
  goal: Goal,
  budget: number,
): Search {
  const { plan, inputs, environment, decisions } = base;
  const counting = countingStandings(base, ifShown, excused);
  const shares = sharesOf(totalOf(plan.sections, counting), counting).questions;
  const edge = plan.bank.ratings.findLast(({ passes }) => passes)?.edge;
  if (edge === undefined || shares.size === 0) return { isComplete: true, steps: 1 };
  // Points are counted in tenths of the total score times `scale`, which makes every one of them whole.
  const scale = commonDenominator(shares.values());

  const choicesOf = (slot: number): Proposed[] => {
    const kept = ifShown[slot];
    const fixed = counting[slot];
    const share = shares.get(slot);
    if (!kept || !fixed) return [{ state: 'answered', operand: environment.values[slot] ?? OPEN, cost: 0, points: 0n }];
    const { planned } = kept;
    const choice = (
      { state, operand, points }: Pick<QuestionState, 'state' | 'operand' | 'points'>,
      change?: Change,
    ): Proposed => ({
      state,
      operand,
      change,
      cost: change && goal === 'fewest' ? 1 : 0,
      points: share && typeof points === 'number' ? (share.top * scale * BigInt(points)) / share.bottom : 0n,
    });
    if (fixed.state !== 'awaiting') return [choice(fixed)];

    const grade = planned.scoring?.table.kind === 'review' ? MAX_POINTS : undefined;
    const answers = (domains[slot]?.values ?? []).map((value) => {
      const points = planned.pointsFor?.(value, inputs.asOf) ?? grade ?? 0;
      return choice({ state: 'answered', operand: value, points }, { planned, value, grade });
    });
    return [
      ...(goal === 'fewest' && kept.state !== 'excused' ? [choice(kept)] : []),
      ...(grade && kept.state === 'answered' ? [choice({ ...kept, points: grade }, { planned, grade })] : []),
      ...(planned.question.historical && kept.state === 'answered' ? [] : answers),
      ...(planned.shown ? [choice(hiddenStanding(planned, 'not_asked'))] : []),
      ...(planned.shown && goal === 'fewest' ? [choice(fixed)] : []),
    ];
  };

  const model = new Model(plan, inputs.asOf, decisions, choicesOf);
  const goals = base.rules.flatMap(({ planned, truth, waivedUntil }) => {
    if (waivedUntil) return [];
    if (planned.limit?.passes === false) return model.outcome(planned, FALSE);
    const isNew = goal === 'fewest' && planned.rule.kind === 'contradiction' && truth !== TRUE;
    return isNew ? model.formulas.not(model.outcome(planned, TRUE)) : [];
  });
  const { formulas, variables } = model.withStates(
    goals,
    plan.questions.map(({ slot }) => model.variable(slot)),
  );
  const solver = new Solver(model.formulas, budget, 'best');
  const solution = solver.solve(formulas, variables).find(({ points }) => points >= BigInt(edge) * scale);
  const changes =
    solution && [...picksOf(solution)].flatMap(([{ id }, index]) => model.variable(id).choices[index]?.change ?? []);
  return { changes, isComplete: solver.isComplete, steps: model.formulas.steps + variables.length };
}

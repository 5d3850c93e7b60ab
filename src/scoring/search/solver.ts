import type { Constraint, Formula, Formulas, Variable } from './formula.js';

// An exact search that tries every choice of one variable, splits what is left into parts that share no variable,
// and remembers each part. Real banks fall apart after their few gate questions, which is what makes it quick.
// A general solver would need WebAssembly and would not give exact sums of fractions.

export interface Objective {
  /** Of each choice of a variable. At any one cost, the solver wants the most. */
  readonly points: ReadonlyMap<Variable, readonly bigint[]>;
  /** If given, the choices of any other variable are free. */
  readonly charged?: ReadonlySet<Variable>;
}

export interface Solution {
  readonly cost: number;
  readonly points: bigint;
  readonly pick?: readonly [Variable, number];
  readonly parts?: readonly Solution[];
}

/** For each cost, cheapest first, the solution with most points; a dearer one is kept only if it has more. */
type Frontier = readonly Solution[];

const EMPTY_SOLUTION: Solution = { cost: 0, points: 0n };
/**
 * Depth is counted in the variables that each level of the search holds, which bounds its memory. A level counts for
 * a minimum, which bounds the stack.
 */
const MAX_DEPTH = 90_000;
const MIN_DEPTH_PER_LEVEL = 300;

function frontierOf(solutions: Iterable<Solution | undefined>): Frontier {
  const sorted = [...solutions].filter((solution) => solution !== undefined);
  sorted.sort((a, b) => a.cost - b.cost || Number(b.points - a.points));
  const kept: Solution[] = [];
  for (const solution of sorted) if (solution.points > (kept.at(-1)?.points ?? -1n)) kept.push(solution);
  return kept;
}

/** The frontier of two independent parts taken together. */
function combine(left: Frontier, right: Frontier): Frontier {
  const best: (Solution | undefined)[] = [];
  for (const a of left) {
    for (const b of right) {
      const cost = a.cost + b.cost;
      const points = a.points + b.points;
      if (points > (best[cost]?.points ?? -1n)) best[cost] = { cost, points, parts: [a, b] };
    }
  }
  return frontierOf(best);
}

/** A solution keeps those that it was made from, so joining thousands in one row would take memory in their square. */
const MOST_IN_A_ROW = 250;

function combineAll(frontiers: readonly Frontier[]): Frontier {
  if (frontiers.length <= MOST_IN_A_ROW) return frontiers.reduce(combine, [EMPTY_SOLUTION]);
  const half = Math.floor(frontiers.length / 2);
  return combine(combineAll(frontiers.slice(0, half)), combineAll(frontiers.slice(half)));
}

/** Whether the constraints on a variable alone leave it one choice, or none. */
function isForced(variable: Variable, constraints: readonly Constraint[]): boolean {
  const own = constraints.filter((constraint) => constraint.kind === 'choice');
  return own.length > 0 && variable.choices.filter((_, index) => own.every(({ allows }) => allows[index])).length < 2;
}

/** The index of the choice that a solution makes for each variable. */
export function picksOf(solution: Solution): Map<Variable, number> {
  const picks = new Map<Variable, number>();
  const pending = [solution];
  for (const { pick, parts = [] } of pending) {
    if (pick) picks.set(...pick);
    pending.push(...parts);
  }
  return picks;
}

/** Groups constraints that are linked by their variables, and lists the constraints on each variable. */
function independentParts(constraints: Iterable<Constraint>) {
  const uses = new Map<Variable, Constraint[]>();
  const ungrouped = new Set(constraints);
  for (const constraint of ungrouped) {
    for (const variable of constraint.variables) {
      if (!uses.has(variable)) uses.set(variable, []);
      uses.get(variable)?.push(constraint);
    }
  }
  const parts: { constraints: Constraint[]; variables: Variable[] }[] = [];
  for (const first of ungrouped) {
    const variables = new Set(first.variables);
    const linked: Constraint[] = [];
    for (const variable of variables) {
      for (const constraint of uses.get(variable) ?? []) {
        if (!ungrouped.delete(constraint)) continue;
        linked.push(constraint);
        for (const other of constraint.variables) variables.add(other);
      }
    }
    parts.push({ constraints: linked, variables: [...variables] });
  }
  return { parts, uses };
}

export class Solver {
  /** False once part of the search was skipped: there may be solutions, or better ones, that it did not find. */
  isComplete = true;
  readonly #formulas: Formulas;
  readonly #settleAfter: number;
  readonly #stopAfter: number;
  readonly #objective: Objective | undefined;
  readonly #solvedParts = new Map<string, Frontier>();

  /**
   * Without an objective, or after half of `budget` steps, it takes the first solution of each part. After all of them
   * it gives up.
   */
  constructor(formulas: Formulas, budget: number, objective?: Objective) {
    this.#formulas = formulas;
    this.#settleAfter = formulas.steps + budget / 2;
    this.#stopAfter = formulas.steps + budget;
    this.#objective = objective;
  }

  /** `variables` must include all that the formulas mention. */
  solve(formulas: readonly Formula[], variables: readonly Variable[], depth = 0): Frontier {
    if (formulas.includes(false)) return [];
    const constraints = formulas.flatMap((formula) =>
      typeof formula === 'boolean' ? [] : formula.kind === 'and' ? formula.parts : formula,
    );
    const { parts, uses } = independentParts(constraints);
    this.#formulas.steps += constraints.length + variables.length;

    const frontiers: Frontier[] = [];
    for (const part of parts.sort((a, b) => a.variables.length - b.variables.length)) {
      const key = part.constraints
        .map(({ id }) => id)
        .sort((a, b) => a - b)
        .join();
      const solved = this.#solvedParts.get(key) ?? this.#branch(part.constraints, part.variables, uses, depth);
      this.#solvedParts.set(key, solved);
      if (solved.length === 0) return [];
      frontiers.push(solved);
    }
    for (const variable of variables) if (!uses.has(variable)) frontiers.push(frontierOf(this.#choicesOf(variable)));
    return combineAll(frontiers);
  }

  #choicesOf(variable: Variable): Solution[] {
    const points = this.#objective?.points.get(variable);
    const isFree = this.#objective?.charged?.has(variable) === false;
    return variable.choices.map(({ cost }, index) => ({
      cost: isFree ? 0 : cost,
      points: points?.[index] ?? 0n,
      pick: [variable, index],
    }));
  }

  /**
   * Tries each choice of the variable that most constraints mention, as that splits the rest soonest. A search for any
   * solution starts with the variables that have no choice, which show a dead end soonest.
   */
  #branch(
    constraints: readonly Constraint[],
    variables: readonly Variable[],
    uses: ReadonlyMap<Variable, Constraint[]>,
    depth: number,
  ): Frontier {
    const degree = (variable: Variable) => uses.get(variable)?.length ?? 0;
    const wantsForced = !this.#objective && depth < MAX_DEPTH / 2;
    const forced = wantsForced ? variables.find((each) => isForced(each, uses.get(each) ?? [])) : undefined;
    const variable = forced ?? variables.reduce((best, next) => (degree(next) > degree(best) ? next : best));
    const others = variables.filter((other) => other !== variable);
    const choices = this.#choicesOf(variable).sort((a, b) => Number(b.points - a.points) || a.cost - b.cost);

    let frontier: Frontier = [];
    for (const choice of choices) {
      if (frontier.length > 0 && !this.#objective) break;
      if (depth > MAX_DEPTH || this.#formulas.steps > (frontier.length > 0 ? this.#settleAfter : this.#stopAfter)) {
        this.isComplete = false;
        break;
      }
      const rest = constraints.map((constraint) => this.#formulas.assign(constraint, variable, choice.pick?.[1] ?? 0));
      frontier = frontierOf([
        ...frontier,
        ...combine([choice], this.solve(rest, others, depth + Math.max(MIN_DEPTH_PER_LEVEL, others.length))),
      ]);
    }
    return frontier;
  }
}

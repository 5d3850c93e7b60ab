/** One value that a variable may take. The solver wants the least `cost`, and at that cost the most `points`. */
export interface Weighted {
  readonly cost: number;
  readonly points: bigint;
}

export interface Variable {
  readonly id: number;
  readonly choices: readonly Weighted[];
}

export type Constraint = { readonly id: number; readonly variables: readonly Variable[] } & (
  | { readonly kind: 'choice'; readonly variable: Variable; readonly allows: readonly boolean[] }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Constraint[] }
);

export type Formula = boolean | Constraint;

/** Builds formulas in their simplest form. Equal formulas are one object, so the solver can remember them by id. */
export class Formulas {
  /** Counts the work done here and in the solver, so that a budget means the same on every machine. */
  steps = 0;
  readonly #known = new Map<string, Constraint>();
  readonly #negations = new Map<Constraint, Formula>();

  /** True while the variable takes a choice that `allows` marks. */
  choice(variable: Variable, allows: readonly boolean[]): Formula {
    if (!allows.includes(false) || !allows.includes(true)) return allows.includes(true);
    const key = `${variable.id}:${allows.map(Number).join('')}`;
    return this.#intern(key, (id) => ({ id, kind: 'choice', variable, allows, variables: [variable] }));
  }

  and(parts: readonly Formula[]): Formula {
    return this.join('and', parts);
  }

  or(parts: readonly Formula[]): Formula {
    return this.join('or', parts);
  }

  join(kind: 'and' | 'or', formulas: readonly Formula[]): Formula {
    const decisive = kind === 'or';
    if (formulas.includes(decisive)) return decisive;
    const flat = formulas.flatMap((part) => (typeof part === 'boolean' ? [] : part.kind === kind ? part.parts : part));
    const parts = [...new Set(flat)].sort((a, b) => a.id - b.id);
    this.steps += parts.length;
    if (parts.length < 2) return parts[0] ?? !decisive;
    const variables = () => [...new Set(parts.flatMap((part) => part.variables))];
    return this.#intern(kind + parts.map(({ id }) => id), (id) => ({ id, kind, parts, variables: variables() }));
  }

  not(formula: Formula): Formula {
    if (typeof formula === 'boolean') return !formula;
    const negation =
      this.#negations.get(formula) ??
      (formula.kind === 'choice'
        ? this.choice(
            formula.variable,
            formula.allows.map((allowed) => !allowed),
          )
        : this.join(
            formula.kind === 'and' ? 'or' : 'and',
            formula.parts.map((part) => this.not(part)),
          ));
    this.#negations.set(formula, negation);
    return negation;
  }

  /** What is left of a formula once `variable` has taken the choice at `index`. */
  assign(formula: Constraint, variable: Variable, index: number, done = new Map<Constraint, Formula>()): Formula {
    this.steps += 1;
    if (!formula.variables.includes(variable)) return formula;
    if (formula.kind === 'choice') return formula.allows[index] ?? false;
    const rest =
      done.get(formula) ??
      this.join(
        formula.kind,
        formula.parts.map((part) => this.assign(part, variable, index, done)),
      );
    done.set(formula, rest);
    return rest;
  }

  #intern(key: string, make: (id: number) => Constraint): Constraint {
    const formula = this.#known.get(key) ?? make(this.#known.size);
    this.#known.set(key, formula);
    return formula;
  }
}

// This runs on a worker thread.
import type { Fact } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import type { ContextFile } from '../../generated/context.js';
import { type Condition, nodesIn, subjectsOf, testsIn } from '../../language/condition.js';
import { type Plan, planOf } from '../../scoring/plan.js';
import { valuesOf } from '../../scoring/search/domains.js';
import { type Workload, workloadOf } from '../../scoring/workload.js';
import { buildRecipe, type Recipe } from '../replay/recipes.js';
import { distinctFacts } from '../sending/context.js';
import { type Tiering, tierFor } from '../sending/tiers.js';

/** The banks that a tier's purchases would be sent. A new bank has no published version. */
export interface BanksOfTier {
  /** Null stands for any purchase, whatever its tier. */
  readonly tier: string | null;
  readonly published?: Recipe;
  readonly draft: Recipe;
}

export interface TierWorkload {
  readonly tier: string | null;
  readonly published: Workload | null;
  readonly draft: Workload | null;
  /** There were too many contexts to try them all. */
  readonly is_sample: boolean;
}

const MOST_CONTEXTS = 2000n;
/** A prime. Stepping by it visits contexts that differ in every fact, and never one twice. */
const STRIDE = 2n ** 127n - 1n;

/** One context for each way in which these conditions can treat the facts. */
function contextsFor(facts: readonly Fact[], conditions: readonly Condition[], asOf: Day) {
  const tests = conditions.flatMap(testsIn);
  const read = new Set(conditions.flatMap((each) => nodesIn(each).flatMap(subjectsOf)).map(({ id }) => id));
  const domains = facts
    .filter(({ id }) => read.has(id))
    .map((fact) => {
      const own = tests.flatMap(({ subject, test }) => (subject.id === fact.id ? test : []));
      return { id: fact.id, ...valuesOf(fact, own, asOf) };
    })
    .filter(({ values }) => values.length > 0);
  const total = domains.reduce((product, { values }) => product * BigInt(values.length), 1n);
  const contexts = Array.from({ length: Number(total < MOST_CONTEXTS ? total : MOST_CONTEXTS) }, (_, index) => {
    let rest = (BigInt(index) * STRIDE) % total;
    const entries = domains.map(({ id, values }) => {
      const value = values[Number(rest % BigInt(values.length))];
      rest /= BigInt(values.length);
      return [id, value];
    });
    return Object.fromEntries(entries) as ContextFile;
  });
  return { contexts, isSample: total > MOST_CONTEXTS || domains.some(({ isComplete }) => !isComplete) };
}

function planFrom(recipe?: Recipe): Plan | undefined {
  const built = recipe && buildRecipe(recipe);
  return built && 'bank' in built ? planOf(built.bank) : undefined;
}

/** A tier that no context reaches is left out. */
export function tierWorkloads(
  tiering: Omit<Tiering, 'banks'>,
  rows: readonly BanksOfTier[],
  asOf: Day,
): TierWorkload[] {
  const plans = rows.flatMap(({ published, draft }) => [planFrom(published) ?? [], planFrom(draft) ?? []].flat());
  const conditions = new Set([
    ...tiering.tiers.flatMap(({ condition }) => condition ?? []),
    ...plans.flatMap(({ questions }) => questions.flatMap(({ scopes }) => scopes)),
  ]);
  const facts = distinctFacts([...plans.toReversed().flatMap(({ bank }) => bank.context), ...tiering.facts]);
  const { contexts, isSample } = contextsFor(facts, [...conditions], asOf);
  const tierNames = contexts.map((context) => tierFor(tiering, context, asOf).tier.name);
  return rows.flatMap(({ tier, published, draft }) => {
    const own = contexts.filter((_, index) => tier === null || tierNames[index] === tier);
    const workloadWith = (plan?: Plan) => (plan ? workloadOf(plan, own, asOf) : null);
    if (own.length === 0) return [];
    return {
      tier,
      published: workloadWith(planFrom(published)),
      draft: workloadWith(planFrom(draft)),
      is_sample: isSample,
    };
  });
}

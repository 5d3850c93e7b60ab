import { type Bank, lineageOf, sourcesIn } from '../../bank/bank.js';
import type { Db } from '../../store/store.js';
import { offeredBanks, policyInUse, tierSettings } from '../banks/offered.js';
import { titleForStaff } from '../banks/policies.js';
import { type Recipe, recipeOf, recipeWith } from './recipes.js';

/** The assessments of one bank are scored with both, so that what differs is the draft's doing and nothing else's. */
export interface Comparison {
  readonly title: string;
  /** The draft is a part of this bank, and does not take the place of all of it. */
  readonly isIncluder: boolean;
  readonly published: Recipe;
  readonly draft: Recipe;
}

const holds = (bank: Bank, id: string): boolean => sourcesIn(bank).some((each) => each.id === id);

/** A bank with `replacement` in the place of the bank `id`, at any depth. Those on the way are at their newest. */
function around(outermost: Bank, id: string, replacement: Recipe, latest: ReadonlyMap<string, Bank>): Recipe {
  const recipes = new Map([[id, replacement]]);
  function recipeFor(bank: Bank): Recipe {
    if (!holds(bank, id)) return recipeOf(bank);
    if (!recipes.has(bank.id)) {
      // This also ends the search where the newest versions of two banks each include an older one of the other.
      recipes.set(bank.id, recipeOf(bank));
      recipes.set(bank.id, recipeWith(latest.get(bank.id) ?? bank, recipeFor));
    }
    return recipes.get(bank.id) as Recipe;
  }
  return recipeFor(outermost);
}

/** The bank whose place the draft would take in `bank`: its own earlier version, or else the base of a policy. */
function replacedIn(bank: Bank, draft: Bank): Bank | undefined {
  const replaced = lineageOf(draft).find(({ id }) => holds(bank, id));
  const hasOtherPolicy = sourcesIn(bank).some(({ base }) => base?.id === replaced?.id);
  return replaced === draft || !hasOtherPolicy ? replaced : undefined;
}

/**
 * By the id of each bank that a draft bears on: its own, the one on which it is a policy, and those whose newest version
 * includes either.
 */
export async function loadComparisons(db: Db, draft: Bank): Promise<Map<string, Comparison>> {
  const offered = await offeredBanks(db);
  const { tiers } = await tierSettings.read(db);
  const latest = new Map(offered.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map((bank) => [bank.id, bank]));
  // A policy that has not followed a new edition of its base fits only the banks that were around it before.
  const versionsAround = ({ base }: Bank) =>
    base && base.digest !== latest.get(base.id)?.digest ? new Map<string, Bank>() : latest;
  const comparisons = new Map<string, Comparison>();
  const published = latest.get(draft.id) ?? draft.base;
  for (const bank of latest.values()) {
    // Where the draft is only a part of a bank, a move would put its assessments under our policy on that bank too.
    const isIncluder = !lineageOf(draft).some(({ id }) => id === bank.id);
    const outer = (isIncluder && policyInUse(offered, tiers, bank.id)) || bank;
    const replaced = replacedIn(outer, draft);
    if (!replaced || !published) continue;
    comparisons.set(bank.id, {
      title: titleForStaff(bank),
      isIncluder,
      published: around(outer, replaced.id, recipeOf(published), versionsAround(published)),
      draft: around(outer, replaced.id, recipeOf(draft), versionsAround(draft)),
    });
  }
  return comparisons;
}

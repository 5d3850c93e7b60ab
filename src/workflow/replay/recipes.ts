import { type Bank, sourcesIn } from '../../bank/bank.js';
import { buildBank } from '../../bank/build-bank.js';
import { type BankSourceFiles, storedFolder } from '../../bank/stored-bank.js';
import { isError } from '../../base/diagnostic.js';
import { quote } from '../../base/words.js';
import { sha256 } from '../../input/digest.js';

/** How to build a bank, perhaps around others than those that it was published with. It can go to another thread. */
export interface Recipe extends BankSourceFiles {
  /** Recipes with one key give the same bank. */
  readonly key: string;
  /** What each id means in an include. */
  readonly includes: ReadonlyMap<string, Recipe>;
}

/** `recipeFor` says what takes the place of each bank inside this one. */
export function recipeWith(bank: Bank, recipeFor: (included: Bank) => Recipe): Recipe {
  const [, ...inner] = sourcesIn(bank);
  const includes = new Map(inner.toReversed().map((each) => [each.id, recipeFor(each)]));
  const key = sha256([bank.digest, ...[...includes.values()].map((each) => each.key)].join());
  return { id: bank.id, files: bank.files, key, includes };
}

const plainRecipes = new WeakMap<Bank, Recipe>();

/** The recipe of a bank as it is. */
export function recipeOf(bank: Bank): Recipe {
  const recipe = plainRecipes.get(bank) ?? recipeWith(bank, recipeOf);
  plainRecipes.set(bank, recipe);
  return recipe;
}

export type Built = { readonly bank: Bank } | { readonly problem: string };

/** Every edit makes new banks, so only those that were used last are kept. */
const MOST_BANKS = 32;
const recentlyBuilt = new Map<string, Built>();

function buildAnew({ id, files, includes }: Recipe): Built {
  const folder = storedFolder([{ id, files }]);
  let innerFailure: Built | undefined;
  function included(wanted: string) {
    const recipe = includes.get(wanted);
    const built = recipe && buildRecipe(recipe);
    if (built && 'bank' in built) return { ...folder, key: `/${wanted}`, built: built.bank, isStandIn: true };
    innerFailure ??= built;
    return undefined;
  }
  const { bank, diagnostics } = buildBank({ ...folder, included });
  if (bank) return { bank };
  return innerFailure ?? { problem: `${quote(id)} would have an error. ${diagnostics.find(isError)?.message}` };
}

/** An edit to one bank builds only that bank again, and those around it. */
export function buildRecipe(recipe: Recipe): Built {
  const built = recentlyBuilt.get(recipe.key) ?? buildAnew(recipe);
  recentlyBuilt.delete(recipe.key);
  recentlyBuilt.set(recipe.key, built);
  for (const key of [...recentlyBuilt.keys()].slice(0, -MOST_BANKS)) recentlyBuilt.delete(key);
  return built;
}

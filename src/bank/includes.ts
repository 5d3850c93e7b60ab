import { LIMITS } from '../base/limits.js';
import { quote, suggest } from '../base/words.js';
import type { Section as WrittenSection } from '../generated/bank.js';
import type { RuleSet } from '../language/rules.js';
import { type Bank, banksIn } from './bank.js';
import { type BankFiles, placeOf, type Written } from './bank-files.js';
import type { DeclaredSection } from './declarations.js';
import { type BankFolder, shippedBankIds } from './folder.js';

/** The bank that a section includes, if it has one and that bank is sound. `outer` is the chain of folders so far. */
export function includedBank(
  section: Written<Pick<WrittenSection, 'include' | 'version'>>,
  files: BankFiles,
  outer: readonly string[],
  build: (folder: BankFolder) => Bank | undefined,
): Bank | undefined {
  const { include: id, version } = section.data;
  if (id === undefined || !/^[\w-]+$/.test(id)) return undefined;
  const fail = (message: string, key = 'include'): undefined => {
    files.report('bad-include', placeOf(section, key), message);
  };

  const folder = files.folder.included(id);
  if (!folder) {
    return fail(
      `There is no bank ${quote(id)} beside this one or among the shipped ones. ${suggest(id, shippedBankIds())}`,
    );
  }
  if (outer.includes(folder.key)) return fail(`${quote(id)} ends up including itself. Remove one of the includes.`);
  if (outer.length > LIMITS.depth) {
    files.report(
      'limit-exceeded',
      placeOf(section, 'include'),
      `Includes nest past the limit of ${LIMITS.depth} here.`,
    );
    return undefined;
  }
  const bank = build(folder);
  if (folder.isStandIn) return bank;
  if (bank && bank.id !== id)
    return fail(`That folder holds the bank ${quote(bank.id)}. Give the folder and the bank one name.`);
  if (bank && version !== undefined && bank.replaces.includes(version)) {
    const message = `${quote(id)} is at version ${bank.version}, which replaces ${version} and is used instead. Review what changed, then write "${bank.version}".`;
    files.report('other-version', placeOf(section, 'version'), message);
  } else if (bank && version !== undefined && bank.version !== version) {
    fail(
      `${quote(id)} is at version ${bank.version}, not ${version}. Review what changed, then write "${bank.version}".`,
      'version',
    );
  }
  return bank;
}

/** Checks that rule ids are unique across all included banks, and that this bank has the ratings that their caps name. */
export function checkIncludedRules(sections: readonly DeclaredSection[], own: RuleSet, files: BankFiles): void {
  const owners = new Map(own.rules.map(({ id }) => [id, 'this bank']));
  const ratings = new Set(own.ratings.map(({ id }) => id));
  for (const { written, included } of sections) {
    for (const bank of included ? banksIn(included) : []) {
      for (const { id, rating } of bank.rules) {
        const rule = `${quote(id)} in ${quote(bank.id)}`;
        if (owners.has(id)) {
          const message = `The rule ${rule} has the same id as one in ${owners.get(id)}. Rename one of them.`;
          files.report('duplicate-id', placeOf(written, 'include'), message);
        }
        owners.set(id, quote(bank.id));
        if (rating !== undefined && !ratings.has(rating)) {
          const message = `The cap ${rule} names the rating ${quote(rating)}, which this bank lacks. Add it to scoring.rules.`;
          files.report('unknown-rating', placeOf(written, 'include'), message);
        }
      }
    }
  }
}

// What an admin must be told before publishing.
import type { Bank } from '../../bank/bank.js';
import { count } from '../../base/words.js';
import { hasProposals, proposalsIn, proposalsInWords } from '../../scoring/proposals.js';
import type { Db } from '../../store/store.js';
import { isShippedBank } from '../banks/list.js';
import { offeredBanks, type Tier } from '../banks/offered.js';
import { checkCondition, knownFacts } from '../sending/tiers.js';
import type { Plan } from './plan.js';
import type { NewVersion } from './version-work.js';

export interface Caution {
  readonly text: string;
  readonly details: string[];
}

const MOST_DETAILS = 10;

const caution = (text: string, problems: readonly { message: string }[] = []): Caution => ({
  text,
  details: problems.slice(0, MOST_DETAILS).map(({ message }) => message),
});

function failingTests({ bank, tests: { passed, failed, problems } }: NewVersion): Caution[] {
  if (problems.length === 0) return [];
  const all = count(passed + failed, 'test');
  const outcome = failed > 0 ? `fails ${failed} of its own ${all}` : 'has tests that cannot be run';
  return [caution(`“${bank.title}” ${outcome}.`, problems)];
}

function unconfirmed(bank: Bank): Caution[] {
  const proposals = proposalsIn(bank);
  if (!hasProposals(proposals)) return [];
  return [
    caution(
      `The scoring of ${proposalsInWords(proposals)} is only a proposal that nobody has confirmed. No vendor that is scored with it can be approved.`,
    ),
  ];
}

async function brokenTiers(db: Db, tiers: readonly Tier[], published: readonly Bank[]): Promise<Caution[]> {
  const before = await offeredBanks(db);
  const after = [...before.filter(({ id }) => !published.some((bank) => bank.id === id)), ...published];
  const problemsWith = (when: string, banks: readonly Bank[]) =>
    checkCondition(when, knownFacts(banks, tiers), banks).problems;
  return tiers.flatMap(({ name, when }) => {
    const problems = when && problemsWith(when, before).length === 0 ? problemsWith(when, after) : [];
    return problems.length > 0
      ? caution(
          `The condition of the tier “${name}” would stop working, so it would take every purchase that reaches it.`,
          problems,
        )
      : [];
  });
}

export async function cautionsOf(
  db: Db,
  { own, includers, leftBehind }: Plan,
  tiers: readonly Tier[],
): Promise<Caution[]> {
  const versions = [own, ...includers];
  const replacesShipped = await isShippedBank(db, own.bank.id);
  return [
    ...versions.flatMap(failingTests),
    ...unconfirmed(own.bank),
    ...leftBehind.map(({ bank, errors }) =>
      errors.length > 0
        ? caution(
            `“${bank.title}” would have errors with this version, so it keeps the earlier one until it is mended.`,
            errors,
          )
        : caution(
            `“${bank.title}” keeps the earlier version of this bank, since it, or a bank between the two, cannot be given a new version here.`,
          ),
    ),
    ...(replacesShipped
      ? [caution('This bank comes with vendorvet. Once you publish a version of your own, upgrades leave it alone.')]
      : []),
    ...(await brokenTiers(
      db,
      tiers,
      versions.map(({ bank }) => bank),
    )),
  ];
}

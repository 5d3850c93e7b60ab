import { TestRunner } from 'vitest';

/** The options of a test or a suite that only `npm test` runs. That is the default, except for slow programs. */
export const QUICK = {};

/** The options of a test or a suite that only `npm run test:long` runs. */
export const LONG = { tags: ['long'] };

/** The options of a test or a suite that both tiers run, because it does more in the long one, as with `byTier`. */
export const SCALED = { tags: ['scaled'] };

export const IS_QUICK_TIER = process.env.VENDORVET_TEST_TIER === 'quick';

/** A number of runs, or any other size, for the tier that is running. Call it inside a test. */
export function byTier(quick, long) {
  // The long tier would leave an untagged test out, and its larger size would never be tried.
  const tags = TestRunner.getCurrentTest()?.tags ?? [];
  if (!tags.includes('scaled') && !tags.includes('long')) throw new Error('Call byTier inside a test marked SCALED');
  return IS_QUICK_TIER ? quick : long;
}

// A policy on a bank holds wherever that bank is asked, so publishing one also reaches the banks that include its base.
import { type Bank, banksIn } from '../../bank/bank.js';
import { blankPolicy, type PolicyName } from '../../bank/edit/policy-files.js';
import { toStoredBank } from '../../bank/stored-bank.js';
import { InputError } from '../../base/diagnostic.js';
import { findPolicyId } from '../drafts/open.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';

/** Those of `policies` whose base `outer` includes as it is, with no policy in its place. */
export const policiesMissingFrom = (outer: Bank, policies: readonly Bank[]): PolicyName[] =>
  policies.flatMap(({ id, version, base }) =>
    base && banksIn(outer).some((each) => each !== outer && each.id === base.id) ? { id, version, base: base.id } : [],
  );

/** A shipped bank cannot be given a new version, so it gets a policy of its own that takes in the others. */
export async function firstPolicyOn(reader: ReadContext, shipped: Bank, policies: readonly Bank[]) {
  const blank = blankPolicy(shipped, await findPolicyId(reader, shipped));
  const files = await offThread(reader, 'withPolicies', blank, policiesMissingFrom(shipped, policies));
  const banks = Object.fromEntries([shipped, ...policies].map((bank) => [bank.id, toStoredBank(bank)]));
  try {
    return await offThread(reader, 'newVersionOf', { files, binaries: {} }, banks, { taken: [], replaced: [] }, {});
  } catch (error) {
    if (error instanceof InputError) return { errors: error.diagnostics };
    throw error;
  }
}

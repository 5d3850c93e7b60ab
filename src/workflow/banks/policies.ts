import type { Bank } from '../../bank/bank.js';

/** Among the latest versions of the banks, oldest first: the policy on one. Of several, it is the newest. */
export const policyOn = (banks: readonly Bank[], bankId: string): Bank | undefined =>
  banks.findLast(({ base }) => base?.id === bankId);

/** A policy has the title of its base, which vendors see. Staff must be able to tell the two apart. */
export const titleForStaff = ({ title, base }: Pick<Bank, 'title' | 'base'>): string =>
  base?.title === title ? `${title} (our policy)` : title;

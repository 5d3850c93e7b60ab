// Which banks new assessments get.

import type { Bank } from '../../bank/bank.js';
import { readUserYaml } from '../../input/buyer-files.js';
import { packaged } from '../../input/packaged.js';
import type { Db } from '../../store/store.js';
import { settingGroup } from '../kernel/settings.js';
import { selectLatestBanks } from './list.js';
import { policyOn } from './policies.js';
import { publishedBank } from './published.js';

export interface Tier {
  readonly name: string;
  /** Null for the last tier, which takes what no other does. */
  readonly when: string | null;
  /** Null lets the last tier close on context alone. */
  readonly bank: string | null;
  readonly reassess_months: number;
}

export const DEFAULT_TIERS = readUserYaml(packaged('questionnaires/defaults/tiers.yaml')).data as Tier[];

export const tierSettings = settingGroup('tiers', { tiers: DEFAULT_TIERS });

/** The version of each bank that new assessments use, the oldest first. */
export async function offeredBanks(db: Db): Promise<Bank[]> {
  const rows = await selectLatestBanks(db).orderBy('number').execute();
  return Promise.all(rows.map(({ digest }) => publishedBank(db, digest)));
}

/** Our policy on a bank takes its place, unless a tier still proposes that bank as it is. */
export function policyInUse(offered: readonly Bank[], tiers: readonly Tier[], bankId: string): Bank | undefined {
  return tiers.some(({ bank }) => bank === bankId) ? undefined : policyOn(offered, bankId);
}

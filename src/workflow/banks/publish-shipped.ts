import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Bank } from '../../bank/bank.js';
import { shippedBankIds } from '../../bank/folder.js';
import { loadBank } from '../../bank/load-bank.js';
import { packaged } from '../../input/packaged.js';
import type { Db } from '../../store/store.js';
import { action } from '../kernel/action.js';
import { storeBank } from './published.js';

const folderOf = (id: string): string => packaged(`questionnaires/${id}`);
const loaded = new Map<string, Promise<Bank>>();

export function shippedBank(id: string): Promise<Bank> {
  const bank = loaded.get(id) ?? loadBank(folderOf(id));
  loaded.set(id, bank);
  return bank;
}

/** Whether to skip a shipped bank: it is published already, or an admin has published their own version of it. */
async function isTaken(db: Db, { id, version }: Pick<Bank, 'id' | 'version'>): Promise<boolean> {
  const published = await db.selectFrom('banks').select(['version', 'published_by']).where('id', '=', id).execute();
  return published.some((each) => each.version === version || each.published_by !== null);
}

export const publishShippedBanks = action({
  name: 'bank.publish_shipped',
  summary: 'Publishes the banks of this release that the workspace lacks.',
  who: [],
  input: {},
  async prepare({ db }) {
    const banks = [];
    for (const id of shippedBankIds()) {
      // Building every bank would be most of the time that a restart takes.
      const { version } = parse(readFileSync(join(folderOf(id), 'bank.yaml'), 'utf8'), { schema: 'failsafe' });
      if (!(await isTaken(db, { id, version }))) banks.push(await shippedBank(id));
    }
    return banks;
  },
  async run(change, _input, banks) {
    for (const bank of banks) if (!(await isTaken(change.db, bank))) await storeBank(change, bank);
  },
});

import type { Bank } from '../../bank/bank.js';
import { shippedBankIds } from '../../bank/folder.js';
import { loadBank } from '../../bank/load-bank.js';
import { packaged } from '../../input/packaged.js';
import { action } from '../action.js';
import { storeBank } from './published.js';

let shipped: Promise<Bank[]> | undefined;

export const publishShippedBanks = action({
  name: 'bank.publish_shipped',
  summary: 'Publishes the banks of this release that the workspace lacks.',
  who: [],
  input: {},
  prepare: () => {
    shipped ??= Promise.all(shippedBankIds().map((id) => loadBank(packaged(`questionnaires/${id}`))));
    return shipped;
  },
  async run(change, _input, banks) {
    const published = await change.db.selectFrom('banks').select(['id', 'version', 'published_by']).execute();
    for (const bank of banks) {
      // An upgrade must not put a shipped version in front of one that an admin has made their own.
      const isTaken = published.some(({ id, version, published_by }) => {
        return id === bank.id && (version === bank.version || published_by !== null);
      });
      if (!isTaken) await storeBank(change, bank);
    }
  },
});

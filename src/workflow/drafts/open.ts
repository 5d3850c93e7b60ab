import type { Bank } from '../../bank/bank.js';
import { blankPolicy } from '../../bank/edit/policy-files.js';
import type { Db } from '../../store/store.js';
import { isShippedBank, selectLatestBanks } from '../banks/list.js';
import { policyOn } from '../banks/policies.js';
import { latestBank, publishedBank } from '../banks/published.js';
import { action } from '../kernel/action.js';
import type { ReadContext } from '../kernel/change.js';
import { id } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { BANK_AUTHORS, insertBankDraft, loadBankDraft, type NewDraft, selectBankDrafts } from './draft.js';
import { withLatestIncludes } from './editions.js';
import { draftStarted, findFreeBankId, nextVersionDraft } from './start.js';

async function findPolicyOn(db: Db, bankId: string): Promise<Bank | undefined> {
  const rows = await selectLatestBanks(db).orderBy('number').execute();
  return policyOn(await Promise.all(rows.map(({ digest }) => publishedBank(db, digest))), bankId);
}

/** The id that the first policy on a bank gets: that of a draft which has begun it, or else a new one. */
export async function findPolicyId(reader: ReadContext, base: Pick<Bank, 'id'>): Promise<string> {
  const { db } = reader;
  const versions = db.selectFrom('banks').select('digest').where('id', '=', base.id);
  for (const draft of await selectBankDrafts(db).where('base_digest', 'in', versions).orderBy('created_at').execute()) {
    const { files } = await loadBankDraft(db, draft.id);
    if ((await offThread(reader, 'baseNamedIn', files)) === base.id) return draft.bank_id;
  }
  return findFreeBankId(db, `our ${base.id}`);
}

const findOpenDraft = (db: Db, bankId: string) =>
  selectBankDrafts(db).where('bank_id', '=', bankId).orderBy('saved_at', 'desc').executeTakeFirst();

/** The id of the bank that holds our changes to this one, and whether any version of it is published. */
async function findHome(reader: ReadContext, bank: Bank): Promise<{ bankId: string; isPublished: boolean }> {
  const { db } = reader;
  const home = (await isShippedBank(db, bank.id)) ? await findPolicyOn(db, bank.id) : bank;
  return { bankId: home?.id ?? (await findPolicyId(reader, bank)), isPublished: home !== undefined };
}

export const openBankDraft = action({
  name: 'bank_draft.open',
  summary:
    'Gives the draft in which a bank is changed, and starts it if there is none. For a shipped bank, that is your policy on it.',
  who: BANK_AUTHORS,
  input: { bank_id: id('a bank') },
  output: draftStarted,
  async prepare(reader, { bank_id }): Promise<NewDraft> {
    const bank = await latestBank(reader.db, bank_id, 'bank_id');
    const { bankId, isPublished } = await findHome(reader, bank);
    if (!isPublished) return { bankId, title: bank.title, files: blankPolicy(bank, bankId), baseDigest: bank.digest };
    const draft = await nextVersionDraft(reader.db, bankId);
    return { ...draft, files: await withLatestIncludes(reader, draft.files) };
  },
  async run(change, _input, draft) {
    const open = await findOpenDraft(change.db, draft.bankId);
    return { id: open?.id ?? (await insertBankDraft(change, draft)) };
  },
});

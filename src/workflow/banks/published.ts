import type { Bank } from '../../bank/bank.js';
import { buildBank } from '../../bank/build-bank.js';
import { deepFreeze } from '../../bank/deep-freeze.js';
import type { StoredBank } from '../../bank/stored-bank.js';
import { storedFolder, toStoredBank } from '../../bank/stored-bank.js';
import { InputError, isError } from '../../base/diagnostic.js';
import { quote } from '../../base/words.js';
import { planOf } from '../../scoring/plan.js';
import { shareThread } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import { SYSTEM } from '../kernel/actor.js';
import type { Change } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import { invalid, notFound } from '../kernel/refusal.js';
import { titleForStaff } from './policies.js';

/** Begins the id of a bank that was derived from a vendor's own questionnaire. */
export const DERIVED_PREFIX = 'imported-';

/** Built banks, by digest. A digest identifies a bank's content, so this cache cannot go stale. */
const bankCache = new Map<string, Bank>();

export function fromStoredBank({ digest, banks }: StoredBank): Bank {
  const known = bankCache.get(digest);
  if (known) return known;
  const { bank, diagnostics } = buildBank(storedFolder(banks));
  if (!bank) throw new InputError(diagnostics.filter(isError));
  if (bank.digest !== digest) throw new Error(`The stored source of the bank ${digest} has been altered`);
  bankCache.set(digest, bank);
  return bank;
}

/** Does a step at a time, for a bank that another thread has built, what its first use would do at once. */
export async function prepareBank(bank: Bank): Promise<Bank> {
  await shareThread();
  deepFreeze(bank);
  await shareThread();
  planOf(bank);
  await shareThread();
  return bank;
}

async function keepBank(bank: Bank): Promise<void> {
  await prepareBank(bank);
  if (!bankCache.has(bank.digest)) bankCache.set(bank.digest, bank);
}

/** `fromStoredBank` for the main thread, which building a large bank would hold for seconds. */
export async function loadStoredBank(stored: StoredBank): Promise<Bank> {
  if (!bankCache.has(stored.digest)) {
    const built = await offThread({ actor: SYSTEM }, 'buildStoredBank', stored);
    await keepBank(built);
  }
  return fromStoredBank(stored);
}

export async function publishedBank(db: Db, digest: string | null): Promise<Bank> {
  const known = digest === null ? undefined : bankCache.get(digest);
  if (known) return known;
  const row = await db.selectFrom('banks').select(['digest', 'source']).where('digest', '=', digest).executeTakeFirst();
  return row ? loadStoredBank({ digest: row.digest, banks: fromJson(row.source) }) : notFound('bank');
}

/** Building a bank takes long enough to be felt, so a server builds those that are likely to be read before it listens. */
export async function buildBanksInUse(db: Db): Promise<void> {
  const published = db.selectFrom('banks').where('derived', '=', 0);
  const latest = published.select(({ fn }) => fn.max<number>('number').as('number')).groupBy('id');
  const used = db.selectFrom('assessments').select('bank_digest').distinct();
  const wanted = published.where((row) => row.or([row('number', 'in', latest), row('digest', 'in', used)]));
  for (const { digest, source } of await wanted.select(['digest', 'source']).execute()) {
    try {
      fromStoredBank({ digest, banks: fromJson(source) });
    } catch {
      // A damaged one must not stop the start. Whatever needs it will report the fault.
    }
  }
}

/** The version of a bank that was published last. `field` is the input that named it. */
export async function latestBank(db: Db, id: string, field = 'bank'): Promise<Bank> {
  const versions = db.selectFrom('banks').select('digest').where('id', '=', id).orderBy('number', 'desc');
  const latest = await versions.where('derived', '=', 0).limit(1).executeTakeFirst();
  return latest ? publishedBank(db, latest.digest) : invalid(field, `No bank called ${quote(id)} is published.`);
}

export async function storeBank(change: Change, bank: Bank, isDerived = false): Promise<void> {
  const { db, now, actor } = change;
  const { digest, id, version, title, respondent, purpose } = bank;
  const { last } = await db
    .selectFrom('banks')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  await db
    .insertInto('banks')
    .values({
      digest,
      id,
      version,
      title,
      staff_title: bank.base && titleForStaff(bank),
      respondent,
      purpose,
      source: toJson(toStoredBank(bank).banks),
      number: (last ?? 0) + 1,
      published_at: now,
      published_by: actor.personId,
      derived: isDerived ? 1 : 0,
    })
    .execute();
  await change.record(isDerived ? 'bank.derived' : 'bank.published', {}, { digest });
  await keepBank(bank);
}

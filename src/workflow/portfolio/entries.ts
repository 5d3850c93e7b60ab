// Counting thousands of rows for every page would take longer the more there are. So each process keeps the members
// in memory, and before every use reads again those of the vendors that the audit log has named since. No change is
// made without an entry there, on this server or another, so what is given is never stale.

import { setImmediate } from 'node:timers/promises';
import { auditHead } from '../../store/audit-chain.js';
import { type Db, oneAtATime, type Store } from '../../store/store.js';
import type { ReadContext } from '../kernel/change.js';
import { loadEntries, type PortfolioEntry, sharing } from './entry.js';

const VENDORS_A_BATCH = 200;
/** Up to this many members are put in place one by one, which is quicker than sorting all. */
const FEW = 100;

const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
const byName = (a: PortfolioEntry, b: PortfolioEntry): number =>
  byText(a.names, b.names) || byText(a.bank.id, b.bank.id);

async function vendorsChanged(db: Db, since: number | undefined): Promise<string[]> {
  if (since === undefined) return (await db.selectFrom('vendors').select('id').execute()).map(({ id }) => id);
  const entries = db.selectFrom('audit').select('vendor_id').where('number', '>', since);
  // By far the commonest entry, and a draft moves no result.
  const rows = await entries.where('event', '!=', 'answers.saved').execute();
  return [...new Set(rows.flatMap(({ vendor_id }) => vendor_id ?? []))];
}

/** Where a member is, or belongs, in a list that is in order. */
function placeOf(entries: readonly PortfolioEntry[], entry: PortfolioEntry): number {
  let low = 0;
  let high = entries.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byName(entries[middle] as PortfolioEntry, entry) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A new list, since a request may still be using the old one. */
function replaced(
  entries: readonly PortfolioEntry[],
  gone: readonly PortfolioEntry[],
  added: readonly PortfolioEntry[],
): PortfolioEntry[] {
  if (gone.length + added.length > FEW) {
    const stale = new Set(gone);
    return entries
      .filter((entry) => !stale.has(entry))
      .concat(added)
      .sort(byName);
  }
  const next = entries.slice();
  for (const entry of gone) next.splice(next.indexOf(entry), 1);
  for (const entry of added) next.splice(placeOf(next, entry), 0, entry);
  return next;
}

function keeperOf({ db }: Store): () => Promise<readonly PortfolioEntry[]> {
  const inTurn = oneAtATime();
  const share = sharing();
  const byVendor = new Map<string, PortfolioEntry[]>();
  let entries: readonly PortfolioEntry[] = [];
  let seen: number | undefined;

  async function renew(vendorIds: readonly string[]): Promise<void> {
    const added: PortfolioEntry[] = [];
    for (let start = 0; start < vendorIds.length; start += VENDORS_A_BATCH) {
      // SQLite answers at once, and so would never let another request in.
      if (start > 0) await setImmediate();
      added.push(...(await loadEntries(db, vendorIds.slice(start, start + VENDORS_A_BATCH), share)));
    }
    const gone = vendorIds.flatMap((id) => byVendor.get(id) ?? []);
    entries = replaced(entries, gone, added);
    for (const id of vendorIds) byVendor.delete(id);
    for (const entry of added) {
      if (!byVendor.get(entry.vendor.id)?.push(entry)) byVendor.set(entry.vendor.id, [entry]);
    }
  }

  return () =>
    inTurn(async () => {
      // Read first, so that a change made during the rest is read again next time.
      const { number: head } = await auditHead(db);
      const changed = head === seen ? [] : await vendorsChanged(db, seen);
      if (changed.length > 0) await renew(changed);
      seen = head;
      return entries;
    });
}

const keepers = new WeakMap<Store, ReturnType<typeof keeperOf>>();

/** Every member, by vendor, service and bank. */
export function portfolioEntries({ workspace: { store } }: ReadContext): Promise<readonly PortfolioEntry[]> {
  const keeper = keepers.get(store) ?? keeperOf(store);
  keepers.set(store, keeper);
  return keeper();
}

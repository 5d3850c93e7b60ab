// Loading the portfolio takes over a second at 10,000 assessments, so each server keeps it in memory. Before every use
// it reloads the vendors that the audit log has named since. No change is made without an entry there, on this server
// or another, so what it gives is never stale.
import { familyOf } from '../../bank/bank.js';
import { auditHead } from '../../store/audit-chain.js';
import { type Db, oneAtATime, type Store } from '../../store/store.js';
import type { ReadContext } from '../kernel/change.js';
import { loadEntries, type PortfolioEntry } from './entry.js';

const VENDORS_A_BATCH = 100;

const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
const byName = (a: PortfolioEntry, b: PortfolioEntry): number =>
  byText(a.names, b.names) || byText(familyOf(a.bank), familyOf(b.bank));

async function vendorsChanged(db: Db, since: number | undefined): Promise<string[]> {
  if (since === undefined) return (await db.selectFrom('vendors').select('id').execute()).map(({ id }) => id);
  const entries = db.selectFrom('audit').select('vendor_id').where('number', '>', since);
  // Saves of a draft are by far the commonest entries, and they move no result.
  const rows = await entries.where('event', '!=', 'answers.saved').execute();
  return [...new Set(rows.flatMap(({ vendor_id }) => vendor_id ?? []))];
}

/** A new list with the entries of these vendors loaded again. A request may still be using the old list. */
async function reload(
  db: Db,
  entries: readonly PortfolioEntry[],
  vendorIds: readonly string[],
): Promise<PortfolioEntry[]> {
  const changed = new Set(vendorIds);
  const reloaded = entries.filter(({ listed }) => !changed.has(listed.vendor.id));
  for (let start = 0; start < vendorIds.length; start += VENDORS_A_BATCH) {
    reloaded.push(...(await loadEntries(db, vendorIds.slice(start, start + VENDORS_A_BATCH))));
  }
  return reloaded.sort(byName);
}

function createCache({ db }: Store): () => Promise<readonly PortfolioEntry[]> {
  const inTurn = oneAtATime();
  let entries: readonly PortfolioEntry[] = [];
  let lastSeen: number | undefined;
  return () =>
    inTurn(async () => {
      // The head is read first, so that a change made during the reload is loaded again next time.
      const { number: head } = await auditHead(db);
      const changed = head === lastSeen ? [] : await vendorsChanged(db, lastSeen);
      if (changed.length > 0) entries = await reload(db, entries, changed);
      lastSeen = head;
      return entries;
    });
}

const caches = new WeakMap<Store, ReturnType<typeof createCache>>();

/** Every entry, in order of vendor, service and bank. */
export function portfolioEntries({ workspace: { store } }: ReadContext): Promise<readonly PortfolioEntry[]> {
  const cache = caches.get(store) ?? createCache(store);
  caches.set(store, cache);
  return cache();
}

// Counting thousands of rows for every page would take longer the more there are. So each process keeps the members
// in memory, and before every use reads again those of the vendors that the audit log has named since. No change is
// made without an entry there, on this server or another, so what is given is never stale.

import { setImmediate } from 'node:timers/promises';
import { auditHead } from '../../store/audit-chain.js';
import { type Db, oneAtATime, type Store } from '../../store/store.js';
import type { Look } from '../change.js';
import { type Member, membersOf } from './member.js';

const VENDORS_A_BATCH = 200;

const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
const byName = (a: Member, b: Member): number => byText(a.names, b.names) || byText(a.bank.id, b.bank.id);

async function vendorsChanged(db: Db, since: number | undefined): Promise<string[]> {
  if (since === undefined) return (await db.selectFrom('vendors').select('id').execute()).map(({ id }) => id);
  const entries = db.selectFrom('audit').select('vendor_id').where('number', '>', since);
  // By far the commonest entry, and a draft moves no result.
  const rows = await entries.where('event', '!=', 'answers.saved').execute();
  return [...new Set(rows.flatMap(({ vendor_id }) => vendor_id ?? []))];
}

function keeperOf({ db }: Store): () => Promise<readonly Member[]> {
  const inTurn = oneAtATime();
  let members: readonly Member[] = [];
  let seen: number | undefined;

  return () =>
    inTurn(async () => {
      // Read first, so that a change made during the rest is read again next time.
      const { number: head } = await auditHead(db);
      const changed = head === seen ? [] : await vendorsChanged(db, seen);
      if (changed.length > 0) {
        const stale = new Set(changed);
        const next = members.filter(({ listed }) => !stale.has(listed.vendor.id));
        for (let start = 0; start < changed.length; start += VENDORS_A_BATCH) {
          // SQLite answers at once, and so would never let another request in.
          if (start > 0) await setImmediate();
          for (const member of await membersOf(db, changed.slice(start, start + VENDORS_A_BATCH))) next.push(member);
        }
        members = next.sort(byName);
      }
      seen = head;
      return members;
    });
}

const keepers = new WeakMap<Store, ReturnType<typeof keeperOf>>();

/** Every member, by vendor, service and bank. */
export function currentMembers({ workspace: { store } }: Look): Promise<readonly Member[]> {
  const keeper = keepers.get(store) ?? keeperOf(store);
  keepers.set(store, keeper);
  return keeper();
}

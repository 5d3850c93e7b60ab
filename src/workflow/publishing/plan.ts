// Works out all that publishing a draft would do. The preview shows a plan, and publishing stores one.
import { type Bank, lineageOf, sourcesIn } from '../../bank/bank.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import { digestOf } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import { isShippedBank, selectLatestBanks } from '../banks/list.js';
import { publishedBank } from '../banks/published.js';
import { loadIncludableBanks, remembered } from '../drafts/check.js';
import { type BankDraft, loadBinaries } from '../drafts/draft.js';
import { directlyIncluded } from '../drafts/editions.js';
import { loadPublishedFolder } from '../drafts/folder.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import { offeredBanks, type Tier, tierSettings } from '../sending/tiers.js';
import type { NewVersion, PublishedVersions, VersionChoice } from './version-work.js';

/** A bank that goes on including an earlier version. Without errors, it is shipped or includes that through another. */
export interface LeftBehind {
  readonly bank: Bank;
  readonly errors: readonly Diagnostic[];
}

export interface Plan {
  readonly own: NewVersion;
  readonly published: PublishedVersions;
  /** New versions of the banks that include it, each after those that it includes. */
  readonly includers: readonly NewVersion[];
  readonly leftBehind: readonly LeftBehind[];
}

/** Changes whenever anything does that a plan rests on. */
export async function loadPlanKey(db: Db, { id, revision }: Pick<BankDraft, 'id' | 'revision'>): Promise<string> {
  const banks = await selectLatestBanks(db).orderBy('id').execute();
  return digestOf([id, revision, banks.map(({ digest }) => digest), await tierSettings.read(db)]);
}

const MOST_COMPARED = 5;

async function loadPublishedVersions(db: Db, bankId: string): Promise<PublishedVersions> {
  const versions = db
    .selectFrom('banks')
    .select(['version', 'digest'])
    .where('id', '=', bankId)
    .where('derived', '=', 0);
  const rows = await versions.orderBy('number', 'desc').execute();
  const latest = rows[0] && (await publishedBank(db, rows[0].digest));
  // The latest few are enough to catch an id that was dropped and then given to something else.
  const older = rows.filter(({ version }) => latest?.replaces.includes(version)).slice(0, MOST_COMPARED);
  const replaced = await Promise.all(older.map(({ digest }) => publishedBank(db, digest)));
  return { latest, replaced, taken: rows.map(({ version }) => version) };
}

async function planIncluders(reader: ReadContext, own: NewVersion) {
  const { db } = reader;
  const includes = (outer: Bank) => outer.id !== own.bank.id && sourcesIn(outer).some(({ id }) => id === own.bank.id);
  const innermostFirst = (await offeredBanks(db))
    .filter(includes)
    .sort((a, b) => sourcesIn(a).length - sourcesIn(b).length);
  const includers: NewVersion[] = [];
  const leftBehind: LeftBehind[] = [];
  for (const latest of innermostFirst) {
    const newer = [own, ...includers].map(({ bank }) => bank);
    const isReached = directlyIncluded(latest).some(({ id }) => newer.some((bank) => bank.id === id));
    if (!isReached || (await isShippedBank(db, latest.id))) {
      leftBehind.push({ bank: latest, errors: [] });
      continue;
    }
    // It may lag by several versions, and the admin has vouched only for the step from the last.
    const lagging = sourcesIn(latest).find(({ id }) => id === own.bank.id);
    const isSame = own.bank.replaces.includes(lagging?.version ?? '');
    const published = { ...(await loadPublishedVersions(db, latest.id)), latest };
    const next = await offThread(
      reader,
      'includerVersionOf',
      await loadPublishedFolder(db, latest),
      published,
      newer,
      isSame,
    );
    if ('errors' in next) leftBehind.push({ bank: latest, errors: next.errors });
    else includers.push(next);
  }
  return { includers, leftBehind };
}

const plans = remembered<Plan>(4);

/** The draft must have no errors. */
export function planPublishing(
  reader: ReadContext,
  draft: BankDraft,
  key: string,
  choice: VersionChoice = {},
): Promise<Plan> {
  const { db } = reader;
  return plans([key, choice], async () => {
    const folder = { files: draft.files, binaries: await loadBinaries(db, draft.id) };
    const published = await loadPublishedVersions(db, draft.bank_id);
    const own = await offThread(
      reader,
      'newVersionOf',
      folder,
      await loadIncludableBanks(db, draft.files),
      published,
      choice,
    );
    return { own, published, ...(await planIncluders(reader, own)) };
  });
}

/** The tiers as they would be, if each of `banks` took over from those that it stands in for. */
export function tiersWith(tiers: readonly Tier[], banks: readonly Bank[], copiedId?: string): Tier[] {
  const standsIn = (bank: Bank, index: number, id: string) =>
    bank.respondent === 'vendor' &&
    (lineageOf(bank).some((each) => each.id === id) || (index === 0 && id === copiedId));
  return tiers.map((tier) => {
    const { bank: id } = tier;
    if (id === null || banks.some((bank) => bank.id === id)) return tier;
    return { ...tier, bank: banks.find((bank, index) => standsIn(bank, index, id))?.id ?? id };
  });
}

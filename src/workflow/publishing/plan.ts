// Works out all that publishing a draft would do. The preview shows a plan, and publishing stores one.
import { type Bank, lineageOf, sourcesIn } from '../../bank/bank.js';
import type { PolicyName } from '../../bank/edit/policy-files.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import { digestOf } from '../../input/digest.js';
import type { Db } from '../../store/store.js';
import { isShippedBank, selectLatestBanks } from '../banks/list.js';
import { offeredBanks, type Tier, tierSettings } from '../banks/offered.js';
import { policyOn } from '../banks/policies.js';
import { publishedBank } from '../banks/published.js';
import { loadIncludableBanks, remembered } from '../drafts/check.js';
import { type BankDraft, loadBinaries } from '../drafts/draft.js';
import { directlyIncluded } from '../drafts/editions.js';
import { loadPublishedFolder } from '../drafts/folder.js';
import type { ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';
import { firstPolicyOn, policiesMissingFrom } from './spread-policy.js';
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

async function planIncluders(reader: ReadContext, own: NewVersion, isFirstVersion: boolean) {
  const { db } = reader;
  const offered = await offeredBanks(db);
  const holds = (outer: Bank) => sourcesIn(outer).some(({ id }) => id === own.bank.id);
  const innermostFirst = offered
    .filter((outer) => outer.id !== own.bank.id && (holds(outer) || policiesMissingFrom(outer, [own.bank]).length > 0))
    .sort((a, b) => sourcesIn(a).length - sourcesIn(b).length);
  const includers: NewVersion[] = [];
  const leftBehind: LeftBehind[] = [];
  for (const latest of innermostFirst) {
    const newer = [own, ...includers].map(({ bank }) => bank);
    const isShipped = await isShippedBank(db, latest.id);
    // A bank of ours that has since gone back to the base has chosen to do without the policy.
    const missing = isShipped || latest.base || isFirstVersion ? policiesMissingFrom(latest, newer) : [];
    if (!holds(latest) && (missing.length === 0 || (isShipped && policyOn(offered, latest.id)))) continue;
    const isReached = directlyIncluded(latest).some(({ id }) => newer.some((bank) => bank.id === id));
    if (missing.length === 0 && (!isReached || isShipped)) {
      leftBehind.push({ bank: latest, errors: [] });
      continue;
    }
    const next = isShipped
      ? await firstPolicyOn(reader, latest, newer)
      : await planIncluder(reader, latest, newer, missing);
    if ('errors' in next) leftBehind.push({ bank: latest, errors: next.errors });
    else if (sourcesIn(next.bank).some(({ id }) => id === own.bank.id)) includers.push(next);
    else leftBehind.push({ bank: latest, errors: [] });
  }
  return { includers, leftBehind };
}

/** The first of `newer` is the draft's own bank. */
async function planIncluder(reader: ReadContext, latest: Bank, newer: readonly Bank[], missing: readonly PolicyName[]) {
  const { db } = reader;
  const [own] = newer;
  // It may lag by several versions, and the admin has vouched only for the step from the last.
  const lagging = sourcesIn(latest).find(({ id }) => id === own?.id);
  const isSame = !lagging || (own?.replaces.includes(lagging.version) ?? false);
  const published = { ...(await loadPublishedVersions(db, latest.id)), latest };
  const { files, binaries } = await loadPublishedFolder(db, latest);
  // A policy that comes in with another, or with the new version of this bank's base, is not named again.
  const brought = newer
    .filter(({ id }) => id === latest.base?.id || missing.some((each) => each.id === id))
    .flatMap((bank) => sourcesIn(bank).slice(1));
  const outermost = missing.filter(({ id }) => !brought.some((each) => each.id === id));
  const folder = { files: await offThread(reader, 'withPolicies', files, outermost), binaries };
  return offThread(reader, 'includerVersionOf', folder, published, newer, isSame);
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
    return { own, published, ...(await planIncluders(reader, own, !published.latest)) };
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

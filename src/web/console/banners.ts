import { count, listFirstFew } from '../../base/words.js';
import { HOW_TO_UNLOCK } from '../../store/stored-secrets.js';
import { listOutdatedBanks } from '../../workflow/drafts/editions.js';
import { listReadyDrafts } from '../../workflow/drafts/list.js';
import { readContextFor } from '../../workflow/kernel/change.js';
import { currentOutage, listMail, recentFailures } from '../../workflow/mail/list.js';
import { listLockedSecrets } from '../../workflow/staff/locked-secrets.js';
import type { Visit } from '../route.js';
import type { Frame } from '../views/render.js';

type Banners = NonNullable<Frame['banners']>;

async function mailBanners({ workspace, actor, can }: Visit): Promise<Banners> {
  if (!workspace.mailServer) {
    return [{ text: 'No mail server is set up, so no mail goes out. Copy links and send them yourself.' }];
  }
  const see = (state: string) => (can(listMail) ? { href: `/mail?state=${state}`, linkText: 'See the mail' } : {});
  const outage = await currentOutage(workspace.store.db);
  if (outage) return [{ text: `${outage} Mail waits, and goes by itself once that is mended.`, ...see('queued') }];
  const failures = can(listMail) ? await recentFailures(readContextFor(workspace, actor)) : 0;
  return failures > 0 ? [{ text: `${count(failures, 'mail')} could not be delivered.`, ...see('failed') }] : [];
}

async function secretBanners({ workspace, actor, can }: Visit): Promise<Banners> {
  if (!can(listLockedSecrets)) return [];
  const { locked } = await listLockedSecrets.perform(workspace, actor, {});
  if (locked.length === 0) return [];
  const which = listFirstFew(locked.map(({ description }) => description));
  return [{ text: `This server's secret key does not open these secrets: ${which}. ${HOW_TO_UNLOCK}` }];
}

async function bankBanners({ workspace, actor, can, request }: Visit): Promise<Banners> {
  // The pages of banks say all this themselves.
  if (!can(listOutdatedBanks) || request.url.startsWith('/banks')) return [];
  const ready = can(listReadyDrafts) ? await listReadyDrafts.perform(workspace, actor, {}) : [];
  const policies = (await listOutdatedBanks.perform(workspace, actor, {})).items.filter(({ is_policy }) => is_policy);
  return [
    ...ready.map(({ id, title }) => ({
      text: `A draft of “${title}” is ready to be published.`,
      href: `/banks/drafts/${id}/publish`,
      linkText: 'See what changed',
    })),
    ...policies.map(({ title }) => ({
      text: `“${title}” rests on a bank that has a new edition.`,
      href: '/banks',
      linkText: 'Follow it',
    })),
  ];
}

/** What staff are told on every page, for as long as it holds. */
export async function bannersFor(visit: Visit): Promise<Banners> {
  return [...(await secretBanners(visit)), ...(await mailBanners(visit)), ...(await bankBanners(visit))];
}

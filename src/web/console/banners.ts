import { count } from '../../base/words.js';
import { readContextFor } from '../../workflow/kernel/change.js';
import { currentOutage, listMail, recentFailures } from '../../workflow/mail/list.js';
import type { Visit } from '../route.js';
import type { Frame } from '../views/render.js';

/** What staff are told on every page, for as long as it holds. */
export async function bannersFor({ workspace, actor, can }: Visit): Promise<Frame['banners']> {
  if (!workspace.mailServer) {
    return [{ text: 'No mail server is set up, so no mail goes out. Copy links and send them yourself.' }];
  }
  const see = (state: string) => (can(listMail) ? { href: `/mail?state=${state}`, linkText: 'See the mail' } : {});
  const outage = await currentOutage(workspace.store.db);
  if (outage) return [{ text: `${outage} Mail waits, and goes by itself once that is mended.`, ...see('queued') }];
  const failures = can(listMail) ? await recentFailures(readContextFor(workspace, actor)) : 0;
  return failures > 0 ? [{ text: `${count(failures, 'mail')} could not be delivered.`, ...see('failed') }] : [];
}

import type { Logger } from 'pino';
import type { MailServer } from '../mail/smtp.js';
import { cipherFor } from '../store/cipher.js';
import { openStore, type StorePlace, spoolFolderOf } from '../store/open-store.js';
import { findLockedSecrets, HOW_TO_UNLOCK } from '../store/stored-secrets.js';
import type { Timestamp } from '../store/values.js';
import { publishShippedBanks } from '../workflow/banks/publish-shipped.js';
import { buildBanksInUse } from '../workflow/banks/published.js';
import { publishShippedAdvisories } from '../workflow/incidents/save-advisory.js';
import { JOBS } from '../workflow/jobs.js';
import { SYSTEM } from '../workflow/kernel/actor.js';
import type { Job, Workspace } from '../workflow/kernel/workspace.js';
import { rebuildStaleProjections } from '../workflow/projections/rebuild.js';
import { upgradeStoredResults } from '../workflow/results/upgrade.js';
import { upgradeEarlierImports } from '../workflow/scoring/earlier-imports.js';
import { createBackground } from './background.js';
import { listen } from './listen.js';
import { createServer } from './server.js';
import { compileTemplates } from './views/render.js';

export interface ServerOptions extends StorePlace {
  readonly host: string;
  readonly port: number;
  /** By default, the address that it listens on. */
  readonly baseUrl?: string;
  readonly trustProxy?: string;
  readonly mailServer?: MailServer;
  readonly env: Workspace['env'];
  readonly log: Logger;
  readonly now?: () => Timestamp;
}

export interface RunningServer {
  readonly workspace: Workspace;
  /** Where it listens. */
  readonly url: string;
  /** Runs every job, and then sends the mail that is due. */
  tick(): Promise<void>;
  /** From now on, does that by itself. */
  startTimers(): void;
  /** Finishes what is in hand first. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, mailServer, env, log, baseUrl = '', now = () => new Date().toISOString() } = options;
  const store = await openStore(options);
  const workspace = {
    store,
    cipher: cipherFor(options),
    spoolFolder: spoolFolderOf(options),
    log,
    env,
    mailServer,
    now,
    baseUrl,
    startDay: (): Promise<void> => background.startDay(),
    onMail: (): Promise<void> => background.sendMail(),
    wake: (job: Job): void => background.wake(job),
  };
  const background = createBackground(workspace, JOBS);
  try {
    const locked = await findLockedSecrets(store.db, workspace.cipher);
    if (locked.length > 0) {
      const kinds = [...new Set(locked.map(({ kind }) => kind))];
      log.warn({ kinds }, `This server's secret key does not open some stored secrets. ${HOW_TO_UNLOCK}`);
    }
    await upgradeStoredResults(workspace);
    await rebuildStaleProjections(workspace);
    await upgradeEarlierImports(workspace);
    await publishShippedBanks.perform(workspace, SYSTEM, {});
    await publishShippedAdvisories.perform(workspace, SYSTEM, {});
    await buildBanksInUse(store.db);
    compileTemplates();
    const { url, stop } = await listen(await createServer(workspace, options.trustProxy), host, port);
    workspace.baseUrl ||= url;
    return {
      workspace,
      url,
      tick: background.tick,
      startTimers: background.startTimers,
      async close() {
        await Promise.all([stop(), background.stop()]);
        await store.close();
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}

import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { deliverMail, type MailServer } from '../mail/deliver.js';
import { openStore, type StorePlace } from '../store/open-store.js';
import { oneAtATime } from '../store/store.js';
import type { Moment } from '../store/values.js';
import { SYSTEM } from '../workflow/actor.js';
import { publishShippedBanks } from '../workflow/banks/publish-shipped.js';
import { JOBS } from '../workflow/jobs.js';
import type { Workspace } from '../workflow/workspace.js';
import { createServer } from './server.js';

export interface ServerOptions extends StorePlace {
  readonly host: string;
  readonly port: number;
  /** By default, the address that it listens on. */
  readonly baseUrl?: string;
  readonly trustProxy?: string;
  readonly mailServer?: MailServer;
  readonly env: Workspace['env'];
  readonly log: Logger;
  readonly now?: () => Moment;
}

export interface RunningServer {
  readonly workspace: Workspace;
  /** Where it listens. */
  readonly url: string;
  /** Runs every job, and then sends the mail that is due. */
  tick(): Promise<void>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, mailServer, env, log, now = () => new Date().toISOString() } = options;
  const store = await openStore(options);
  const inTurn = oneAtATime();
  const sendMail = () =>
    inTurn(async () => mailServer && deliverMail(workspace, mailServer)).catch((err) =>
      log.error({ err }, 'mail failed'),
    );
  const workspace = { store, log, env, mailServer, now, onMail: sendMail, baseUrl: options.baseUrl ?? '' };
  await publishShippedBanks.perform(workspace, SYSTEM, {});

  const app = await createServer(workspace, options.trustProxy);
  await app.listen({ host, port });
  const url = `http://${host}:${(app.server.address() as AddressInfo).port}`;
  workspace.baseUrl ||= url;
  return {
    workspace,
    url,
    async tick() {
      for (const job of JOBS) await job.run(workspace);
      await sendMail();
    },
    async close() {
      await app.close();
      await inTurn(() => store.close());
    },
  };
}

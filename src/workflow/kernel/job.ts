import type { Workspace } from './workspace.js';

/** Work that every server does by itself, from time to time. Two servers may run one job at once. */
export interface Job {
  readonly name: string;
  /** What it does follows from the date, so it also runs before the first request of each day is answered. */
  readonly startsDay?: true;
  readonly run: (workspace: Workspace) => Promise<unknown>;
}

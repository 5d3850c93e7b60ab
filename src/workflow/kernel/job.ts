import type { Workspace } from './workspace.js';

/** Work that every server does by itself, from time to time. Two servers may run one job at once. */
export interface Job {
  readonly name: string;
  readonly run: (workspace: Workspace) => Promise<unknown>;
}

// A replay is kept in the memory of each server that is asked for it, and never stored. Before each use it is compared
// with the banks and with `service_changes`, which the database keeps, so servers need not tell one another anything.

import { setTimeout as delay } from 'node:timers/promises';
import type { Bank } from '../../bank/bank.js';
import type { QuickOutcome } from '../../scoring/quick-outcome.js';
import type { Store } from '../../store/store.js';
import { newId } from '../../store/values.js';
import { publishedBank } from '../banks/published.js';
import { type Comparison, loadComparisons } from './comparisons.js';
import type { Wanted } from './kept-assessments.js';
import { type Listed, listScoredWith, loadLastChange, loadStoredInputs } from './past-assessments.js';
import type { ByVersion } from './rater.js';
import { type Recipe, recipeOf } from './recipes.js';
import { IDLE_MILLISECONDS, type ReplayThread, sharesOfThreads } from './threads.js';

/** How long a request waits for a replay before it answers with the progress, in milliseconds. */
export const PATIENCE = 300;

/** Between two tasks, the replays of other drafts get their turn, and one that is no longer wanted ends. */
const ASSESSMENTS_A_TASK = 500;

export interface Replayed extends Listed {
  readonly outcomes: ByVersion<QuickOutcome>;
}

/** One state of a draft, tried on every assessment that it bears on. */
export class Replay {
  /** Complete, and as of `lastChange`. */
  assessments: readonly Replayed[] = [];
  lastChange = -1;
  progress = { done: 0, total: 0 };
  isCancelled = false;
  /** The next edit's replay takes this over, and lists the assessments again only if one has changed. */
  listing: { readonly key: string; readonly listed: readonly Listed[] } | undefined;
  #working: Promise<void> | undefined;

  constructor(
    readonly store: Store,
    readonly workspaceKey: string,
    readonly comparisons: ReadonlyMap<string, Comparison>,
  ) {}

  /** Brings it up to the database as that is now, unless this is under way. It goes on if nobody waits. */
  catchUp(): Promise<void> {
    if (!this.#working) {
      this.#working = this.#update().finally(() => {
        this.#working = undefined;
      });
      // Whoever asks next starts again, and meets the fault if it lasts.
      this.#working.catch(() => undefined);
    }
    return this.#working;
  }

  async recipesFor({ bank_id, bank_digest }: Listed): Promise<ByVersion<Recipe>> {
    const own = recipeOf(await publishedBank(this.store.db, bank_digest));
    const { published, draft } = this.comparisons.get(bank_id) as Comparison;
    return { own, published, draft };
  }

  async #update(): Promise<void> {
    // This is read before the assessments, so that a change which comes while they are read is taken up next time.
    const lastChange = await loadLastChange(this.store.db);
    const bankIds = [...this.comparisons.keys()];
    const key = [lastChange, ...bankIds].join();
    if (this.listing?.key !== key) this.listing = { key, listed: await listScoredWith(this.store.scans, bankIds) };
    const { listed } = this.listing;
    const earlier = new Map(this.assessments.map((each) => [each.id, each]));
    const outcomes = new Map<string, Replayed['outcomes']>();
    const changed: Listed[] = [];
    for (const each of listed) {
      const known = earlier.get(each.id);
      if (known?.change === each.change) outcomes.set(each.id, known.outcomes);
      else changed.push(each);
    }
    this.progress = { done: outcomes.size, total: listed.length };
    const shares = sharesOfThreads(changed, listed.length);
    const ends = await Promise.allSettled(shares.map(([thread, share]) => this.#rateAll(thread, share, outcomes)));
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
    if (this.isCancelled) return;
    this.assessments = listed.flatMap((each) => {
      const found = outcomes.get(each.id);
      return found ? { ...each, outcomes: found } : [];
    });
    this.progress = { done: this.assessments.length, total: this.assessments.length };
    this.lastChange = lastChange;
  }

  async #rateAll(thread: ReplayThread, share: readonly Listed[], outcomes: Map<string, Replayed['outcomes']>) {
    for (const group of byVersion(share)) {
      const recipes = await this.recipesFor(group[0]);
      const rate = async (wanted: readonly Wanted[]) => {
        const rated = await thread('rateAssessments', this.workspaceKey, recipes, wanted);
        for (const [index, { id }] of wanted.entries()) if (rated[index]) outcomes.set(id, rated[index]);
        this.progress = { ...this.progress, done: outcomes.size };
      };
      for (let start = 0; start < group.length && !this.isCancelled; start += ASSESSMENTS_A_TASK) {
        const wanted = group.slice(start, start + ASSESSMENTS_A_TASK).map(({ id, change }) => ({ id, change }));
        await rate(wanted);
        const missing = wanted.flatMap(({ id }) => (outcomes.has(id) ? [] : id));
        for await (const inputs of loadStoredInputs(this.store.db, missing)) {
          await rate(wanted.flatMap((each) => (inputs.has(each.id) ? { ...each, inputs: inputs.get(each.id) } : [])));
        }
      }
    }
  }
}

/** Groups assessments by the version of the bank that they have. */
export function byVersion<Item extends Listed>(assessments: readonly Item[]): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const each of assessments) {
    const group = groups.get(each.bank_digest);
    if (group) group.push(each);
    else groups.set(each.bank_digest, [each]);
  }
  return [...groups.values()];
}

interface Current {
  readonly banks: string;
  readonly replay: Replay;
  readonly timer: NodeJS.Timeout;
}

const workspaces = new WeakMap<Store, { readonly key: string; readonly byDraft: Map<string, Current> }>();

/** Ends the replay of a draft, if there is one, and lets go of it. */
export function cancelReplay(store: Store, draftId: string): void {
  const byDraft = workspaces.get(store)?.byDraft;
  const current = byDraft?.get(draftId);
  if (!current) return;
  current.replay.isCancelled = true;
  clearTimeout(current.timer);
  byDraft?.delete(draftId);
}

/** The replay of a draft as it is now. One of an earlier state of it, or of other published banks, is cancelled. */
async function replayOf(store: Store, draftId: string, draft: Bank): Promise<Replay> {
  const comparisons = await loadComparisons(store.db, draft);
  const banks = [...comparisons].map(([id, each]) => [id, each.published.key, each.draft.key]).join();
  const workspace = workspaces.get(store) ?? { key: newId(), byDraft: new Map<string, Current>() };
  workspaces.set(store, workspace);
  const current = workspace.byDraft.get(draftId);
  if (current?.banks === banks) {
    current.timer.refresh();
    return current.replay;
  }
  cancelReplay(store, draftId);
  const replay = new Replay(store, workspace.key, comparisons);
  replay.listing = current?.replay.listing;
  const timer = setTimeout(() => cancelReplay(store, draftId), IDLE_MILLISECONDS).unref();
  workspace.byDraft.set(draftId, { banks, replay, timer });
  return replay;
}

/**
 * Starts or joins the replay of a draft, and waits for it. Once `patience` milliseconds have passed and there is some
 * progress to show, it stops waiting. A finished replay reflects every change before the call. One that a newer edit
 * has cancelled comes back unfinished.
 */
export async function awaitReplay(store: Store, draftId: string, draft: Bank, patience?: number) {
  const lastChange = await loadLastChange(store.db);
  const replay = await replayOf(store, draftId, draft);
  const isFinished = () => replay.lastChange >= lastChange;
  while (!isFinished() && !replay.isCancelled) {
    const limit = patience === undefined ? [] : [delay(patience, 'late', { ref: false })];
    if ((await Promise.race([replay.catchUp(), ...limit])) === 'late' && replay.progress.done > 0) break;
  }
  return { replay, isFinished: isFinished() };
}

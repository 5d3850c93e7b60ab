import { setTimeout } from 'node:timers/promises';

interface Work<Value> {
  readonly key: string;
  readonly promise: Promise<Value>;
  isOver: boolean;
}

const MOST_DRAFTS = 50;

/**
 * For slow work on a draft that cannot be stopped. One piece runs at a time for each draft, so edits that come meanwhile
 * cost nothing, and whoever asks next starts on the newest state. It gives nothing if `patience` runs out first.
 */
export function newestOnly<Value>() {
  const byDraft = new Map<string, Work<Value>>();

  function begin(draftId: string, key: string, promise: Promise<Value>): Work<Value> {
    const work = { key, promise, isOver: false };
    byDraft.delete(draftId);
    byDraft.set(draftId, work);
    for (const oldest of [...byDraft.keys()].slice(0, -MOST_DRAFTS)) byDraft.delete(oldest);
    promise.then(
      () => Object.assign(work, { isOver: true }),
      () => byDraft.delete(draftId),
    );
    return work;
  }

  return async (draftId: string, key: string, start: () => Promise<Value>, patience: number) => {
    const earlier = byDraft.get(draftId);
    const work = earlier && (earlier.key === key || !earlier.isOver) ? earlier : begin(draftId, key, start());
    const value = await Promise.race([work.promise, setTimeout(patience, undefined, { ref: false })]);
    return work.key === key ? value : undefined;
  };
}

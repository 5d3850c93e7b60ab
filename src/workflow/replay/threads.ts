import { ownThread } from '../kernel/off-thread.js';

/** After so long without use, a replay is forgotten, and a thread ends with all the answers that it kept. */
export const IDLE_MILLISECONDS = 15 * 60_000;

export const onReplayThread = ownThread(IDLE_MILLISECONDS);
const onSecondThread = ownThread(IDLE_MILLISECONDS);
export type ReplayThread = typeof onReplayThread;

/** One thread rates so many within a second, and a second thread would only take memory. */
const MOST_FOR_ONE_THREAD = 2500;

const isEven = (id: string): boolean => Buffer.from(id).reduce((sum, byte) => sum + byte, 0) % 2 === 0;

/** Divides some of `total` assessments between the threads. Each goes by its id, so it returns to the one that kept it. */
export function sharesOfThreads<Item extends { readonly id: string }>(some: readonly Item[], total: number) {
  const isSecond = ({ id }: Item) => total > MOST_FOR_ONE_THREAD && isEven(id);
  return [
    [onReplayThread, some.filter((each) => !isSecond(each))],
    [onSecondThread, some.filter(isSecond)],
  ] as const;
}

import { setImmediate } from 'node:timers/promises';

const SLICE_MILLISECONDS = 10;

/** When the work in hand got the thread. It is forgotten at each turn of the event loop. */
let sliceStart: number | undefined;

function startSlice(): void {
  sliceStart = performance.now();
  void setImmediate().then(() => {
    sliceStart = undefined;
  });
}

function isSliceOver(): boolean {
  if (sliceStart === undefined) startSlice();
  return performance.now() - (sliceStart ?? 0) >= SLICE_MILLISECONDS;
}

/**
 * Lets other requests in, if the work in hand has had the thread for a while. Awaiting a query does this by itself, so
 * only a long loop that reads nothing needs to call it.
 */
export async function shareThread(): Promise<void> {
  if (!isSliceOver()) return;
  await setImmediate();
  startSlice();
}

/** As `items.map`, for a list so long that other requests must be let in on the way. */
export async function mapInSlices<Item, Output>(
  items: Iterable<Item>,
  work: (item: Item) => Output,
): Promise<Output[]> {
  const outputs: Output[] = [];
  for (const item of items) {
    if (isSliceOver()) await shareThread();
    outputs.push(work(item));
  }
  return outputs;
}

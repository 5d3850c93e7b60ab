import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packaged } from '../../input/packaged.js';
import { InputError } from '../../language/diagnostic.js';
import type { JOBS } from './jobs.js';
import type { Reply } from './worker.js';

type Jobs = typeof JOBS;

let running: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function started(): Worker {
  // Flags of the main process, such as a loader or `--input-type`, may not suit a thread.
  const worker = new Worker(packaged('dist/report/thread/worker.js'), { execArgv: [] });
  const forget = () => {
    if (running === worker) running = undefined;
  };
  return worker.on('error', forget).on('exit', forget);
}

async function run(name: keyof Jobs, given: unknown[]): Promise<unknown> {
  running ??= started();
  const worker = running;
  worker.ref();
  try {
    worker.postMessage({ name, given });
    const [reply]: Reply[] = await once(worker, 'message');
    if (reply && 'refusal' in reply) throw new InputError(reply.refusal);
    return reply?.value;
  } finally {
    // An idle thread must not keep the process alive.
    worker.unref();
  }
}

/** Makes or verifies a PDF in another thread, one at a time, so that a server goes on answering meanwhile. */
export function offThread<Name extends keyof Jobs>(
  name: Name,
  ...given: Parameters<Jobs[Name]>
): ReturnType<Jobs[Name]> {
  const job = queue.then(() => run(name, given));
  queue = job.catch(() => undefined);
  return job as ReturnType<Jobs[Name]>;
}

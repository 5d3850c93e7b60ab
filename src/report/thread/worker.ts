import { parentPort } from 'node:worker_threads';
import { type Diagnostic, InputError } from '../../language/diagnostic.js';
import { JOBS } from './jobs.js';

export type Reply = { readonly value: unknown } | { readonly refusal: readonly Diagnostic[] };

// Any other error is a defect: it ends the thread, and reaches the caller as the thread's `error` event.
parentPort?.on('message', async ({ name, given }: { name: keyof typeof JOBS; given: unknown[] }) => {
  let reply: Reply;
  try {
    reply = { value: await Reflect.apply(JOBS[name], undefined, given) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reply = { refusal: error.diagnostics };
  }
  parentPort?.postMessage(reply);
});

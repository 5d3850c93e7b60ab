import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

const HANG_MILLISECONDS = 170_000;

let thread = null;

function startThread(main) {
  const { port1: port, port2 } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('command-thread.mjs', import.meta.url), {
    workerData: { main: pathToFileURL(main).href, port: port2, finished },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { worker, port, finished };
}

/** Gives the status and output that `spawnSync` would, without the time that a new process takes to load the product. */
export function runWarm(main, args, { cwd = process.cwd(), env = process.env }) {
  thread ??= startThread(main);
  const { worker, port, finished } = thread;
  const before = process.cwd();
  // Threads share the working folder. Nothing else sees the change, since this thread waits meanwhile.
  process.chdir(cwd);
  Atomics.store(finished, 0, 0);
  port.postMessage({ args: args.map(String), env: { ...env } });
  const outcome = Atomics.wait(finished, 0, 0, HANG_MILLISECONDS);
  process.chdir(before);
  if (outcome !== 'timed-out') return receiveMessageOnPort(port).message;
  thread = null;
  void worker.terminate();
  throw new Error(`This command did not end: vendorvet ${args.join(' ')}`);
}

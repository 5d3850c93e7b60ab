import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { type Diagnostic, InputError } from '../../base/diagnostic.js';
import { packaged } from '../../input/packaged.js';
import type { Actor } from './actor.js';
import { createFairQueue } from './fair-queue.js';
import { Refusal } from './refusal.js';

/**
 * The functions that a worker thread can run, by name. They live in folders that the kernel may not import, so
 * worker.ts adds its table to this interface.
 */
// biome-ignore lint/suspicious/noEmptyInterface: Only an interface can be extended from another module.
export interface Tasks {}

export interface TaskCall {
  readonly name: keyof Tasks;
  readonly args: readonly unknown[];
}

/** A refusal comes back as data, because an error loses its class between threads. */
export type TaskReply =
  { output: unknown } | { diagnostics: readonly Diagnostic[] } | Pick<Refusal, 'kind' | 'problems'>;

/** There are more threads than cores on a small machine, so that a quick task need not wait for a slow one to end. */
const THREADS = Math.min(4, availableParallelism() + 1);

/** How many tasks one owner may have running or waiting. A program with a user's token may ask for many at once. */
const MOST_TASKS: Readonly<Record<Actor['kind'], number>> = { respondent: 5, nobody: 5, staff: 60, system: Infinity };

/** All the links of an assessment are one owner, since the holder of a link can make more links. */
const ownerOf = (actor: Actor): string =>
  actor.kind === 'respondent' ? actor.assessmentId : (actor.personId ?? actor.kind);

const queue = createFairQueue(THREADS);
let pool: Piscina<TaskCall, TaskReply> | undefined;

const createPool = (maxThreads: number, idleTimeout: number) =>
  new Piscina<TaskCall, TaskReply>({
    filename: pathToFileURL(packaged('dist/workflow/worker.js')).href,
    minThreads: 0,
    maxThreads,
    // Workers get a lower priority, so that requests go first on a machine with few cores.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
    idleTimeout,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });

/**
 * Runs a task of worker.ts on another thread, so that the server keeps answering. It waits for the turn of whoever is
 * acting, so give the query's or action's context first. Arguments and results are copied, so they must be plain data
 * or bytes: pass a bank in its stored form.
 */
export async function offThread<Name extends keyof Tasks>(
  { actor }: { readonly actor: Actor },
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const owner = ownerOf(actor);
  if (queue.lengthFor(owner) >= MOST_TASKS[actor.kind]) {
    throw new Refusal('too_many', 'The server is still working on your earlier files. Try again when they are done.');
  }
  const reply = await queue.run(owner, () => {
    pool ??= createPool(THREADS, 300_000);
    return pool.run({ name, args });
  });
  // Copying a large reply has held this thread already, so other requests go first.
  await setImmediate();
  return outputOf<Name>(reply);
}

/**
 * Gives a function that runs tasks in order on one further thread, for work that keeps something in memory from task to
 * task, or that must take nobody's turn. The thread ends after `idleMilliseconds`, and what it kept goes with it.
 */
export function ownThread(idleMilliseconds: number) {
  let thread: Piscina<TaskCall, TaskReply> | undefined;
  return async <Name extends keyof Tasks>(name: Name, ...args: Parameters<Tasks[Name]>) => {
    thread ??= createPool(1, idleMilliseconds);
    return outputOf<Name>(await thread.run({ name, args }));
  };
}

function outputOf<Name extends keyof Tasks>(reply: TaskReply) {
  if ('diagnostics' in reply) throw new InputError(reply.diagnostics);
  if ('problems' in reply) throw new Refusal(reply.kind, reply.problems);
  return reply.output as Awaited<ReturnType<Tasks[Name]>>;
}

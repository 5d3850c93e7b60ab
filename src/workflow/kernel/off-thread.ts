import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { type Diagnostic, InputError } from '../../base/diagnostic.js';
import { packaged } from '../../input/packaged.js';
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

let pool: Piscina<TaskCall, TaskReply> | undefined;

const createPool = () =>
  new Piscina<TaskCall, TaskReply>({
    filename: pathToFileURL(packaged('dist/workflow/worker.js')).href,
    minThreads: 0,
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    // Workers get a lower priority, so that requests go first on a machine with few cores.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
    idleTimeout: 300_000,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });

/**
 * Runs a task of worker.ts on another thread, so that the server keeps answering. Arguments and results are copied, so
 * they must be plain data or bytes: pass a bank in its stored form.
 */
export async function offThread<Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  pool ??= createPool();
  const reply = await pool.run({ name, args });
  if ('diagnostics' in reply) throw new InputError(reply.diagnostics);
  if ('problems' in reply) throw new Refusal(reply.kind, reply.problems);
  return reply.output as Awaited<ReturnType<Tasks[Name]>>;
}

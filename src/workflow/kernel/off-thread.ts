import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import type { Diagnostic } from '../../base/diagnostic.js';
import { InputError } from '../../base/diagnostic.js';
import { packaged } from '../../input/packaged.js';
import { Refusal } from './refusal.js';

let pool: Piscina<Task, Reply> | undefined;

type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Output
    ? (...args: Args) => Promise<Awaited<Output>>
    : never;
};

async function run(task: Task): Promise<unknown> {
  pool ??= new Piscina({
    filename: pathToFileURL(packaged('dist/workflow/worker.js')).href,
    minThreads: 0,
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    // On Linux, requests go first where cores are few.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
    idleTimeout: 300_000,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  const reply = await pool.run(task);
  if ('diagnostics' in reply) throw new InputError(reply.diagnostics);
  if ('problems' in reply) throw new Refusal(reply.kind, reply.problems);
  return reply.output;
}

/**
 * The functions of a module under src/, run on another thread so that the server keeps answering. Arguments and
 * results are copied, so they must be plain data or bytes: a bank travels as its source.
 */
export const offThread = <Module>(module: string): Remote<Module> =>
  new Proxy({} as Remote<Module>, {
    get:
      (_target, name: string) =>
      (...args: unknown[]) =>
        run({ module, name, args }),
  });

export interface Task {
  /** Its path from src/, ending in .js. */
  readonly module: string;
  readonly name: string;
  readonly args: readonly unknown[];
}

/** A thrown error would lose its class on the way back. */
export type Reply = { output: unknown } | { diagnostics: readonly Diagnostic[] } | Pick<Refusal, 'kind' | 'problems'>;

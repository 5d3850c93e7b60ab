import { type Diagnostic, InputError } from '../language/diagnostic.js';
import { Refusal } from './refusal.js';

export interface Task {
  /** Its path from src/, ending in .js. */
  readonly module: string;
  readonly name: string;
  readonly args: readonly unknown[];
}

/** A thrown error would lose its class on the way back. */
export type Reply = { output: unknown } | { diagnostics: readonly Diagnostic[] } | Pick<Refusal, 'kind' | 'problems'>;

export default async function work({ module, name, args }: Task): Promise<Reply> {
  try {
    return { output: await (await import(`../${module}`))[name](...args) };
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics };
    if (error instanceof Refusal) return { kind: error.kind, problems: error.problems };
    throw error;
  }
}

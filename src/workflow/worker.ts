import { InputError } from '../base/diagnostic.js';
import type { Reply, Task } from './kernel/off-thread.js';
import { Refusal } from './kernel/refusal.js';

export default async function work({ module, name, args }: Task): Promise<Reply> {
  try {
    return { output: await (await import(`../${module}`))[name](...args) };
  } catch (error) {
    if (error instanceof InputError) return { diagnostics: error.diagnostics };
    if (error instanceof Refusal) return { kind: error.kind, problems: error.problems };
    throw error;
  }
}

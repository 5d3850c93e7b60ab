import { PostgresAdapter } from 'kysely';
import type { Db } from './store.js';

type Outputs<Steps> = { -readonly [At in keyof Steps]: Steps[At] extends () => Promise<infer Output> ? Output : never };

/**
 * Runs steps that do not depend on each other. PostgreSQL is sent their statements together, since writes run one at a
 * time and every round trip keeps the others waiting. It settles once all steps have, with the first failure if any.
 */
export async function pipeline<const Steps extends readonly (() => Promise<unknown>)[]>(
  db: Db,
  steps: Steps,
): Promise<Outputs<Steps>> {
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    const running = steps.map((step) => step());
    return (await Promise.all(running).finally(() => Promise.allSettled(running))) as Outputs<Steps>;
  }
  // After some failures SQLite has undone the transaction, and would commit the next statement by itself.
  const outputs: unknown[] = [];
  for (const step of steps) outputs.push(await step());
  return outputs as Outputs<Steps>;
}

import { setTimeout } from 'node:timers/promises';
import { latestAppliedMigration } from '../store/migrate.js';
import { get, json } from './route.js';

/** A database that hangs counts as down. This is short, so that a health probe gets the 503 before it times out. */
const DATABASE_TIMEOUT = 5_000;

export const health = get('/healthz', ['anyone'], async ({ workspace, request }) => {
  const asking = latestAppliedMigration(workspace.store.db).then(
    () => true,
    (err) => request.log.warn({ err }, 'database away'),
  );
  const isWell = await Promise.race([asking, setTimeout(DATABASE_TIMEOUT, false, { ref: false })]);
  return isWell ? json({ status: 'ok' }) : json({ status: 'unavailable' }, 503);
});

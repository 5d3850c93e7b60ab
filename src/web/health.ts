import { setTimeout } from 'node:timers/promises';
import { migrationOf } from '../store/migrate.js';
import { get, json } from './route.js';

/** A database that hangs is as bad as one that refuses, and a probe must hear so before it gives up. */
const PATIENCE = 5_000;

export const health = get('/healthz', ['anyone'], async ({ workspace, request }) => {
  const asking = migrationOf(workspace.store.db).then(
    () => true,
    (err) => request.log.warn({ err }, 'database away'),
  );
  const isWell = await Promise.race([asking, setTimeout(PATIENCE, false, { ref: false })]);
  return isWell ? json({ status: 'ok' }) : json({ status: 'unavailable' }, 503);
});

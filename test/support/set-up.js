import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresFolder, startPostgres } from './postgres.js';

/** Vitest's global set-up: one scratch folder for the whole run and, outside the quick tier, one PostgreSQL server. */
export default async function setUp({ config }) {
  const scratch = mkdtempSync(join(tmpdir(), 'vendorvet-test-'));
  process.env.VENDORVET_TEST_SCRATCH = scratch;

  const isSqliteOnly = config.env.VENDORVET_TEST_TIER === 'quick' || process.env.VENDORVET_TEST_DATABASE === 'sqlite';
  const postgres = !isSqliteOnly && postgresFolder() ? await startPostgres() : undefined;
  if (postgres) process.env.VENDORVET_TEST_POSTGRES = postgres.url;

  return () => {
    postgres?.remove();
    rmSync(scratch, { recursive: true, force: true });
  };
}

import { refuse } from '../base/diagnostic.js';
import type { Cipher } from './cipher.js';
import { people } from './migrations/001-people.js';
import { vendors } from './migrations/002-vendors.js';
import { assessments } from './migrations/003-assessments.js';
import { outbox } from './migrations/004-outbox.js';
import { review } from './migrations/005-review.js';
import { approval } from './migrations/006-approval.js';
import { portfolio } from './migrations/007-portfolio.js';
import { incidents } from './migrations/008-incidents.js';
import { search } from './migrations/009-search.js';
import { projections } from './migrations/010-projections.js';
import { bankVersions } from './migrations/011-bank-versions.js';
import { conclusions } from './migrations/012-conclusions.js';
import { secrets } from './migrations/013-secrets.js';
import { accounts } from './migrations/014-accounts.js';
import { cases } from './migrations/015-cases.js';
import { returns } from './migrations/016-returns.js';
import { knownModels } from './migrations/017-known-models.js';
import { matches } from './migrations/018-matches.js';
import { fileParts } from './migrations/019-file-parts.js';
import { confirmedScoring } from './migrations/020-confirmed-scoring.js';
import { mappings } from './migrations/021-mappings.js';
import { bankDrafts } from './migrations/022-bank-drafts.js';
import { draftEffects } from './migrations/023-draft-effects.js';
import { policyTitles } from './migrations/024-policy-titles.js';
import { type Migration, schemaOf } from './migrations/schema.js';
import { revokeGrants } from './postgres/privileges.js';
import type { Db, Store, StoreKind } from './store.js';
import { moveToCurrentKey } from './stored-secrets.js';

/** A migration's number is its place here, from 1. One that has been released never changes. */
const MIGRATIONS: readonly Migration[] = [
  people,
  vendors,
  assessments,
  outbox,
  review,
  approval,
  portfolio,
  incidents,
  search,
  projections,
  bankVersions,
  conclusions,
  secrets,
  accounts,
  cases,
  returns,
  knownModels,
  matches,
  fileParts,
  confirmedScoring,
  mappings,
  bankDrafts,
  draftEffects,
  policyTitles,
];

export const LATEST_MIGRATION = MIGRATIONS.length;

export async function latestAppliedMigration(db: Db): Promise<number> {
  const applied = await db.selectFrom('migrations').select('number').execute();
  return Math.max(0, ...applied.map(({ number }) => number));
}

/** Call it inside a write. */
export async function migrateTo(db: Db, kind: StoreKind, target: number, cipher: Cipher): Promise<void> {
  await db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('number', 'integer', (column) => column.primaryKey())
    .execute();
  const latest = await latestAppliedMigration(db);
  if (latest > LATEST_MIGRATION) {
    const versions = `It is at migration ${latest}, and this release knows ${LATEST_MIGRATION}.`;
    refuse('newer-database', {}, `A later release of vendorvet has used this database. ${versions} Upgrade vendorvet.`);
  }
  for (const [index, migration] of MIGRATIONS.slice(0, target).entries()) {
    if (index < latest) continue;
    await migration(schemaOf(db, kind), db, cipher);
    await db
      .insertInto('migrations')
      .values({ number: index + 1 })
      .execute();
  }
  if (kind === 'postgres') await revokeGrants(db);
}

/** All in one transaction, so that servers may start together and a crash leaves nothing half done. */
export async function migrate(store: Store, cipher: Cipher): Promise<void> {
  await store.write(async (db) => {
    await migrateTo(db, store.kind, LATEST_MIGRATION, cipher);
    await moveToCurrentKey(db, cipher);
  });
  // Otherwise the files would still hold a secret as it was before it was encrypted.
  await store.purge?.();
}

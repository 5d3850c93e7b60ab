import type { Bank } from '../../bank/bank.js';
import { bankDefaults } from '../../bank/default-roles.js';
import { type Roles, rolesFrom } from '../../bank/roles.js';
import { versionsTaken } from '../../bank/versions.js';
import { type Declared, declaredIn } from '../../incident/declarations.js';
import { termsIn, withFormerTerms } from '../../incident/terms.js';
import type { Db } from '../../store/store.js';
import { fromJson, toJson } from '../../store/values.js';
import type { Assessment } from '../assessments/assessment.js';
import { loadRevisionBank } from '../assessments/inputs.js';
import { loadResult, type Scored } from '../assessments/stored-result.js';
import { publishedBank } from '../banks/published.js';
import type { ReadContext } from '../kernel/change.js';

/** The roles in the versions that a bank replaces. The defaults stand in for one that this workspace never had. */
async function loadReplacedRoles(db: Db, bank: Bank): Promise<Roles[]> {
  const replaced = versionsTaken(bank).filter(({ isReplaced }) => isReplaced);
  if (replaced.length === 0) return [];
  const rows = await db
    .selectFrom('banks')
    .select('digest')
    .where((row) => row.or(replaced.map(({ bank: id, version }) => row.and({ id, version }))))
    .orderBy('number', 'desc')
    .execute();
  const banks = await Promise.all(rows.map(({ digest }) => publishedBank(db, digest)));
  return [...banks.map(({ roles }) => roles), rolesFrom(bankDefaults().roles)];
}

/** The last revision that the assessment had on an earlier version of its bank. */
async function loadFormer(db: Db, id: string, revision: number) {
  const declarations = db.selectFrom('declarations').select(['day', 'declared']).where('assessment_id', '=', id);
  const { day, declared } = await declarations.where('revision', '=', revision).executeTakeFirstOrThrow();
  return {
    day,
    declared: fromJson(declared),
    bank: await loadRevisionBank(db, id, revision),
    result: await loadResult(db, id, revision),
  };
}

/** Stores what one revision says about providers and promises, and returns the former. */
export async function storeDeclarations(
  { db, today }: ReadContext,
  { id, revision }: Pick<Assessment, 'id' | 'revision'>,
  { bank, response, result }: Scored,
): Promise<Declared> {
  const revisions = await db
    .selectFrom('revisions')
    .select(['number', 'attested_on', 'moved_at'])
    .where('assessment_id', '=', id)
    .where('number', '<=', revision)
    .orderBy('number', 'desc')
    .execute();
  const move = revisions.find(({ moved_at }) => moved_at !== null);
  const former = move && (await loadFormer(db, id, move.number - 1));
  const declared = declaredIn(bank, response, result, {
    roles: await loadReplacedRoles(db, bank),
    declared: former?.declared,
  });
  const terms = former ? withFormerTerms(bank, result, former) : termsIn(bank, result);
  const noted = { declared: toJson(declared), terms: toJson(terms) };
  // Answers are as old as their attestation, however much later they are uploaded or moved.
  const attested = (move?.number === revision ? former?.day : revisions[0]?.attested_on) ?? today;
  const day = attested < today ? attested : today;
  await db
    .insertInto('declarations')
    .values({ assessment_id: id, revision, day, ...noted })
    .onConflict((clash) => clash.columns(['assessment_id', 'revision']).doUpdateSet(noted))
    .execute();
  return declared;
}

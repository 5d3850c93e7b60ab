import { likeness, rowsToRemember } from '../../import/scoring/recognise.js';
import type { ScoringRow } from '../../import/scoring/table.js';
import { digestOf } from '../../input/digest.js';
import { mapInSlices } from '../../store/share-thread.js';
import { fromJson, type Timestamp, toJson } from '../../store/values.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { offThread } from '../kernel/off-thread.js';

/** Who confirmed a table, and when. */
export interface Confirmation {
  readonly confirmed_by: string | null;
  readonly confirmed_at: Timestamp;
}

const wordingsOf = (rows: readonly ScoringRow[]): Set<string> => new Set(rows.map(({ wording }) => wording));

export async function rememberQuestionnaire({ db, now, actor }: Change, table: readonly ScoringRow[]): Promise<void> {
  const rows = rowsToRemember(table);
  const wordings = [...wordingsOf(rows)].sort();
  const { last } = await db
    .selectFrom('known_questionnaires')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  const latest = {
    number: (last ?? 0) + 1,
    questions: toJson(rows),
    confirmed_by: actor.personId ?? null,
    confirmed_at: now,
  };
  await db
    .insertInto('known_questionnaires')
    .values({ digest: digestOf(wordings), wordings: toJson(wordings), ...latest })
    .onConflict((clash) => clash.column('digest').doUpdateSet(latest))
    .execute();
}

/** The table with the scoring of the most alike questionnaire that was confirmed, or of equals the latest. */
export async function findConfirmedScoring(
  reader: ReadContext,
  rows: readonly ScoringRow[],
): Promise<{ rows: ScoringRow[]; confirmation: Confirmation } | undefined> {
  const known = reader.db.selectFrom('known_questionnaires');
  const ours = wordingsOf(rows);
  const candidates = await mapInSlices(
    await known.select(['digest', 'wordings']).orderBy('number', 'desc').execute(),
    ({ digest, wordings }) => ({ digest, share: likeness(ours, fromJson(wordings)) }),
  );
  const [best] = candidates.toSorted((a, b) => b.share - a.share);
  if (!best?.share) return undefined;
  const { questions, ...confirmation } = await known
    .select(['questions', 'confirmed_by', 'confirmed_at'])
    .where('digest', '=', best.digest)
    .executeTakeFirstOrThrow();
  return { rows: await offThread(reader, 'withKnownScoring', rows, fromJson(questions)), confirmation };
}

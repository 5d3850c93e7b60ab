import { type Bank, questionsOf } from '../../bank/bank.js';
import type { Answers } from '../../forms/answers.js';
import type { Answer } from '../../generated/response.js';
import { digestOf } from '../../input/digest.js';
import { checkAnswerLimits } from '../../scoring/answer-limits.js';
import { AnswersSize, type Excess, excessInWords } from '../../scoring/answers-size.js';
import { pipeline } from '../../store/pipeline.js';
import { prepared } from '../../store/prepared.js';
import { shareThread } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import type { Tables } from '../../store/tables.js';
import { fromJson, type Timestamp, toJson } from '../../store/values.js';
import { publishedBank } from '../banks/published.js';
import type { Change } from '../kernel/change.js';
import { invalid } from '../kernel/refusal.js';
import type { Assessment } from './assessment.js';
import { checkStep, takeStep } from './lifecycle.js';
import { withSharedTable } from './oversize-tables.js';
import { answersOnForm, draftProgress } from './progress.js';

export type Entries = Readonly<Record<string, Answer>>;

/** One answer of a draft. */
export interface SavedAnswer {
  readonly entry: Answer;
  /** It counts from 1. A question that was never saved is at 0. */
  readonly version: number;
  readonly personId: string | null;
  readonly savedAt: Timestamp;
}

type Row = Tables['answers'];

const savedFrom = ({ entry, version, person_id, saved_at }: Row): SavedAnswer => ({
  entry: withSharedTable(fromJson(entry)),
  version,
  personId: person_id,
  savedAt: saved_at,
});

const selectAnswers = prepared((db, { id }: { id: string }) =>
  db.selectFrom('answers').selectAll().where('assessment_id', '=', id),
);

/** The answers as they now stand, by question id. Hidden questions keep theirs. */
export async function loadDraft(db: Db, assessmentId: string): Promise<ReadonlyMap<string, SavedAnswer>> {
  const rows = await selectAnswers(db, { id: assessmentId });
  return byQuestionId(rows.map((row) => [row.question_id, savedFrom(row)]));
}

const byQuestionId = (draft: [string, SavedAnswer][]) => new Map(draft.sort(([a], [b]) => (a < b ? -1 : 1)));

/** A draft as the `answers` of a response. */
export function entriesIn(draft: ReadonlyMap<string, SavedAnswer>): Entries {
  const entries: Record<string, Answer> = {};
  for (const [id, { entry }] of draft) if (Object.keys(entry).length > 0) entries[id] = entry;
  return entries;
}

export const sizeOfDraft = (draft: ReadonlyMap<string, SavedAnswer>): AnswersSize =>
  new AnswersSize([...draft].map(([id, { entry }]) => [id, entry]));

export function refuseExcess(bank: Bank, excess: Excess): never {
  const largest = questionsOf(bank).find(({ id }) => id === excess.id);
  return invalid(undefined, excessInWords(excess, largest?.code ?? excess.id));
}

const upsertAnswer = prepared((db, { assessment_id, question_id, entry, version, person_id, saved_at }: Row) =>
  db
    .insertInto('answers')
    .values({ assessment_id, question_id, entry, version, person_id, saved_at })
    .onConflict((conflict) =>
      conflict.columns(['assessment_id', 'question_id']).doUpdateSet(({ ref }) => ({
        entry: ref('excluded.entry'),
        version: ref('excluded.version'),
        person_id: ref('excluded.person_id'),
        saved_at: ref('excluded.saved_at'),
      })),
    ),
);

const markSaved = prepared(
  (db, { id, saved_at, asked, answered, done }: Pick<Assessment, 'id' | 'saved_at' | 'asked' | 'answered' | 'done'>) =>
    db.updateTable('assessments').set({ saved_at, asked, answered, done }).where('id', '=', id),
);

/**
 * Replaces the entries of these questions; `{}` clears one. Returns the whole draft as it then stands.
 * The caller has checked who may change them, and that no colleague's work is overwritten. A caller that has
 * loaded the draft in this transaction passes it as `loaded`, with its `answers` as they are after the change.
 */
export async function writeAnswers(
  change: Change,
  assessment: Assessment,
  entries: Entries,
  loaded?: { readonly draft: ReadonlyMap<string, SavedAnswer>; readonly answers: Answers },
): Promise<ReadonlyMap<string, SavedAnswer>> {
  const { db, now, today, actor } = change;
  const bank = await publishedBank(db, assessment.bank_digest);
  const { id } = assessment;
  const earlier = loaded?.draft ?? (await loadDraft(db, id));
  const changed = new Map(earlier);
  const rows = Object.entries(entries).map(([question_id, entry]) => ({
    assessment_id: id,
    question_id,
    entry: toJson(entry),
    version: (earlier.get(question_id)?.version ?? 0) + 1,
    person_id: actor.personId ?? null,
    saved_at: now,
  }));
  for (const row of rows) changed.set(row.question_id, savedFrom(row));
  const draft = byQuestionId([...changed]);
  const answers = entriesIn(draft);
  // Only the limit on evidence spans several answers, so the others need checking only when files are listed.
  const hasEvidence = Object.values(entries).some(({ evidence }) => evidence);
  const { vendor } = assessment;
  checkAnswerLimits({ bank: bank.id, version: bank.version, vendor, answers: hasEvidence ? answers : entries });
  await shareThread();
  const excess = sizeOfDraft(earlier).tryChange(Object.entries(entries));
  if (excess) refuseExcess(bank, excess);

  // Only the first save changes the status. The others skip the step's two statements, since writes run one at a time.
  const movesOn = actor.kind === 'respondent' && checkStep(assessment, 'answer') !== assessment.status;
  if (movesOn) await takeStep(change, assessment, 'answer');
  await shareThread();
  const onForm =
    loaded?.answers ??
    answersOnForm(bank, { context: fromJson(assessment.context), basis: assessment.basis }, answers, today);
  await shareThread();
  // Once there is a result, lists show the progress of the result and not of the draft.
  const { asked, answered, done } = assessment.revision === 0 ? draftProgress(onForm) : assessment;
  await pipeline(db, [
    () =>
      change.record('answers.saved', { assessment }, { questions: Object.keys(entries), digest: digestOf(entries) }),
    () => markSaved(db, { id, saved_at: now, asked, answered, done }),
    ...rows.map((row) => () => upsertAnswer(db, row)),
  ]);
  return draft;
}

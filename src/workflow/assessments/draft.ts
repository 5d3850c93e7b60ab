import type { Bank } from '../../bank/bank.js';
import type { ContextFile } from '../../generated/context.js';
import type { Answer } from '../../generated/response.js';
import { digestOf } from '../../input/digest.js';
import type { Day } from '../../language/dates.js';
import { checkAnswerLimits } from '../../scoring/answer-limits.js';
import { evaluate } from '../../scoring/evaluate.js';
import { planOf } from '../../scoring/plan.js';
import { isHidden } from '../../scoring/states.js';
import type { Db } from '../../store/store.js';
import { fromJson, type Moment, toJson } from '../../store/values.js';
import { publishedBank } from '../banks/published.js';
import type { Change } from '../change.js';
import type { Assessment } from './assessment.js';

export type Entries = Readonly<Record<string, Answer>>;

export interface Saved {
  readonly entry: Answer;
  /** From 1. A question that was never saved is at 0. */
  readonly version: number;
  readonly personId: string | null;
  readonly savedAt: Moment;
}

/** The answers as they now stand, by question id. Hidden questions keep theirs. */
export async function draftOf(db: Db, assessmentId: string): Promise<Map<string, Saved>> {
  const answers = db
    .selectFrom('answers')
    .select(['question_id', 'entry', 'version', 'person_id', 'saved_at'])
    .where('assessment_id', '=', assessmentId);
  return new Map(
    (await answers.orderBy('question_id').execute()).map(({ question_id, entry, version, person_id, saved_at }) => [
      question_id,
      { entry: fromJson(entry), version, personId: person_id, savedAt: saved_at },
    ]),
  );
}

/** A draft as the `answers` of a response. */
export const entriesIn = (draft: ReadonlyMap<string, Saved>): Entries =>
  Object.fromEntries([...draft].flatMap(([id, { entry }]) => (Object.keys(entry).length > 0 ? [[id, entry]] : [])));

/** Counted as a result counts them. */
export function progressOf(bank: Bank, context: ContextFile, answers: Entries, asOf: Day) {
  const { standings } = evaluate(planOf(bank), { answers, context, decisions: [], asOf });
  return {
    asked: standings.filter(({ state }) => !isHidden(state)).length,
    answered: standings.filter(({ state }) => state === 'answered').length,
  };
}

/**
 * Replaces the entries of these questions; `{}` clears one. Returns the whole draft as it then stands.
 * The caller has checked who may change them, and that no colleague's work is overwritten. `before` spares reading
 * the draft again, and must be as it stands in this transaction.
 */
export async function writeAnswers(
  change: Change,
  assessment: Assessment,
  entries: Entries,
  before?: ReadonlyMap<string, Saved>,
) {
  const { db, now, today, actor } = change;
  const bank = await publishedBank(db, assessment.bank_digest);
  const draft = new Map(before ?? (await draftOf(db, assessment.id)));
  const personId = actor.personId ?? null;
  for (const [id, entry] of Object.entries(entries)) {
    const version = (draft.get(id)?.version ?? 0) + 1;
    const row = { entry: toJson(entry), version, person_id: personId, saved_at: now };
    draft.set(id, { entry: fromJson(row.entry), version, personId, savedAt: now });
    await db
      .insertInto('answers')
      .values({ assessment_id: assessment.id, question_id: id, ...row })
      .onConflict((conflict) => conflict.columns(['assessment_id', 'question_id']).doUpdateSet(row))
      .execute();
  }
  const answers = entriesIn(draft);
  checkAnswerLimits({ bank: bank.id, version: bank.version, vendor: assessment.vendor, answers });

  const hasBegun = actor.kind === 'respondent' && (assessment.status === 'sent' || assessment.status === 'opened');
  await db
    .updateTable('assessments')
    .set({
      saved_at: now,
      ...(hasBegun && { status: 'in_progress' }),
      // Once there is a result, lists show its progress.
      ...(assessment.revision === 0 && progressOf(bank, fromJson(assessment.context), answers, today)),
    })
    .where('id', '=', assessment.id)
    .execute();
  await change.record('answers.saved', { assessment }, { questions: Object.keys(entries), digest: digestOf(entries) });
  return draft;
}

import type { ResponseFile } from '../../generated/response.js';
import { answerDigest } from '../../scoring/answer-digest.js';
import { entryIn } from '../../scoring/entries.js';
import { planOf } from '../../scoring/plan.js';
import type { Result } from '../../scoring/result.js';
import { fromJson } from '../../store/values.js';
import type { Assessment } from '../assessments/assessment.js';
import { loadResponse } from '../assessments/inputs.js';
import { notifyUser } from '../assessments/notify-staff.js';
import { loadResult } from '../assessments/stored-result.js';
import { publishedBank } from '../banks/published.js';
import type { Change } from '../kernel/change.js';
import { rescore } from './rescore.js';

/** The questions that keep a rule from being clear, itself or through the findings that it reads. */
function questionsBehind(result: Result, ruleId: string): string[] {
  const causes = result.rules.find(({ id }) => id === ruleId)?.causes ?? [];
  return causes.flatMap(({ kind, id }) =>
    kind === 'finding' ? questionsBehind(result, id) : kind === 'question' ? id : [],
  );
}

/**
 * A decision on an answer names its digest, and so lapses by itself. A waiver names only a rule: it is ended here, so
 * that one given for "don't know" does not go on to cover an admission. Says whether any was.
 */
async function lapseWaivers(change: Change, assessment: Assessment): Promise<boolean> {
  const { db, now, today } = change;
  const { id: assessmentId, revision } = assessment;
  const active = db.selectFrom('decisions').select(['id', 'decision']).where('withdrawn_at', 'is', null);
  const rows = await active.where('assessment_id', '=', assessmentId).orderBy('number').execute();
  const waivers = rows.flatMap(({ id, decision }) => {
    const { rule, until = '' } = fromJson(decision);
    return rule !== undefined && until >= today ? { id, rule } : [];
  });
  if (waivers.length === 0) return false;

  const { questionsById } = planOf(await publishedBank(db, assessment.bank_digest));
  const results = [await loadResult(db, assessmentId, revision - 1), await loadResult(db, assessmentId, revision)];
  const before = await loadResponse(db, assessmentId, revision - 1);
  const after = await loadResponse(db, assessmentId, revision);
  const digestIn = ({ answers = {} }: ResponseFile, id: string) => {
    const planned = questionsById.get(id);
    return planned && answerDigest(entryIn(answers, id), planned.question);
  };
  const lapsed = waivers.filter(({ rule }) =>
    results
      .flatMap((result) => questionsBehind(result, rule))
      .some((id) => digestIn(before, id) !== digestIn(after, id)),
  );
  for (const { id, rule } of lapsed) {
    await db.updateTable('decisions').set({ withdrawn_at: now }).where('id', '=', id).execute();
    await change.record('waiver.lapsed', { assessment }, { id, rule, revision });
  }
  return lapsed.length > 0;
}

/** What a review must do once a new revision is scored. Returns the assessment as it now is. */
export async function handleNewRevision(change: Change, assessment: Assessment): Promise<Assessment> {
  const { revision, analyst_id } = assessment;
  if (revision === 1) return assessment;
  await notifyUser(change, assessment, analyst_id, { template: 'answered-again', tab: 'changes', data: { revision } });
  return (await lapseWaivers(change, assessment)) ? rescore(change, assessment) : assessment;
}

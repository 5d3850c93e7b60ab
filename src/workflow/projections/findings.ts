import type { Insertable } from 'kysely';
import { SEVERITY_ORDER } from '../../language/condition.js';
import type { Result, RuleResult } from '../../scoring/result.js';
import type { Tables } from '../../store/tables.js';
import type { Assessment } from '../assessments/assessment.js';
import type { Change } from '../kernel/change.js';

type Step = Pick<Insertable<Tables['finding_steps']>, 'step' | 'owner_id' | 'due' | 'note' | 'person_id'>;

export async function addStep({ db, now }: Change, assessment_id: string, rule_id: string, step: Step): Promise<void> {
  const steps = db.selectFrom('finding_steps').select('number').where('assessment_id', '=', assessment_id);
  const earlier = await steps.where('rule_id', '=', rule_id).execute();
  await db
    .insertInto('finding_steps')
    .values({ assessment_id, rule_id, number: earlier.length + 1, ...step, created_at: now })
    .execute();
}

/** A contradiction is settled in the review, and a cap that only repeats findings is fixed by fixing those. */
function callsForFix({ kind, outcome, causes }: RuleResult): boolean {
  const reads = (wanted: string) => causes.some((cause) => cause.kind === wanted);
  return kind !== 'contradiction' && outcome !== 'clear' && (reads('question') || !reads('finding'));
}

function columnsOf({ kind, title, severity, outcome, waived_until }: RuleResult) {
  const levels = [...SEVERITY_ORDER, 'cap', 'knockout'];
  return {
    kind: kind === 'contradiction' ? ('finding' as const) : kind,
    title,
    severity: severity ?? null,
    outcome,
    waived_until: waived_until ?? null,
    gravity: levels.indexOf(severity ?? kind),
  };
}

/** Keeps the list of findings in step with a new result. What people have planned or recorded is never dropped. */
export async function syncFindings(change: Change, { id, previous_id }: Assessment, result: Result): Promise<void> {
  const { db } = change;
  const rows = await db
    .selectFrom('findings')
    .selectAll()
    .where('assessment_id', 'in', [id, previous_id ?? id])
    .execute();
  const rowsOf = (assessmentId: string | null) =>
    new Map(rows.filter((row) => row.assessment_id === assessmentId).map((row) => [row.rule_id, row]));
  const kept = rowsOf(id);
  const lastTime = rowsOf(previous_id);
  const stepped = await db.selectFrom('finding_steps').select('rule_id').where('assessment_id', '=', id).execute();
  const tracked = new Set(stepped.map(({ rule_id }) => rule_id));

  for (const rule of result.rules) {
    const row = kept.get(rule.id);
    const columns = columnsOf(rule);
    if (!row) {
      if (!callsForFix(rule)) continue;
      const earlier = lastTime.get(rule.id);
      const isCarried = earlier?.due && earlier.closed_at === null && earlier.outcome !== 'clear';
      const plan = isCarried ? { owner_id: earlier.owner_id, due: earlier.due } : undefined;
      await db
        .insertInto('findings')
        .values({ assessment_id: id, rule_id: rule.id, ...columns, ...plan, reminded_of: plan && earlier?.reminded_of })
        .execute();
      if (plan) await addStep(change, id, rule.id, { step: 'carried_over', ...plan });
    } else if (!callsForFix(rule) && !tracked.has(rule.id)) {
      await db.deleteFrom('findings').where('assessment_id', '=', id).where('rule_id', '=', rule.id).execute();
    } else if (row.outcome !== columns.outcome || row.waived_until !== columns.waived_until) {
      const isMoved = row.outcome !== rule.outcome;
      const isBack = isMoved && (row.outcome === 'clear' || (rule.outcome === 'confirmed' && row.closed_at !== null));
      await db
        .updateTable('findings')
        .set({ ...columns, ...(isBack && { closed_at: null }) })
        .where('assessment_id', '=', id)
        .where('rule_id', '=', rule.id)
        .execute();
      if (isBack) await addStep(change, id, rule.id, { step: 'recurred' });
      else if (isMoved && rule.outcome === 'clear') await addStep(change, id, rule.id, { step: 'cleared' });
    }
  }
}

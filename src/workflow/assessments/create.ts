import type { Bank } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import type { ContextFile } from '../../generated/context.js';
import { longForm } from '../../scoring/answer.js';
import { newId, toJson } from '../../store/values.js';
import type { Change } from '../kernel/change.js';
import { notFound } from '../kernel/refusal.js';
import { aiUseByContext } from './ai-use.js';
import { type Assessment, loadAssessment } from './assessment.js';
import { firstStatus } from './lifecycle.js';
import { answersOnForm, draftProgress } from './progress.js';
import { criticalityRank } from './summary.js';

export interface NewAssessment {
  readonly serviceId: string;
  /** There is no bank when the basis is `context`. */
  readonly bank?: Bank;
  readonly basis: Assessment['basis'];
  readonly context: ContextFile;
  readonly tier?: string | null;
  readonly reassessMonths?: number | null;
  readonly deadline?: Day | null;
  readonly message?: string | null;
  readonly previousId?: string;
}

export async function createAssessment(change: Change, wanted: NewAssessment): Promise<Assessment> {
  const { db, now, today, actor } = change;
  const { serviceId, bank, basis, context } = wanted;
  const service = await db.selectFrom('services').select('vendor_id').where('id', '=', serviceId).executeTakeFirst();
  const assessment = { id: newId(), vendor_id: service?.vendor_id ?? notFound('service') };
  await db
    .insertInto('assessments')
    .values({
      ...assessment,
      service_id: serviceId,
      bank_digest: bank?.digest,
      basis,
      status: firstStatus(basis),
      context: toJson(context),
      criticality: criticalityRank(longForm(context.criticality).value),
      tier: wanted.tier,
      reassess_months: wanted.reassessMonths,
      deadline: wanted.deadline,
      message: wanted.message,
      owner_id: actor.personId,
      previous_id: wanted.previousId,

      revision: 0,
      version: 0,
      complete_sections: toJson([]),
      may_use_ai: aiUseByContext(context),
      ...(bank ? draftProgress(answersOnForm(bank, wanted, {}, today)) : { asked: 0, answered: 0 }),
      created_at: now,
    })
    .execute();
  await change.record('assessment.started', { assessment }, { service: serviceId, bank: bank?.digest, basis });
  return loadAssessment(db, assessment.id);
}

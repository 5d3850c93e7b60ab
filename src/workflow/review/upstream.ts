import { z } from 'zod';
import { companyKey } from '../../base/company-names.js';
import { isRecord } from '../../base/read-value.js';
import type { Db } from '../../store/store.js';
import { selectAssessments } from '../assessments/assessment.js';
import { judgesService } from '../assessments/current.js';
import { assessmentSummary, summaryOf } from '../assessments/summary.js';
import type { ReadContext } from '../kernel/change.js';
import { named } from '../kernel/fields.js';
import type { Reviewing } from './reviewing.js';

export const upstreamOutput = z.object({
  name: z.string().describe('As the respondent wrote it.'),
  models: z.array(z.string()),
  vendors: z
    .array(
      named.extend({
        match: z
          .enum(['same', 'similar'])
          .describe('`similar`: one name holds the other. Check that it is the same company.'),
        assessments: z.array(assessmentSummary).describe('The latest that has a result, of each service and bank.'),
      }),
    )
    .describe('Empty when no vendor of ours has this name.'),
});
export type Upstream = z.output<typeof upstreamOutput>;

const MOST_SIMILAR = 5;
/** In a list of subprocessors, these run a model on our data. */
const MODEL_PURPOSES: readonly unknown[] = ['inference', 'model_training'];

/** The `provider` cells of each table that covers upstream providers, and of each row about running a model. */
function providersIn({ plan, result }: Reviewing) {
  const providers = new Map<string, { name: string; models: string[] }>();
  for (const { question, slot } of plan.questions) {
    const rows = result.questions[slot]?.value;
    if (question.type !== 'table' || !Array.isArray(rows)) continue;
    for (const { provider, model, purpose } of rows.filter(isRecord)) {
      const isUpstream =
        purpose === undefined ? question.covers.includes('upstream-provider') : MODEL_PURPOSES.includes(purpose);
      if (!isUpstream || typeof provider !== 'string' || provider.trim() === '') continue;
      const key = companyKey(provider) || provider;
      const known = providers.get(key) ?? { name: provider.trim(), models: [] };
      if (typeof model === 'string' && !known.models.includes(model)) known.models.push(model);
      providers.set(key, known);
    }
  }
  return providers;
}

async function latestOf(db: Db, vendorId: string) {
  const rows = await selectAssessments(db)
    .where('assessments.vendor_id', '=', vendorId)
    .where('revision', '>', 0)
    .where('status', '!=', 'cancelled')
    .where(judgesService('banks'))
    .orderBy('assessments.created_at')
    .orderBy('assessments.id')
    .execute();
  return [...new Map(rows.map((row) => [`${row.service_id} ${row.bank_id}`, row])).values()];
}

/** Each upstream provider that a reseller names, with our own assessments of it. */
export async function upstreamOf({ db, today }: ReadContext, reviewing: Reviewing): Promise<Upstream[]> {
  const providers = providersIn(reviewing);
  if (providers.size === 0) return [];
  const others = db.selectFrom('vendors').select(['id', 'name']).where('id', '!=', reviewing.assessment.vendor_id);
  const ours = (await others.orderBy('name_key').execute()).map((row) => ({
    ...row,
    key: ` ${companyKey(row.name)} `,
  }));
  const upstream: Upstream[] = [];
  for (const [bare, provider] of providers) {
    const key = ` ${bare} `;
    const same = ours.filter((vendor) => vendor.key === key);
    const similar = ours.filter((vendor) => vendor.key.includes(key) || key.includes(vendor.key));
    const vendors: Upstream['vendors'] = [];
    for (const { id, name } of same.length > 0 ? same : similar.slice(0, MOST_SIMILAR)) {
      const assessments = (await latestOf(db, id)).map((row) => summaryOf(row, today));
      vendors.push({ id, name, match: same.length > 0 ? 'same' : 'similar', assessments });
    }
    upstream.push({ ...provider, vendors });
  }
  return upstream;
}

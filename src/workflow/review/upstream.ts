import { z } from 'zod';
import { companyKey } from '../../base/company-names.js';
import type { Assessment } from '../assessments/assessment.js';
import { loadVendorAssessments } from '../assessments/of-vendors.js';
import type { Provider } from '../assessments/providers.js';
import { loadProviders } from '../assessments/providers.js';
import { assessmentSummary } from '../assessments/summary.js';
import type { ReadContext } from '../kernel/change.js';
import { named } from '../kernel/fields.js';

export const upstreamOutput = z.object({
  name: z.string().describe('As the respondent wrote it.'),
  models: z.array(z.string()),
  vendors: z
    .array(
      named.extend({
        match: z
          .enum(['same', 'similar'])
          .describe('`similar`: one name holds the other. Check that it is the same company.'),
        assessments: z.array(assessmentSummary).describe('The current assessments of its services.'),
      }),
    )
    .describe('Empty when no vendor of ours has this name.'),
});
export type Upstream = z.output<typeof upstreamOutput>;

const MOST_SIMILAR = 5;

interface KnownVendor {
  readonly id: string;
  readonly name: string;
  readonly key: string;
}

/** The vendors with a provider's name. If there are none, those whose name holds it or is held in it, word for word. */
function vendorsNamed({ key }: Provider, vendors: readonly KnownVendor[]) {
  const same = vendors.filter((vendor) => vendor.key === key);
  if (same.length > 0) return { match: 'same' as const, found: same };
  const holds = (long: string, short: string) => ` ${long} `.includes(` ${short} `);
  const similar = vendors.filter((vendor) => holds(vendor.key, key) || holds(key, vendor.key));
  return { match: 'similar' as const, found: similar.slice(0, MOST_SIMILAR) };
}

/** Each provider that runs a model for a reseller, with our own assessments of it. */
export async function loadUpstream(reader: ReadContext, assessment: Assessment): Promise<Upstream[]> {
  const { db } = reader;
  const providers = (await loadProviders(db, assessment)).filter(({ runsAi }) => runsAi);
  if (providers.length === 0) return [];
  const others = db.selectFrom('vendors').select(['id', 'name']).where('id', '!=', assessment.vendor_id);
  const known = (await others.orderBy('name_key').execute()).map((row) => ({ ...row, key: companyKey(row.name) }));
  const upstream: Upstream[] = [];
  for (const provider of providers) {
    const { match, found } = vendorsNamed(provider, known);
    const theirs = await loadVendorAssessments(
      reader,
      found.map(({ id }) => id),
    );
    const ratings = theirs.filter(({ current, rates_service, result }) => current && rates_service && result);
    const vendors = found.map(({ id, name }) => ({
      id,
      name,
      match,
      assessments: ratings.filter(({ vendor }) => vendor.id === id),
    }));
    upstream.push({ name: provider.name, models: [...provider.models], vendors });
  }
  return upstream;
}

import { z } from 'zod';
import { groupedBy } from '../../base/group-by.js';
import { mapInSlices } from '../../store/share-thread.js';
import type { Assessment } from '../assessments/assessment.js';
import { loadVendorAssessments } from '../assessments/of-vendors.js';
import { loadProviders, loadVendorKeys } from '../assessments/providers.js';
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
  /** Its key between spaces, so that one name holds another only word for word. */
  readonly words: string;
}

/** The vendors with a provider's name. If there are none, those whose name holds it or is held in it. */
function vendorsNamed(words: string, vendors: readonly KnownVendor[]) {
  const alike = vendors.filter((vendor) => vendor.words.includes(words) || words.includes(vendor.words));
  const same = alike.filter((vendor) => vendor.words === words);
  if (same.length > 0) return { match: 'same' as const, found: same };
  return { match: 'similar' as const, found: alike.slice(0, MOST_SIMILAR) };
}

/** Each provider that runs a model for a reseller, with our own assessments of it. */
export async function loadUpstream(reader: ReadContext, assessment: Assessment): Promise<Upstream[]> {
  const { db } = reader;
  const providers = (await loadProviders(db, assessment)).filter(({ runsAi }) => runsAi);
  if (providers.length === 0) return [];
  const others = (await loadVendorKeys(db)).filter(({ id }) => id !== assessment.vendor_id);
  const known = others.map(({ id, name, key }) => ({ id, name, words: ` ${key} ` }));
  const matches = await mapInSlices(providers, (provider) => ({
    provider,
    ...vendorsNamed(` ${provider.key} `, known),
  }));
  const vendorIds = new Set(matches.flatMap(({ found }) => found.map(({ id }) => id)));
  const theirs = await loadVendorAssessments(reader, [...vendorIds]);
  const ratings = theirs.filter(({ current, rates_service, result }) => current && rates_service && result);
  const ratingsOf = groupedBy(ratings, ({ vendor }) => vendor.id);
  return matches.map(({ provider, match, found }) => ({
    name: provider.name,
    models: [...provider.models],
    vendors: found.map(({ id, name }) => ({ id, name, match, assessments: ratingsOf(id) })),
  }));
}

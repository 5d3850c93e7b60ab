// A vendor is no better than the providers that it passes our data to.

import { z } from 'zod';
import { companyKey } from '../../base/company-names.js';
import { groupedBy } from '../../base/group-by.js';
import { listOf } from '../../base/words.js';
import { digestOf } from '../../input/digest.js';
import { inBatchesOf } from '../../store/insert-all.js';
import type { Db } from '../../store/store.js';
import type { ReadContext } from '../kernel/change.js';
import { named } from '../kernel/fields.js';
import { type Assessment, selectAssessments } from './assessment.js';
import { isCurrent, ratesService } from './current.js';
import { UNDECIDED } from './lifecycle.js';
import { isProviderUsed, loadProviders, loadProvidersOfEach, loadVendorKeys, type Provider } from './providers.js';
import { loadResult } from './stored-result.js';

/** Keeps a query's list of ids within what a database takes. */
const IDS_A_QUERY = 500;

const acceptanceOutput = z.object({ id: z.string(), reason: z.string(), by: named.nullable(), at: z.string() });

export const failingProviderOutput = z.object({
  name: z.string().describe('As the respondent wrote it.'),
  assessments: z
    .array(z.object({ id: z.string(), words: z.string() }))
    .describe('Ours of it, which fail or were rejected.'),
  digest: z.string().describe('Covers those results, and what the respondent says of the provider.'),
  accepted: acceptanceOutput.nullable().describe("The analyst's decision. Without one, it blocks approval."),
  lapsed: acceptanceOutput.nullable().describe('The last decision, if it was made on another digest.'),
});
export type FailingProvider = z.output<typeof failingProviderOutput>;

/** By a provider's key: our current assessments of vendors of that name that do not pass or were rejected. */
type Failures = (key: string) => readonly Assessment[];

async function loadFailures(db: Db, providers: readonly Provider[]): Promise<Failures> {
  if (providers.length === 0) return () => [];
  const keys = new Set(providers.map(({ key }) => key));
  const ids = (await loadVendorKeys(db)).flatMap(({ id, key }) => (keys.has(key) ? id : []));
  const failures = await inBatchesOf(IDS_A_QUERY, ids, (some) =>
    selectAssessments(db)
      .where('assessments.vendor_id', 'in', some)
      .where((row) => row.or([row('assessments.verdict', '=', 'fail'), row('assessments.status', '=', 'rejected')]))
      .where(ratesService)
      .where(isCurrent)
      .execute(),
  );
  failures.sort((a, b) => (a.id < b.id ? -1 : 1));
  return groupedBy(failures, ({ vendor }) => companyKey(vendor));
}

/** What an analyst judges of a failure. A new date alone changes none of it. */
async function outcomeOf(db: Db, { id, revision, status }: Assessment) {
  const { score, headline, verdict, rules } = await loadResult(db, id, revision);
  const open = rules.flatMap((rule) => (rule.outcome === 'clear' ? [] : `${rule.id} ${rule.outcome}`));
  return { id, score, headline, verdict, open, isRejected: status === 'rejected' };
}

const failureInWords = ({ service, headline, status }: Assessment): string =>
  `${service} is rated “${headline}” and ${status === 'rejected' ? 'was rejected' : 'does not pass'}`;

type Reader = Pick<ReadContext, 'db' | 'today'>;

/** Each provider that the latest revision names and still uses, and that fails an assessment of our own. */
export async function findFailingProviders({ db, today }: Reader, assessment: Assessment): Promise<FailingProvider[]> {
  const providers = (await loadProviders(db, assessment)).filter((provider) => isProviderUsed(provider, today));
  return matchFailures(db, assessment.id, providers, await loadFailures(db, providers));
}

/** A vendor is never among its own providers, so none of its own assessments is matched. */
async function matchFailures(
  db: Db,
  assessmentId: string,
  providers: readonly Provider[],
  failuresOf: Failures,
): Promise<FailingProvider[]> {
  const failing = providers.filter(({ key }) => failuresOf(key).length > 0);
  if (failing.length === 0) return [];
  const decisions = await db
    .selectFrom('provider_decisions')
    .leftJoin('people', 'people.id', 'provider_decisions.person_id')
    .selectAll('provider_decisions')
    .select('people.name')
    .where('assessment_id', '=', assessmentId)
    .where('withdrawn_at', 'is', null)
    .orderBy('number', 'desc')
    .execute();

  const found: FailingProvider[] = [];
  for (const { key, name, models, runsAi, until } of failing) {
    const own = failuresOf(key);
    const outcomes = [];
    for (const each of own) outcomes.push(await outcomeOf(db, each));
    const digest = digestOf({ key, models: models.toSorted(), runsAi, until: until ?? null, outcomes });
    const last = decisions.find(({ provider_key }) => provider_key === key);
    const decision = last && {
      id: last.id,
      reason: last.reason,
      by: last.person_id === null ? null : { id: last.person_id, name: last.name ?? '' },
      at: last.created_at,
    };
    const holds = last?.basis === digest;
    found.push({
      name,
      digest,
      assessments: own.map((each) => ({ id: each.id, words: failureInWords(each) })),
      accepted: (holds && decision) || null,
      lapsed: (!holds && decision) || null,
    });
  }
  return found;
}

export const failuresInWords = ({ assessments }: FailingProvider): string =>
  listOf(
    assessments.map(({ words }) => words),
    'and',
  );

/** One sentence for each provider that still blocks approval. */
export const providerBlockers = (providers: readonly FailingProvider[]): string[] =>
  providers
    .filter(({ accepted }) => accepted === null)
    .map((provider) => {
      const next = provider.lapsed
        ? 'An analyst had accepted that, but its result or what is said of it has changed. An analyst must decide anew.'
        : 'An analyst must decide whether to accept that provider.';
      return `The vendor names ${provider.name} as a provider. In our own assessment, its ${failuresInWords(provider)}. ${next}`;
    });

export const failingProviderCount = z
  .int()
  .describe('The providers that fail our own assessment and block approval, beside the blockers of the result.');

/**
 * Adds to each assessment of a list how many providers block its approval. That changes with other vendors' results
 * and with the date, so it is not stored.
 */
export async function withFailingProviders<Listed extends Pick<Assessment, 'id' | 'status'>>(
  { db, today }: Reader,
  items: readonly Listed[],
): Promise<(Listed & { failing_providers: number })[]> {
  const ids = items.flatMap(({ id, status }) => (UNDECIDED.includes(status) ? id : []));
  const used = new Map<string, Provider[]>();
  for (let start = 0; start < ids.length; start += IDS_A_QUERY) {
    for (const [id, providers] of await loadProvidersOfEach(db, ids.slice(start, start + IDS_A_QUERY))) {
      used.set(
        id,
        providers.filter((provider) => isProviderUsed(provider, today)),
      );
    }
  }
  const failuresOf = await loadFailures(db, [...used.values()].flat());
  const counts = new Map<string, number>();
  for (const [id, providers] of used) {
    counts.set(id, providerBlockers(await matchFailures(db, id, providers, failuresOf)).length);
  }
  return items.map((item) => ({ ...item, failing_providers: counts.get(item.id) ?? 0 }));
}

/** All that blocks the approval of a listed assessment. */
export const blockerCountOf = (listed: { result: { blockers: number } | null; failing_providers?: number }): number =>
  (listed.result?.blockers ?? 0) + (listed.failing_providers ?? 0);

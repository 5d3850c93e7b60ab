import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { daysAfter } from '../../base/dates.js';
import { checkAnswers } from '../../scoring/checked-answers.js';
import { evaluate } from '../../scoring/evaluate.js';
import { planOf } from '../../scoring/plan.js';
import type { Db } from '../../store/store.js';
import { selectAssessments } from '../assessments/assessment.js';
import { AWAITED } from '../assessments/lifecycle.js';
import { findFamily } from '../banks/list.js';
import { DEFAULT_TIERS, policyInUse } from '../banks/offered.js';
import { titleForStaff } from '../banks/policies.js';
import { latestBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { choice, id } from '../kernel/fields.js';
import { personOf } from '../kernel/people.js';
import { notFound } from '../kernel/refusal.js';
import { selectContactsWithAddress } from '../vendors/records.js';
import { contextInput, factOutput, onlyFacts, readContext, statedFacts } from './context.js';
import { loadLastFacts } from './last-context.js';
import { reminderSettings, tierOutput } from './settings.js';
import { loadTiering, tierFor } from './tiers.js';

export const MOST_SERVICES = 100;

export const basisInput = choice('a way to assess', ['vendor', 'desk', 'context']).describe(
  'Who answers: whoever is invited, staff at a desk, or nobody.',
);

export const listOfServices = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item, 'Choose at least one service.')
    .min(1, 'Choose at least one service.')
    .max(MOST_SERVICES, `Choose at most ${MOST_SERVICES} services at a time.`);

export async function loadServiceWithVendor(db: Db, serviceId: string) {
  const service = await db
    .selectFrom('services')
    .innerJoin('vendors', 'vendors.id', 'services.vendor_id')
    .selectAll('services')
    .select('vendors.name as vendor')
    .where('services.id', '=', serviceId)
    .executeTakeFirst();
  return service ?? notFound('service');
}

/** The assessments of a service that were not cancelled, newest first. */
export const selectServiceHistory = (db: Db, serviceId: string) =>
  selectAssessments(db)
    .where('service_id', '=', serviceId)
    .where('status', '!=', 'cancelled')
    .orderBy('assessments.created_at', 'desc');

/** The assessment that a new one with this bank repeats, unless the user names another. */
export const findLastAnswered = async (db: Db, serviceId: string, bankId: string) =>
  selectServiceHistory(db, serviceId)
    .where('banks.id', 'in', await findFamily(db, bankId))
    .where('revision', '>', 0)
    .limit(1)
    .executeTakeFirst();

/** An assessment that still waits for answers, and that a new one would only duplicate. */
export const findOpenDuplicate = async (
  db: Db,
  serviceId: string,
  bankId: string,
  basis: 'vendor' | 'desk' | 'context',
) =>
  selectServiceHistory(db, serviceId)
    .where('banks.id', 'in', await findFamily(db, bankId))
    .where('basis', '=', basis)
    .where('status', 'in', AWAITED)
    .limit(1)
    .executeTakeFirst();

export const getContextQuestions = query({
  name: 'context.questions',
  summary: 'Gives the context questions. For one service, they hold what was stated last time.',
  who: ['procurement'],
  input: {
    service_id: z
      .array(id('a service'))
      .max(MOST_SERVICES, `Choose at most ${MOST_SERVICES} services at a time.`)
      .default([]),
  },
  output: z.object({
    services: z.array(z.object({ id: z.string(), name: z.string(), vendor: z.string() })),
    facts: z.array(factOutput),
    stated_at: z.string().nullable(),
  }),
  async run(reader, { service_id }) {
    const { db, today } = reader;
    const services = await Promise.all([...new Set(service_id)].map((each) => loadServiceWithVendor(db, each)));
    const { facts } = await loadTiering(db);
    const [only] = services.length === 1 ? services : [];
    if (only) return { services, ...(await loadLastFacts(reader, only.id, facts)) };
    return { services, facts: statedFacts(facts, {}, today), stated_at: null };
  },
});

const bankOffer = z.object({ id: z.string(), version: z.string(), title: z.string(), respondent: z.string() });

export const proposeAssessment = query({
  name: 'assessment.propose',
  summary: 'Says which tier a context falls in, and what that proposes. It changes nothing.',
  who: ['procurement'],
  input: { context: contextInput.default({}), bank: id('a bank').optional(), basis: basisInput.optional() },
  output: z.object({
    tier: tierOutput,
    certain: z.boolean().describe('False if the tier is proposed only because it cannot be ruled out.'),
    because: z.array(factOutput),
    basis: basisInput,
    bank: bankOffer.extend({ questions: z.int().describe('In scope, with every follow-up.') }).nullable(),
    further_facts: z.array(factOutput).describe('What this bank also needs to be told.'),
    banks: z.array(bankOffer),
    deadline: z.string(),
  }),
  async run({ db, today }, wanted) {
    const tiering = await loadTiering(db);
    const context = readContext(onlyFacts(wanted.context, tiering.facts), tiering.facts, today);
    const { tier, isCertain, because } = tierFor(tiering, context, today);
    const basis = wanted.basis ?? (tier.bank || wanted.bank ? 'vendor' : 'context');
    const lightest = [...DEFAULT_TIERS, ...tiering.tiers].findLast((each) => each.bank)?.bank ?? '';
    const inUse = (id: string) => policyInUse(tiering.banks, tiering.tiers, id)?.id ?? id;
    const offerOf = (each: Bank) => bankOffer.parse({ ...each, title: titleForStaff(each) });
    const bank = basis === 'context' ? undefined : await latestBank(db, inUse(wanted.bank ?? tier.bank ?? lightest));
    const checked = bank && checkAnswers(planOf(bank), {}, context);
    const scope = checked && evaluate({ checked, decisions: [], asOf: today }).questionStates;
    const questions = scope?.filter(({ state }) => state !== 'out_of_scope').length ?? 0;
    const further = statedFacts(bank?.context ?? [], context, today).filter(
      ({ id, value }) =>
        value === null && (Object.hasOwn(context, id) || !tiering.facts.some((fact) => fact.id === id)),
    );
    return {
      tier,
      basis,
      certain: isCertain,
      because: statedFacts(because, context, today),
      further_facts: further,
      bank: bank ? { ...offerOf(bank), questions } : null,
      banks: tiering.banks.filter(({ id }) => inUse(id) === id).map(offerOf),
      deadline: daysAfter(today, (await reminderSettings.read(db)).answer_days),
    };
  },
});

export const viewPurchases = query({
  name: 'assessment.purchases',
  summary: 'Gives services with whom to write to, and what a new assessment of each would repeat or duplicate.',
  who: ['procurement'],
  input: {
    service_id: listOfServices(id('a service')),
    bank: id('a bank').default(''),
    basis: basisInput,
    previous_id: id('an assessment').optional(),
  },
  async run(reader, { service_id, bank, basis, previous_id }) {
    const { db } = reader;
    const facts = bank && service_id.length === 1 ? (await latestBank(db, bank)).context : [];
    const purchases = [];
    for (const each of new Set(service_id)) {
      const service = await loadServiceWithVendor(db, each);
      const named =
        previous_id &&
        (await selectServiceHistory(db, each).where('assessments.id', '=', previous_id).executeTakeFirst());
      purchases.push({
        ...service,
        owner: await personOf(db, service.owner_id),
        contacts: await selectContactsWithAddress(db, service.vendor_id).execute(),
        previous: named || (await findLastAnswered(db, each, bank)),
        lastFacts: (await loadLastFacts(reader, each, facts)).facts,
        open: await findOpenDuplicate(db, each, bank, basis),
      });
    }
    return purchases;
  },
});

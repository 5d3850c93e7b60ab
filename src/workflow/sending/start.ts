import { z } from 'zod';
import { daysAfter, periodStart } from '../../base/dates.js';
import { quote } from '../../base/words.js';
import { digestOf } from '../../input/digest.js';
import { type Assessment, loadAssessment, updateAssessment } from '../assessments/assessment.js';
import { createAssessment } from '../assessments/create.js';
import { invite } from '../assessments/invitations.js';
import { takeStep } from '../assessments/lifecycle.js';
import { assessmentSummary, criticalityRank, summariseAssessment } from '../assessments/summary.js';
import { policyInUse } from '../banks/offered.js';
import { latestBank } from '../banks/published.js';
import { action } from '../kernel/action.js';
import type { Change, ReadContext } from '../kernel/change.js';
import { day, id, text, whole } from '../kernel/fields.js';
import { personOf } from '../kernel/people.js';
import { conflict, invalid, type Problem, Refusal } from '../kernel/refusal.js';
import { fileContextRecord, sealContextRecord } from '../reports/context-record.js';
import { contextInput, distinctFacts, onlyFacts, readContext, statedFacts } from './context.js';
import {
  basisInput,
  findLastAnswered,
  findOpenDuplicate,
  listOfServices,
  loadServiceWithVendor,
  selectServiceHistory,
} from './proposal.js';
import { checkDeadline, findOrAddRecipient, recipientInput } from './recipients.js';
import { reminderSettings } from './settings.js';
import { loadTiering, tierFor } from './tiers.js';

const purchaseInput = z.strictObject({
  service_id: id('a service'),
  ...recipientInput,
  previous_id: id('an assessment')
    .nullish()
    .describe('The assessment that this one repeats. By default the last with the same bank; null for none.'),
});

const input = {
  services: listOfServices(purchaseInput),
  context: contextInput.default({}),
  basis: basisInput.default('vendor'),
  bank: id('a bank')
    .optional()
    .describe("By default the tier's. Your policy on it takes its place, unless a tier proposes it."),
  reassess_months: whole('the months until reassessment', 1, 120).optional(),
  deadline: day('the deadline').optional(),
  message: text('the message', 4000).nullish(),
  send: z.boolean('Say true or false.').default(true).describe('False starts it without inviting anybody.'),
};
type Wanted = z.output<z.ZodObject<typeof input>>;

/** What all the assessments of one request share. */
async function checkTerms({ db, today }: ReadContext, wanted: Wanted) {
  const { basis } = wanted;
  const tiering = await loadTiering(db);
  const named = wanted.bank ?? tierFor(tiering, wanted.context, today).tier.bank;
  const bankId = named && (policyInUse(tiering.banks, tiering.tiers, named)?.id ?? named);
  const bank = basis !== 'context' && bankId ? await latestBank(db, bankId) : undefined;
  const facts = distinctFacts([...(bank?.context ?? []), ...tiering.facts]);
  const context = readContext(wanted.context, facts, today);
  const { tier } = tierFor(tiering, context, today);
  if (basis === 'context' && tier.bank) {
    invalid('basis', `This context falls in the tier ${quote(tier.name)}, which cannot close on context alone.`);
  }
  if (basis === 'context' && wanted.bank) invalid('bank', 'An assessment that closes on context alone has no bank.');
  if (basis !== 'context' && !bank) {
    invalid('bank', `The tier ${quote(tier.name)} proposes no bank. Choose one, or close on context alone.`);
  }
  if (basis === 'desk' && bank?.respondent === 'buyer') {
    invalid('bank', `${bank.title} is for a colleague to answer. Send it to them.`);
  }
  const months = wanted.reassess_months ?? tier.reassess_months;
  if (basis === 'context' && months > tier.reassess_months) {
    invalid('reassess_months', `Without a questionnaire, this tier allows at most ${tier.reassess_months} months.`);
  }
  return { bank, tier, context, months, stated: statedFacts(facts, context, today) };
}
type Terms = Awaited<ReturnType<typeof checkTerms>>;

async function closureFacts({ db, today }: ReadContext, serviceId: string, { tier, stated, months }: Terms) {
  const { vendor, name: service, owner_id, contract_reference } = await loadServiceWithVendor(db, serviceId);
  return {
    vendor,
    service,
    contract_reference: contract_reference ?? undefined,
    owner: (await personOf(db, owner_id))?.name,
    context: stated.map(({ text, answer }) => ({ text, answer })),
    tier: { name: tier.name },
    reassess_on: periodStart({ count: -months, unit: 'months' }, today),
  };
}

async function findAssessmentToRepeat(
  { db }: ReadContext,
  { service_id, previous_id }: Wanted['services'][number],
  { bank }: Terms,
  field: string,
) {
  if (previous_id === null) return undefined;
  if (previous_id === undefined) return bank && (await findLastAnswered(db, service_id, bank.id))?.id;
  const previous = await selectServiceHistory(db, service_id)
    .where('assessments.id', '=', previous_id)
    .executeTakeFirst();
  if (!previous) invalid(field, 'The assessment to repeat is of another service, or was cancelled.');
  // The earlier answers are proposed, so they must be the same respondent's. A closure on context repeats no rejection,
  // which only compliance can overturn.
  const isAlike = (previous.respondent ?? 'vendor') === (bank?.respondent ?? 'vendor');
  return isAlike && (bank || previous.status !== 'rejected') ? previous.id : undefined;
}

/** One request to start assessments, with what has been checked and worked out for all of its services. */
interface StartRequest {
  readonly wanted: Wanted;
  readonly terms: Terms;
  readonly deadline?: string;
}

/** The sealed record of a closure on context, with the digest of the facts that it states. */
type SealedClosure = Awaited<ReturnType<typeof sealContextRecord>> & { readonly digest: string };

async function checkNoDuplicate(
  { db }: ReadContext,
  { wanted, terms }: StartRequest,
  serviceId: string,
  index: number,
) {
  const field = `services.${index}.service_id`;
  const { name, vendor } = await loadServiceWithVendor(db, serviceId);
  if (wanted.services.findIndex((other) => other.service_id === serviceId) < index) {
    invalid(field, `${name} from ${vendor} is listed twice.`);
  }
  if (terms.bank && (await findOpenDuplicate(db, serviceId, terms.bank.id, wanted.basis))) {
    invalid(field, `${name} from ${vendor} already has an open assessment with this bank. Finish or cancel it first.`);
  }
}

async function closeOnContext(change: Change, assessment: Assessment, terms: Terms, record: SealedClosure) {
  // The record was sealed before this transaction began, so what it states is read and checked again.
  if (record.digest !== digestOf(await closureFacts(change, assessment.service_id, terms))) {
    conflict('The service or the tiers were changed just now. Check them, and try again.');
  }
  await fileContextRecord(change, assessment, record);
  await takeStep(change, assessment, 'close_on_context', { closed_at: change.now });
}

/** Starts the assessment of the service at `index` in the request. */
async function startOne(
  change: Change,
  request: StartRequest,
  index: number,
  record?: SealedClosure,
): Promise<Assessment> {
  const { wanted, terms, deadline } = request;
  const { bank, tier, context, months } = terms;
  const purchase = wanted.services[index] as Wanted['services'][number];
  const prefix = `services.${index}.`;
  await checkNoDuplicate(change, request, purchase.service_id, index);
  const created = await createAssessment(change, {
    serviceId: purchase.service_id,
    bank,
    basis: wanted.basis,
    deadline,
    message: wanted.message,
    tier: tier.name,
    reassessMonths: months,
    context: bank ? onlyFacts(context, bank.context) : context,
    previousId: await findAssessmentToRepeat(change, purchase, terms, `${prefix}previous_id`),
  });
  // Lists sort by criticality even where the bank does not ask for it.
  const assessment = await updateAssessment(change, created, { criticality: criticalityRank(context.criticality) });
  if (record) await closeOnContext(change, assessment, terms, record);
  else if (wanted.basis === 'vendor' && wanted.send) {
    await invite(change, assessment, await findOrAddRecipient(change, assessment, purchase, prefix));
    await change.record('assessment.sent', { assessment }, { deadline });
  }
  return loadAssessment(change.db, assessment.id);
}

export const startAssessments = action({
  name: 'assessment.start',
  summary: 'Starts an assessment of each of some services, and sends it, opens it at a desk, or closes it on context.',
  who: ['procurement'],
  input,
  output: z.object({
    assessments: z.array(assessmentSummary),
    mail_server: z
      .boolean()
      .describe('False if none is set up: no mail goes out, and links must be passed on by hand.'),
  }),
  async prepare(reader, wanted) {
    if (wanted.basis !== 'context') return [];
    const terms = await checkTerms(reader, wanted);
    const records = [];
    for (const { service_id } of wanted.services) {
      const facts = await closureFacts(reader, service_id, terms);
      records.push({ ...(await sealContextRecord(reader, facts)), digest: digestOf(facts) });
    }
    return records;
  },
  async run(change, wanted, records) {
    const { db, today, workspace } = change;
    const terms = await checkTerms(change, wanted);
    const deadline = terms.bank && (wanted.deadline ?? daysAfter(today, (await reminderSettings.read(db)).answer_days));
    if (deadline) checkDeadline(deadline, today);

    // The problems of all services are reported together, and any one of them undoes the whole request.
    const assessments: Assessment[] = [];
    const problems: Problem[] = [];
    for (const index of wanted.services.keys()) {
      try {
        assessments.push(await startOne(change, { wanted, terms, deadline }, index, records[index]));
      } catch (error) {
        if (!(error instanceof Refusal) || error.kind !== 'invalid') throw error;
        problems.push(...error.problems);
      }
    }
    if (problems.length > 0) throw new Refusal('invalid', problems);
    return {
      assessments: assessments.map((each) => summariseAssessment(each, today)),
      mail_server: workspace.mailServer !== undefined,
    };
  },
});

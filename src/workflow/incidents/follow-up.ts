import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import { type Advisory, modelsInWords, windowInWords } from '../../incident/advisory.js';

import type { Db } from '../../store/store.js';
import { LISTS } from '../../store/tables/matches.js';
import { fromJson } from '../../store/values.js';
import { createAssessment } from '../assessments/create.js';
import { invite } from '../assessments/invitations.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { findBankFor } from '../banks/list.js';
import { action, query } from '../kernel/action.js';
import type { Who } from '../kernel/actor.js';
import type { Change } from '../kernel/change.js';
import { choice, day, id, text } from '../kernel/fields.js';
import { paging } from '../kernel/paging.js';
import { conflict, invalid, notFound } from '../kernel/refusal.js';
import { invitationsWithMail } from '../sending/delivery.js';
import { copyLink, linkOutput } from '../sending/invitations.js';
import { selectContactsWithAddress } from '../vendors/records.js';
import { loadAdvisory, ofAdvisory } from './advisories.js';
import { currentMatches, loadPageOfHits } from './matches.js';

const SENDERS: Who = ['analyst', 'procurement'];
const MOST_AT_ONCE = 200;

/** The bank does not name the incident, so the invitation must. */
function messageAbout(advisory: Advisory): string {
  const urls = advisory.sources.flatMap(({ url }) => url ?? []);
  return [
    `These questions are about this incident: ${advisory.title}`,
    `Provider: ${advisory.provider.name}`,
    `Models: ${modelsInWords(advisory)}`,
    `Period, in UTC: ${windowInWords(advisory)}`,
    ...urls.slice(0, 1).map((url) => `Source: ${url}`),
  ].join('\n');
}

/** The contact who was last asked about the service, or else the vendor's first that has an address. */
async function contactFor(db: Db, vendorId: string, serviceId: string) {
  const contacts = await selectContactsWithAddress(db, vendorId).execute();
  const asked = await db
    .selectFrom('invitations')
    .innerJoin('assessments', 'assessments.id', 'invitations.assessment_id')
    .select('person_id')
    .where('service_id', '=', serviceId)
    .where('revoked_at', 'is', null)
    .orderBy('invitations.created_at', 'desc')
    .execute();
  return asked.flatMap(({ person_id }) => contacts.filter((contact) => contact.id === person_id))[0] ?? contacts[0];
}

export const followUpCandidates = query({
  name: 'follow_up.candidates',
  summary: 'Lists the services of one list with the contact that a follow-up would go to.',
  who: SENDERS,
  input: { ...ofAdvisory, list: choice('a list', LISTS).default('hits'), ...paging },
  async run(reader, { advisory_id, list, ...wanted }) {
    const { db, today } = reader;
    const advisory = await loadAdvisory(db, advisory_id);
    const matches = await currentMatches(reader, advisory);
    const page = await loadPageOfHits(matches.where('list', '=', list).where('is_deleted', '=', 0), wanted);
    const items = [];
    for (const { purchase, outcome, link, followUps } of page.items) {
      const { id: serviceId, name, vendor, vendorId } = purchase;
      const contact = await contactFor(db, vendorId, serviceId);
      const isWaiting = followUps.some(({ status }) => ANSWERING.includes(status));
      items.push({
        id: serviceId,
        name,
        vendor,
        vendorId,
        outcome,
        link,
        contact,
        isWaiting,
        wasAsked: followUps.length > 0,
      });
    }
    return { ...page, advisory, message: messageAbout(advisory), list, items, today };
  },
});

/** Starts one service's follow-up, with the context of its latest assessment that has one. Returns the new id. */
async function sendFollowUp(
  change: Change,
  advisory: Awaited<ReturnType<typeof loadAdvisory>>,
  serviceId: string,
  terms: { bank: Bank; deadline: Day; message: string },
) {
  const { db } = change;
  const service = await db
    .selectFrom('services')
    .select(['name', 'vendor_id'])
    .where('id', '=', serviceId)
    .executeTakeFirst();
  if (!service) invalid('service_ids', 'One of these services no longer exists.');
  const earlier = await db
    .selectFrom('assessments')
    .leftJoin('follow_ups', 'follow_ups.assessment_id', 'assessments.id')
    .select(['context', 'status', 'advisory_id'])
    .where('service_id', '=', serviceId)
    .orderBy('created_at', 'desc')
    .execute();
  if (earlier.some((each) => each.advisory_id === advisory.id && ANSWERING.includes(each.status))) {
    invalid('service_ids', `The follow-up on ${service.name} has been sent already, and is not yet answered.`);
  }
  const contact = await contactFor(db, service.vendor_id, serviceId);
  if (!contact) {
    invalid('service_ids', `The vendor of ${service.name} has no contact with an email address. Add one first.`);
  }
  const context = earlier.map((each) => fromJson(each.context)).find((facts) => Object.keys(facts).length > 0) ?? {};
  const assessment = await createAssessment(change, { ...terms, serviceId, basis: 'vendor', context });
  await db.insertInto('follow_ups').values({ assessment_id: assessment.id, advisory_id: advisory.id }).execute();
  await invite(change, assessment, contact.id);
  await change.record(
    'follow_up.sent',
    { assessment },
    { advisory: advisory.id, advisory_revision: advisory.revision },
  );
  return assessment.id;
}

const CHOOSE = 'Choose at least one service.';

export const sendFollowUps = action({
  name: 'follow_up.send',
  summary: "Sends the follow-up bank to the vendors' contacts for the chosen services, all or none.",
  who: SENDERS,
  input: {
    ...ofAdvisory,
    service_ids: z
      .array(id('a service'), { error: CHOOSE })
      .min(1, CHOOSE)
      .max(MOST_AT_ONCE, `Choose at most ${MOST_AT_ONCE} services at once.`),
    deadline: day('the deadline'),
    message: text('your message', 4000).optional(),
  },
  output: z.object({ assessment_ids: z.array(z.string()), mailed: z.boolean() }),
  async run(change, { advisory_id, service_ids, deadline, message: note }) {
    const { db, today, workspace } = change;
    const advisory = await loadAdvisory(db, advisory_id);
    if (deadline < today) invalid('deadline', 'The deadline has passed. Choose today or a later day.');
    const bank =
      (await findBankFor(db, 'follow_up')) ??
      conflict('No published bank has the purpose `follow_up`. Ask an admin to publish one.');
    const message = [messageAbout(advisory), note].filter(Boolean).join('\n\n');
    const sent: string[] = [];
    for (const serviceId of new Set(service_ids)) {
      sent.push(await sendFollowUp(change, advisory, serviceId, { bank, deadline, message }));
    }
    return { assessment_ids: sent, mailed: workspace.mailServer !== undefined };
  },
});

export const copyFollowUpLink = action({
  name: 'follow_up.link',
  summary: 'Gives a new link to a follow-up that is not yet answered, to pass on by hand.',
  who: SENDERS,
  hasSecret: true,
  input: { ...ofAdvisory, assessment_id: id('a follow-up') },
  output: linkOutput,
  async run(change, { advisory_id, assessment_id }) {
    const { db } = change;
    // A link lets its holder answer as the vendor. Analysts may have one only for the follow-ups, which they can send.
    const followUp = await db
      .selectFrom('follow_ups')
      .innerJoin('assessments', 'assessments.id', 'follow_ups.assessment_id')
      .select('status')
      .where('advisory_id', '=', advisory_id)
      .where('assessment_id', '=', assessment_id)
      .executeTakeFirst();
    if (!followUp) notFound('follow-up');
    if (!ANSWERING.includes(followUp.status)) conflict('This follow-up no longer waits for an answer.');
    const [invitation] = await invitationsWithMail(db, [assessment_id]);
    if (!invitation) conflict('Nobody is invited to this follow-up. Ask procurement to add a contact to it.');
    return copyLink(change, { assessment_id, invitation_id: invitation.id });
  },
});

import { quote } from '../../base/words.js';
import type { Db } from '../../store/store.js';
import { loadAssessment } from '../assessments/assessment.js';
import { activeInvitations, invitationsHeldBy, mailInvited, revokeInvitation } from '../assessments/invitations.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { action } from '../kernel/action.js';
import { done, email, id, keptIfLeftOut, line } from '../kernel/fields.js';
import { emailKey, personOutput, rewritePerson } from '../kernel/people.js';
import { conflict, invalid, notFound } from '../kernel/refusal.js';
import { checkContact, insertContact, loadVendor, selectContacts } from '../vendors/records.js';

export const contactDetails = {
  name: line("the contact's name"),
  email: email("the contact's email address").nullish().describe('Without one, nothing can be sent to them.'),
  job_title: line('the job title').nullish(),
};
const which = { vendor_id: id('a vendor'), contact_id: id('a contact') };

async function contactOf(db: Db, vendorId: string, contactId: string) {
  const contacts = selectContacts(db).where('vendor_id', '=', vendorId).where('contacts.id', '=', contactId);
  return (await contacts.executeTakeFirst()) ?? notFound('contact');
}

export const addContact = action({
  name: 'contact.add',
  summary: 'Adds a person at a vendor. With an address, questionnaires can be sent to them.',
  who: ['procurement'],
  input: { vendor_id: which.vendor_id, ...contactDetails },
  output: personOutput,
  async run(change, { vendor_id, ...person }) {
    await loadVendor(change.db, vendor_id);
    await checkContact(change.db, vendor_id, person);
    return personOutput.parse(await contactOf(change.db, vendor_id, await insertContact(change, vendor_id, person)));
  },
});

export const changeContact = action({
  name: 'contact.change',
  summary:
    'Corrects a contact. What is left out stays. With a new address, their links and those that they passed on end, and open questionnaires are mailed again.',
  who: ['procurement'],
  input: {
    ...which,
    name: keptIfLeftOut(contactDetails.name),
    email: contactDetails.email,
    job_title: contactDetails.job_title,
  },
  output: personOutput,
  async run(change, { vendor_id: vendorId, contact_id, ...given }) {
    const { db } = change;
    const before = await contactOf(db, vendorId, contact_id);
    const { name = before.name, email = before.email, job_title = before.job_title } = given;
    await checkContact(db, vendorId, { name, email }, contact_id);
    const invitations = await invitationsHeldBy(db, [contact_id]);
    if (!email && invitations.length > 0) {
      invalid(
        'email',
        `${before.name} has been sent a questionnaire, and needs an address. Correct it, or remove the contact.`,
      );
    }
    await rewritePerson(change, contact_id, { name, email, job_title });
    const isReaddressed = emailKey(before.email ?? '') !== emailKey(email ?? '');
    for (const invitation of isReaddressed ? invitations : []) {
      for (const table of ['links', 'sessions'] as const) {
        await db.deleteFrom(table).where('invitation_id', '=', invitation.id).execute();
      }
      const assessment = await loadAssessment(db, invitation.assessment_id);
      // Whoever read the old address may have invited anybody, themselves included.
      for (const other of await activeInvitations(db, assessment.id)) {
        if (other.parent_id === invitation.id) await revokeInvitation(change, assessment, other.id);
      }
      if (ANSWERING.includes(assessment.status))
        await mailInvited(change, assessment, invitation, { template: 'invitation' });
    }
    await change.record('contact.changed', { vendorId }, { person: contact_id, readdressed: isReaddressed });
    return personOutput.parse(await contactOf(db, vendorId, contact_id));
  },
});

export const removeContact = action({
  name: 'contact.remove',
  summary: 'Removes a contact. Their links end, as do those that they passed on. The answers stay.',
  who: ['procurement'],
  input: which,
  output: done,
  async run(change, { vendor_id: vendorId, contact_id }) {
    const { db, now } = change;
    const { name } = await contactOf(db, vendorId, contact_id);
    for (const { id: invitationId, assessment_id } of await invitationsHeldBy(db, [contact_id])) {
      const assessment = await loadAssessment(db, assessment_id);
      await revokeInvitation(change, assessment, invitationId);
      if (ANSWERING.includes(assessment.status) && (await activeInvitations(db, assessment_id)).length === 0) {
        conflict(
          `Only ${name}, and anyone they invited, can answer the open assessment of ${quote(assessment.service)}. Replace them there first.`,
        );
      }
    }
    await db.updateTable('contacts').set({ removed_at: now }).where('id', '=', contact_id).execute();
    await change.record('contact.removed', { vendorId }, { person: contact_id });
    return {};
  },
});

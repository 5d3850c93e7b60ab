import { quote } from '../../base/words.js';
import type { Db } from '../../store/store.js';
import { loadAssessment } from '../assessments/assessment.js';
import { activeInvitations, mailInvited } from '../assessments/invitations.js';
import { ANSWERING } from '../assessments/lifecycle.js';
import { action } from '../kernel/action.js';
import { done, email, id, keptIfLeftOut, line } from '../kernel/fields.js';
import { emailKey, personOutput, rewritePerson } from '../kernel/people.js';
import { conflict, notFound } from '../kernel/refusal.js';
import { checkContactAddress, insertContact, loadVendor, selectContacts } from '../vendors/records.js';

export const contactDetails = {
  name: line("the contact's name"),
  email: email("the contact's email address"),
  job_title: line('the job title').nullish(),
};
const which = { vendor_id: id('a vendor'), contact_id: id('a contact') };

async function contactOf(db: Db, vendorId: string, contactId: string) {
  const contacts = selectContacts(db).where('vendor_id', '=', vendorId).where('contacts.id', '=', contactId);
  return (await contacts.executeTakeFirst()) ?? notFound('contact');
}

const heldBy = (db: Db, personId: string) =>
  db.selectFrom('invitations').selectAll().where('person_id', '=', personId).where('revoked_at', 'is', null).execute();

export const addContact = action({
  name: 'contact.add',
  summary: 'Adds a person at a vendor to whom questionnaires can be sent.',
  who: ['procurement'],
  input: { vendor_id: which.vendor_id, ...contactDetails },
  output: personOutput,
  async run(change, { vendor_id, ...person }) {
    await loadVendor(change.db, vendor_id);
    await checkContactAddress(change.db, vendor_id, person.email);
    return personOutput.parse(await contactOf(change.db, vendor_id, await insertContact(change, vendor_id, person)));
  },
});

export const changeContact = action({
  name: 'contact.change',
  summary:
    'Corrects a contact. What is left out stays. With a new address, their old links die and open questionnaires are mailed again.',
  who: ['procurement'],
  input: {
    ...which,
    name: keptIfLeftOut(contactDetails.name),
    email: keptIfLeftOut(contactDetails.email),
    job_title: contactDetails.job_title,
  },
  output: personOutput,
  async run(change, { vendor_id: vendorId, contact_id, ...given }) {
    const { db } = change;
    const before = await contactOf(db, vendorId, contact_id);
    const { name = before.name, email = before.email, job_title = before.job_title } = given;
    if (given.email) await checkContactAddress(db, vendorId, given.email, contact_id);
    await rewritePerson(change, contact_id, { name, email, job_title });
    const isReaddressed = emailKey(before.email ?? '') !== emailKey(email ?? '');
    for (const invitation of isReaddressed ? await heldBy(db, contact_id) : []) {
      for (const table of ['links', 'sessions'] as const) {
        await db.deleteFrom(table).where('invitation_id', '=', invitation.id).execute();
      }
      const assessment = await loadAssessment(db, invitation.assessment_id);
      if (ANSWERING.includes(assessment.status))
        await mailInvited(change, assessment, invitation, { template: 'invitation' });
    }
    await change.record('contact.changed', { vendorId }, { person: contact_id, readdressed: isReaddressed });
    return personOutput.parse(await contactOf(db, vendorId, contact_id));
  },
});

export const removeContact = action({
  name: 'contact.remove',
  summary: 'Removes a contact, whose links then die. What they answered stays.',
  who: ['procurement'],
  input: which,
  output: done,
  async run(change, { vendor_id: vendorId, contact_id }) {
    const { db, now } = change;
    const { name } = await contactOf(db, vendorId, contact_id);
    for (const { id: invitationId, assessment_id } of await heldBy(db, contact_id)) {
      const { status, service } = await loadAssessment(db, assessment_id);
      if (ANSWERING.includes(status) && (await activeInvitations(db, assessment_id)).length === 1) {
        conflict(`Only ${name} can answer the open assessment of ${quote(service)}. Replace them there first.`);
      }
      await db.updateTable('invitations').set({ revoked_at: now }).where('id', '=', invitationId).execute();
    }
    await db.updateTable('contacts').set({ removed_at: now }).where('id', '=', contact_id).execute();
    await change.record('contact.removed', { vendorId }, { person: contact_id });
    return {};
  },
});

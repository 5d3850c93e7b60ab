import type { z } from 'zod';
import type { Day } from '../../base/dates.js';
import { fold } from '../../base/spellings.js';
import type { Change } from '../kernel/change.js';
import { email, id, line } from '../kernel/fields.js';
import { addPerson, emailKey, rewritePerson } from '../kernel/people.js';
import { invalid } from '../kernel/refusal.js';
import { insertContact, selectContacts } from '../vendors/records.js';

export const recipientInput = {
  contact_id: id('a contact')
    .nullish()
    .describe("One of the vendor's contacts. With only one that has an address, it may be left out."),
  name: line("the recipient's name").nullish().describe('With `email`: a new contact, or a colleague.'),
  email: email("the recipient's email address").nullish(),
};
export type Recipient = z.output<z.ZodObject<typeof recipientInput>>;

interface Addressing {
  readonly vendor: string;
  readonly vendor_id: string;
  readonly respondent: 'vendor' | 'buyer' | null;
}

/** The id of the person to invite, who is added if they are new. `prefix` begins the names of the inputs. */
export async function findOrAddRecipient(
  change: Change,
  about: Addressing,
  wanted: Recipient,
  prefix = '',
): Promise<string> {
  const { contact_id, name, email: address } = wanted;
  const { vendor, vendor_id: vendorId, respondent } = about;
  if (name && !address) invalid(`${prefix}email`, `Enter the email address of ${name}.`);
  if (address && !name) invalid(`${prefix}name`, `Enter the name that goes with ${address}.`);
  if (respondent === 'buyer') {
    const why = 'This bank is for a colleague to answer, not for the vendor.';
    if (contact_id) invalid(`${prefix}contact_id`, why);
    return name
      ? addPerson(change, { name, email: address })
      : invalid(`${prefix}name`, `Enter a name and address. ${why}`);
  }

  const contacts = await selectContacts(change.db).where('vendor_id', '=', vendorId).execute();
  if (name && address) {
    if (contact_id)
      invalid(`${prefix}contact_id`, `Either choose a contact at ${vendor} or enter a new one, not both.`);
    const known = contacts.find((each) => emailKey(each.email ?? '') === emailKey(address));
    if (known) return known.id;
    const namesake = contacts.find((each) => !each.email && fold(each.name) === fold(name));
    if (!namesake) return insertContact(change, vendorId, { name, email: address });
    await rewritePerson(change, namesake.id, { ...namesake, email: address });
    await change.record('contact.changed', { vendorId }, { person: namesake.id, readdressed: false });
    return namesake.id;
  }
  const unreachable = contacts.find((each) => each.id === contact_id && !each.email);
  if (unreachable) invalid(`${prefix}contact_id`, `${unreachable.name} has no email address. Add one first.`);
  const reachable = contacts.filter((each) => each.email);
  if (reachable.length === 0) invalid(`${prefix}name`, `Enter the name and address of a contact at ${vendor}.`);
  const [chosen, other] = reachable.filter((each) => contact_id === undefined || each.id === contact_id);
  return chosen && !other ? chosen.id : invalid(`${prefix}contact_id`, `Choose a contact at ${vendor}.`);
}

export function checkDeadline(deadline: Day, today: Day): void {
  if (deadline < today) invalid('deadline', `The deadline, ${deadline}, has passed. Enter today or a later day.`);
  if (Number(deadline.slice(0, 4)) > Number(today.slice(0, 4)) + 2) {
    invalid('deadline', `The deadline, ${deadline}, is more than two years off. Check its year.`);
  }
}

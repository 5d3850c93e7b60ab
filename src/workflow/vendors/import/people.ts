import { nameTokens } from '../../../base/company-names.js';
import { email } from '../../kernel/fields.js';
import { emailKey } from '../../kernel/people.js';

/** Someone who is known only by an address has that as their name. */
export interface ListedPerson {
  readonly name: string;
  readonly email?: string;
}

const ADDRESS = email();
const WITH_AT_SIGN = /(?<![^\s<>(),;/|[\]"])[^\s<>(),;/|[\]"]*@[^\s<>(),;/|[\]"]*/g;
const BETWEEN_PEOPLE = /[;\n|]|\s(?:\/|&|and|und)\s/;

/** What is left of a text without its addresses and their brackets. */
const nameIn = (text: string): string =>
  text
    .replace(WITH_AT_SIGN, '')
    .replace(/[<([]\s*[>)\]]|"/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,:/–-]+|[ ,:/–-]+$/g, '');

/** A comma parts two people only after an address, since a name may be written "Example, Ana". */
const entriesIn = (text: string): string[] =>
  text
    .replace(/(@[^\s,]+)\s*,/g, '$1;')
    .split(BETWEEN_PEOPLE)
    .filter((entry) => entry.trim() !== '');

function isAddressOf(name: string, address: string): boolean {
  const mailbox = nameTokens(address.split('@')[0] ?? '');
  return nameTokens(name).some((word) => word.length > 1 && mailbox.some((part) => part.endsWith(word)));
}

/** The people in a cell of names and a cell of addresses, and the parts that are meant as addresses and are none. */
export function readPeople(nameCell: string, addressCell: string): { people: ListedPerson[]; unread: string[] } {
  const names: string[] = [];
  const unread: string[] = [];
  const addresses = new Map<string, { email: string; name?: string }>();
  function readEntry(entry: string, isMeantAsAddress: boolean): void {
    const typed = entry.match(WITH_AT_SIGN) ?? [];
    const name = nameIn(entry);
    const found = typed.flatMap((each) => ADDRESS.safeParse(each.replace(/^mailto:|\.$/gi, '')).data ?? []);
    // In "ana example@harbour.example" the space may be a slip, and the rest someone else's address.
    const isBroken = isMeantAsAddress && name !== '' && !/[<(:]|\s[–-]\s/.test(entry);
    if (isBroken || found.length < typed.length || (isMeantAsAddress && found.length === 0)) unread.push(entry.trim());
    if (!isMeantAsAddress && found.length === 0) {
      if (/\p{L}/u.test(name) && !name.includes('://')) names.push(name);
      else if (typed.length === 0) unread.push(entry.trim());
    }
    const isNamed = name !== '' && found.length === 1 && (!isMeantAsAddress || entry.includes('<'));
    for (const address of isBroken ? [] : found) {
      const key = emailKey(address);
      addresses.set(key, { email: address, name: addresses.get(key)?.name ?? (isNamed ? name : undefined) });
    }
  }
  for (const entry of entriesIn(nameCell)) readEntry(entry, false);
  for (const entry of entriesIn(addressCell)) readEntry(entry, true);

  const listed = [...addresses.values()];
  const unpaired = names.filter((name) => {
    const own =
      listed.find((each) => each.name === name) ?? listed.find((each) => !each.name && isAddressOf(name, each.email));
    if (own) own.name = name;
    return !own;
  });
  // Where the counts differ, nothing says whose address is whose, so each stays a contact of its own.
  const nameless = listed.filter(({ name }) => !name);
  const isPaired = unpaired.length === nameless.length;
  if (isPaired) for (const [index, each] of nameless.entries()) each.name = unpaired[index];
  const people = listed.map((each) => ({ name: each.name ?? each.email, email: each.email }));
  return { people: [...people, ...(isPaired ? [] : unpaired.map((name) => ({ name })))], unread };
}

import { quote } from '../../../base/words.js';
import { onOneLine } from '../rules/write-words.js';
import { type BankText, cannot, type Item, textIn, within } from './bank-text.js';
import { type Address, findPart, KEY_ORDER, nameOfPart, type Part, type PartKind } from './parts.js';

const LINES = ['title', 'code', 'topic', 'label'] as const;
const TEXTS = ['text', 'help', 'why', 'evidence'] as const;
const NUMBERS = ['min', 'max'] as const;
const SWITCHES = ['exclusive', 'always_applies', 'historical', 'descriptive'] as const;

/** What can change without any effect on the rest of the bank. `null` removes a value, and one left out stays. */
export type Wording = {
  readonly [Key in (typeof LINES)[number] | (typeof TEXTS)[number]]?: string | null;
} & { readonly [Key in (typeof NUMBERS)[number]]?: number | null } & {
  readonly [Key in (typeof SWITCHES)[number]]?: boolean;
} & { readonly about?: 'service' | 'company' };

const FACT_KEYS = ['text', 'topic', 'code', 'help', 'why', 'min', 'max'] as const;
const KEYS: Readonly<Record<PartKind, readonly (keyof Wording)[]>> = {
  section: ['title', 'help'],
  question: [...FACT_KEYS, 'evidence', 'about', 'always_applies', 'historical', 'descriptive'],
  fact: FACT_KEYS,
  column: ['label', 'min', 'max'],
  option: ['label', 'help', 'exclusive'],
};

/** What each key means where it is not written. */
const UNWRITTEN: Wording = {
  ...Object.fromEntries(SWITCHES.map((key) => [key, false])),
  about: 'service',
};

/** A value as a form shows it and gives it back. */
function shownValue(item: Item, key: keyof Wording) {
  const text = textIn(item, key);
  if (text === undefined) return item.data[key] ?? UNWRITTEN[key] ?? null;
  return (LINES as readonly string[]).includes(key) ? onOneLine(text) : text.replace(/\r\n?/g, '\n').trim();
}

export const wordingOf = (item: Item, kind: PartKind): Wording =>
  Object.fromEntries(KEYS[kind].map((key) => [key, shownValue(item, key)]));

function checkKey(part: Part, key: keyof Wording, value: unknown): void {
  if (!KEYS[part.kind].includes(key)) cannot(`This ${part.kind} has no ${quote(key)}.`);
  const isOptional = part.kind === 'column' || part.data.include !== undefined;
  if (value === null && ['text', 'title', 'label'].includes(key) && !isOptional)
    cannot(`Enter the ${part.kind}'s ${key}.`);
  if (key === 'exclusive' && value && part.holder?.data.type !== 'multi_choice') {
    cannot('An option can exclude the others only where several can be chosen.');
  }
}

export function reword(bank: BankText, address: Address, wording: Wording): string {
  const part = findPart(bank, address);
  for (const [key, value] of Object.entries(wording) as [keyof Wording, Wording[keyof Wording]][]) {
    if (value === undefined) continue;
    if (value === shownValue(part, key)) continue;
    checkKey(part, key, value);
    bank.set(within(part, key), value === null || value === UNWRITTEN[key] ? undefined : value, KEY_ORDER);
  }
  return `Changed the ${part.kind} ${nameOfPart(findPart(bank, address))}`;
}

export interface Reference {
  readonly framework: string;
  readonly version: string;
  readonly id: string;
}

/** Gives a question a reference to a framework, or takes it away. */
export function setReference(bank: BankText, question: string, reference: Reference, isWanted: boolean): string {
  const part = findPart(bank, { question });
  const { framework, version, id } = reference;
  const references = bank.itemsOf(part, 'refs');
  const found = references.find((item) =>
    Object.entries({ framework, version, id }).every(([key, value]) => onOneLine(textIn(item, key) ?? '') === value),
  );
  if (isWanted && !found) {
    if (references.length === 0) bank.set(within(part, 'refs'), [{ framework, version, id }], KEY_ORDER);
    else bank.insert(within(part, 'refs'), { framework, version, id });
  }
  if (!isWanted && found) bank.set(references.length === 1 ? within(part, 'refs') : found, undefined);
  return `${isWanted ? 'Added' : 'Removed'} a reference of ${nameOfPart(part)}`;
}

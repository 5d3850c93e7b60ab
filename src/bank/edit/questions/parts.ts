import { quote, shortened } from '../../../base/words.js';
import type { Fact } from '../../bank.js';
import { onOneLine } from '../rules/write-words.js';
import { type BankText, cannot, type Item, idOf, textIn } from './bank-text.js';

/**
 * One part of a bank, by its ids: a section, a question or a context fact; a column of that question; or an option of
 * that question, column or fact.
 */
export interface Address {
  readonly section?: string;
  readonly question?: string;
  readonly fact?: string;
  readonly column?: string;
  readonly option?: string;
}

export type PartKind = keyof Address;

export interface Part extends Item {
  readonly kind: PartKind;
  /** The section of a question, or what holds a column or an option. */
  readonly holder?: Part;
}

/** The order in which people write the keys of any part. A new key takes its place in it. */
export const KEY_ORDER = [
  ...['id', 'include', 'version', 'code', 'label', 'type', 'unit', 'min', 'max', 'future'],
  ...['historical', 'descriptive', 'always_applies', 'about', 'topic', 'title'],
  ...['text', 'ask_when', 'show_if', 'options', 'columns', 'help', 'exclusive', 'why', 'evidence'],
  ...['refs', 'leave_out'],
];

function pick(kind: PartKind, items: readonly Item[], id: string, holder?: Part): Part {
  const item = items.find((each) => idOf(each) === id);
  return item ? { ...item, kind, holder } : cannot(`The draft has no ${kind} ${quote(id)}. It may have been removed.`);
}

function findOuterPart(bank: BankText, { section, question, fact }: Address): Part {
  if ([section, question, fact].filter((id) => id !== undefined).length !== 1) {
    cannot('Name one section, one question or one fact.');
  }
  if (section !== undefined) return pick('section', bank.sections, section);
  if (fact !== undefined) return pick('fact', bank.facts, fact);
  const holder = bank.sections.find((each) => bank.itemsOf(each, 'questions').some((item) => idOf(item) === question));
  return pick(
    'question',
    holder ? bank.itemsOf(holder, 'questions') : [],
    question ?? '',
    holder && { ...holder, kind: 'section' },
  );
}

export function findPart(bank: BankText, address: Address): Part {
  const { column, option } = address;
  const outer = findOuterPart(bank, address);
  const field = column === undefined ? outer : pick('column', bank.itemsOf(outer, 'columns'), column, outer);
  return option === undefined ? field : pick('option', bank.itemsOf(field, 'options'), option, field);
}

/** A question, a fact or a column. */
export function findField(bank: BankText, address: Address): Part {
  const part = findPart(bank, address);
  return ['question', 'fact', 'column'].includes(part.kind) ? part : cannot('Name a question, a fact or a column.');
}

export const quoted = (words: string): string => `“${shortened(onOneLine(words), 70)}”`;

/** What a sentence calls a part: a few of its own words in quotation marks, after its code if it has one. */
export function nameOfPart(item: Pick<Item, 'data'>): string {
  const words = ['topic', 'text', 'title', 'label', 'include', 'id'].map((key) => textIn(item, key)).find(Boolean);
  return [textIn(item, 'code'), quoted(words ?? '')].filter(Boolean).join(' ');
}

export const nameOfQuestion = ({ id, code, topic, text }: Fact): string =>
  nameOfPart({ data: { code: code === id ? undefined : code, topic, text } });

import type { ReadableBank } from '../../build-bank.js';
import type { BankFolder } from '../../folder.js';
import { onOneLine } from '../rules/write-words.js';
import { BankText, type Files, type Item, idOf, textIn, within } from './bank-text.js';
import { type Reference, type Wording, wordingOf } from './reword.js';

// What a bank asks, as it is written and as its forms show it. Saving any of these values again changes nothing.

export interface OutlineOption extends Wording {
  readonly id: string;
  readonly points?: number;
}

export interface OutlineField extends Wording {
  readonly id: string;
  readonly type?: string;
  readonly unit?: string;
  readonly future: boolean;
  readonly options: readonly OutlineOption[];
}

export interface OutlineQuestion extends OutlineField {
  readonly columns: readonly OutlineField[];
  readonly ask_when?: string;
  readonly show_if?: string;
  readonly refs: readonly Reference[];
  readonly scored: boolean;
}

export interface OutlineSection extends Wording {
  readonly id: string;
  readonly ask_when?: string;
  readonly questions: readonly OutlineQuestion[];
  readonly include?: string;
  readonly leave_out: readonly { readonly question: string; readonly unless?: string }[];
}

export interface Outline {
  readonly sections: readonly OutlineSection[];
  readonly facts: readonly OutlineField[];
}

const lineIn = (item: Item, key: string): string => onOneLine(textIn(item, key) ?? '');
const conditionIn = (item: Item, key: string): string | undefined => textIn(item, key)?.trim();

function outlineField(bank: BankText, item: Item, kind: 'question' | 'fact' | 'column'): OutlineField {
  const table = kind === 'question' ? bank.readable.scorings.get(idOf(item))?.table : undefined;
  const points = table?.kind === 'options' ? table.points : new Map<string, number>();
  return {
    id: idOf(item),
    ...wordingOf(item, kind),
    type: textIn(item, 'type'),
    unit: lineIn(item, 'unit') || undefined,
    future: item.data.future === true,
    options: bank
      .itemsOf(item, 'options')
      .map((option) => ({ id: idOf(option), ...wordingOf(option, 'option'), points: points.get(idOf(option)) })),
  };
}

function outlineQuestion(bank: BankText, item: Item): OutlineQuestion {
  return {
    ...outlineField(bank, item, 'question'),
    columns: bank.itemsOf(item, 'columns').map((column) => outlineField(bank, column, 'column')),
    ask_when: conditionIn(item, 'ask_when'),
    show_if: conditionIn(item, 'show_if'),
    refs: bank
      .itemsOf(item, 'refs')
      .map((ref) => ({ framework: lineIn(ref, 'framework'), version: lineIn(ref, 'version'), id: lineIn(ref, 'id') })),
    scored: bank.readable.scorings.has(idOf(item)),
  };
}

function outlineSection(bank: BankText, item: Item): OutlineSection {
  return {
    id: idOf(item),
    ...wordingOf(item, 'section'),
    ask_when: conditionIn(item, 'ask_when'),
    questions: bank.itemsOf(item, 'questions').map((question) => outlineQuestion(bank, question)),
    include: textIn(item, 'include'),
    leave_out: bank.entriesOf(within(item, 'leave_out')).map((entry) => {
      const [omission] = bank.itemAt(entry);
      if (!omission) return { question: String(bank.get(entry)) };
      return { question: lineIn(omission, 'question'), unless: conditionIn(omission, 'unless') };
    }),
  };
}

/** Refuses files that are not YAML at all. Any other error leaves out only what it spoils. */
export function outlineOf(
  files: Files,
  folderOf: (files: Files) => BankFolder,
): { outline: Outline; bank: ReadableBank } {
  const bank = new BankText(files, folderOf);
  const sections = bank.sections.map((section) => outlineSection(bank, section));
  return {
    outline: { sections, facts: bank.facts.map((fact) => outlineField(bank, fact, 'fact')) },
    bank: bank.readable,
  };
}

import { count } from '../../../base/words.js';
import { type BankText, cannot, idOf, indexOfEntry, listOfEntry, within } from './bank-text.js';
import { type Address, findPart, nameOfPart, type Part } from './parts.js';

// Moves and removes parts. What names them elsewhere is mended afterwards.

const siblingsOf = (bank: BankText, { kind, holder }: Part) =>
  holder ? bank.itemsOf(holder, `${kind}s`) : kind === 'fact' ? bank.facts : bank.sections;

function removeSection(bank: BankText, section: Part): void {
  if (bank.sections.length === 1) cannot('A bank needs at least one question. Add another before you remove this.');
  bank.set(section.entry, undefined);
  if (section.file !== section.entry.file) bank.deleteFile(section.file);
}

/** A section is never empty, so it goes with its last question. */
function removeEmptied(bank: BankText, section: Part): void {
  removeSection(bank, findPart(bank, { section: idOf(section) }));
  bank.consequences.add(`The section ${nameOfPart(section)} has no other question, and is removed.`);
}

export function remove(bank: BankText, address: Address): string {
  const part = findPart(bank, address);
  const { kind, holder } = part;
  const isLast = siblingsOf(bank, part).length === 1;
  if (kind === 'section') {
    const { length } = bank.itemsOf(part, 'questions');
    if (length > 0) bank.consequences.add(`Its ${count(length, 'question')} ${length > 1 ? 'go' : 'goes'} with it.`);
    removeSection(bank, part);
  } else if (!holder || !isLast) bank.set(part.entry, undefined);
  else if (kind === 'question') removeEmptied(bank, holder);
  else cannot(`This is its only ${kind}. Add another first, or change the kind of answer.`);
  return `Removed the ${kind} ${nameOfPart(part)}`;
}

/** `position` is where the part ends up among its kind, from 1. Without one, it goes last. */
export function move(bank: BankText, address: Address, position = Infinity, toSection?: string): string {
  const part = findPart(bank, address);
  const siblings = siblingsOf(bank, part);
  const summary = `Moved the ${part.kind} ${nameOfPart(part)}`;
  if (toSection !== undefined && part.kind !== 'question') cannot('Only a question can move to another section.');

  if (toSection !== undefined && part.holder && toSection !== idOf(part.holder)) {
    const section = findPart(bank, { section: toSection });
    if (section.data.include !== undefined) cannot('That section is another bank. Choose a section of ours.');
    bank.move(part.entry, within(section, 'questions'), position - 1);
    if (section.data.ask_when !== part.holder.data.ask_when) {
      bank.consequences.add(
        'The two sections are asked for different purchases, and the question follows its section.',
      );
    }
    if (siblings.length === 1) removeEmptied(bank, part.holder);
    return `${summary} to ${nameOfPart(section)}`;
  }

  const from = siblings.findIndex((each) => idOf(each) === idOf(part));
  const to = Math.min(position, siblings.length) - 1;
  const displaced = siblings[to]?.entry;
  if (!displaced || to === from) return summary;
  // Facts may be spread over several files. In another list than its own, a fact that moves down goes past the other.
  const goesPast = to > from && displaced.file !== part.entry.file;
  bank.move(part.entry, listOfEntry(displaced), indexOfEntry(displaced) + (goesPast ? 1 : 0));
  return summary;
}

import type { FieldType } from '../../../base/field.js';
import { fold } from '../../../base/spellings.js';
import { readScore, setScore } from '../rules/scores.js';
import type { YamlMap } from '../yaml-writing.js';
import { type BankText, cannot, idOf, indexOfEntry, type Spot, textIn, within } from './bank-text.js';
import type { NewIds } from './new-ids.js';
import { type Address, findField, findPart, nameOfPart, quoted } from './parts.js';

/** The kind of answer that a question, fact or column takes. */
export interface AnswerKind {
  readonly type: FieldType;
  /** The labels of a choice's options, or of a table's columns, which begin as text. */
  readonly labels?: readonly string[];
  readonly unit?: string | null;
  readonly future?: boolean;
}

export interface NewQuestion extends AnswerKind {
  readonly text: string;
}

/** What an edit did, in a few words, and the id of what it added. */
export interface Done {
  readonly summary: string;
  readonly made?: string;
}

export const hasOptions = (type: unknown): boolean => type === 'choice' || type === 'multi_choice';

export function checkType({ fact, column }: Address, type: FieldType): void {
  if ((fact ?? column) !== undefined && (type === 'file' || type === 'table')) {
    cannot('Only a question can take a file or a table.');
  }
}

function checkDistinct(labels: readonly string[]): void {
  const repeated = labels.find((label, index) => labels.findIndex((other) => fold(other) === fold(label)) < index);
  if (repeated !== undefined) cannot(`${quoted(repeated)} would be there twice. Word them differently.`);
}

/** Among several answers, a plain "None" cannot be ticked with another. */
const writtenOption = (id: string, label: string, type: unknown): YamlMap => ({
  id,
  label,
  exclusive: (type === 'multi_choice' && /^none( of (these|them|the above))?\.?$/i.test(label)) || undefined,
});

/** The options of a choice or the columns of a table, under their key. */
export function listsFor(ids: NewIds, address: Address, { type, labels = [] }: AnswerKind): YamlMap {
  if (type !== 'table' && !hasOptions(type)) return {};
  if (labels.length === 0) cannot(`List the ${type === 'table' ? 'columns' : 'options'}, one on each line.`);
  checkDistinct(labels);
  return type === 'table'
    ? { columns: labels.map((label) => ({ id: ids.inside(address, 'column', label), label, type: 'text' })) }
    : { options: labels.map((label) => writtenOption(ids.inside(address, 'option', label), label, type)) };
}

export const typeKeys = ({ type, unit, future }: AnswerKind): YamlMap => ({
  type,
  unit: (type === 'number' && unit) || undefined,
  future: (type === 'date' && future) || undefined,
});

function writtenQuestion(ids: NewIds, code: string, question: NewQuestion) {
  const id = ids.for('question', question.text);
  return { id, code, ...typeKeys(question), text: question.text, ...listsFor(ids, { question: id }, question) };
}

/** Adds a question to a section: after another of its questions, or else last. */
export function addQuestion(bank: BankText, ids: NewIds, section: string, question: NewQuestion, after?: string): Done {
  const holder = findPart(bank, { section });
  if (holder.data.include !== undefined) cannot('This section is another bank. Add the question to a section of ours.');
  const questions = bank.itemsOf(holder, 'questions');
  const before = questions.find((each) => idOf(each) === after);
  if (after !== undefined && !before) cannot('The question that it is to follow is not in that section.');
  const data = writtenQuestion(ids, ids.code(questions), question);
  bank.insert(within(holder, 'questions'), data, before && indexOfEntry(before) + 1);
  return { summary: `Added the question ${nameOfPart({ data })}`, made: data.id };
}

/** A section is never empty, so it begins with a question. */
export function addSection(bank: BankText, ids: NewIds, title: string, first: NewQuestion): Done {
  const id = ids.for('section', title);
  bank.insert(within(bank.main, 'sections'), { id, title, questions: [writtenQuestion(ids, ids.code([]), first)] });
  return { summary: `Added the section ${quoted(title)}`, made: id };
}

/** Where a new fact goes. A file outside the bank's folder is shared with other banks, and is left as it is. */
function listOfFacts(bank: BankText): Spot {
  const context = within(bank.main, 'context');
  const named = bank.fileNamedAt(context);
  if (named && !named.file.startsWith('../')) return named;
  if (named) bank.set(context, [String(bank.get(context))]);
  else if (!bank.get(context))
    bank.set(context, [], ['title', 'description', 'respondent', 'purpose', 'roles', 'context']);
  return context;
}

export function addFact(bank: BankText, ids: NewIds, fact: NewQuestion): Done {
  const id = ids.for('fact', fact.text);
  checkType({ fact: id }, fact.type);
  bank.insert(listOfFacts(bank), { id, ...typeKeys(fact), text: fact.text, ...listsFor(ids, { fact: id }, fact) });
  return { summary: `Added the fact ${quoted(fact.text)}`, made: id };
}

export function addColumn(bank: BankText, ids: NewIds, question: string, label: string, kind: AnswerKind): Done {
  const table = findPart(bank, { question });
  if (table.data.type !== 'table') cannot('Only a table has columns.');
  const id = ids.inside({ question }, 'column', label);
  const address = { question, column: id };
  checkType(address, kind.type);
  bank.insert(within(table, 'columns'), { id, label, ...typeKeys(kind), ...listsFor(ids, address, kind) });
  return { summary: `Added the column ${quoted(label)} to ${nameOfPart(table)}`, made: id };
}

/** Where a question's options earn points, a new one needs its own, since any default would move scores unasked. */
export function addOption(bank: BankText, ids: NewIds, address: Address, label: string, points?: number): Done {
  const field = findField(bank, address);
  if (!hasOptions(field.data.type)) cannot('Only a choice has options. Change the kind of answer first.');
  if (bank.itemsOf(field, 'options').some((option) => fold(textIn(option, 'label') ?? '') === fold(label))) {
    cannot(`There is already an option ${quoted(label)}.`);
  }
  const id = ids.inside(address, 'option', label);
  bank.insert(within(field, 'options'), writtenOption(id, label, field.data.type));

  const entries = (field.kind === 'question' && readScore(bank.rules, idOf(field))?.entries) || [];
  const position = entries.findLastIndex(({ kind }) => kind === 'name') + 1;
  if (position > 0) {
    const earned = points ?? cannot('This question is scored, so say how many points the new option earns.');
    const entry = { kind: 'name', name: id, points: earned } as const;
    bank.rules = setScore(bank.rules, idOf(field), { entries: entries.toSpliced(position, 0, entry) });
  } else if (points !== undefined) cannot('These options earn no points. Score the question first, or give none.');
  return { summary: `Added the option ${quoted(label)} to ${nameOfPart(field)}`, made: id };
}

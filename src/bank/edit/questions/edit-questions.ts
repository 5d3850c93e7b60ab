import { InputError, isError } from '../../../base/diagnostic.js';
import { banksIn } from '../../bank.js';
import type { ReadableBank } from '../../build-bank.js';
import type { BankFolder } from '../../folder.js';
import {
  type AnswerKind,
  addColumn,
  addFact,
  addOption,
  addQuestion,
  addSection,
  type Done,
  type NewQuestion,
} from './add.js';
import { move, remove } from './arrange.js';
import { BankText, type Files } from './bank-text.js';
import { Changes } from './changed-fields.js';
import { type Conditions, checkOrder, setConditions } from './conditions.js';
import { includeBank, leaveOut } from './includes.js';
import { mendRules } from './mend-rules.js';
import { mendTests } from './mend-tests.js';
import { mendClauses, mendEquivalents, mendRoles, mendWhatIsAsked } from './mend-yaml.js';
import { NewIds, type UsedNames } from './new-ids.js';
import type { Address } from './parts.js';
import { retype } from './retype.js';
import { type Reference, reword, setReference, type Wording } from './reword.js';
import { mendSectionWeights } from './section-weights.js';

/** One change to what a bank asks. */
export type QuestionsEdit =
  | { kind: 'add_section'; title: string; first: NewQuestion }
  | { kind: 'add_question'; section: string; after?: string; question: NewQuestion }
  | { kind: 'add_fact'; fact: NewQuestion }
  | { kind: 'add_column'; question: string; label: string; answer: AnswerKind }
  | { kind: 'add_option'; at: Address; label: string; points?: number }
  | { kind: 'include'; bank: string }
  | { kind: 'leave_out'; section: string; question: string; isLeftOut: boolean; unless?: string | null }
  | { kind: 'reword'; at: Address; wording: Wording }
  | { kind: 'reference'; question: string; reference: Reference; isWanted: boolean }
  | { kind: 'conditions'; at: Address; conditions: Conditions }
  | { kind: 'retype'; at: Address; answer: AnswerKind }
  | { kind: 'move'; at: Address; position?: number; section?: string }
  | { kind: 'remove'; at: Address };

export interface Surroundings {
  /** The folder in which the files stand, and so the banks that they can include. */
  folderOf(files: Files): BankFolder;
  /** What published banks use or have used, and a new part must not. */
  readonly published: UsedNames;
}

export interface EditedQuestions extends Done {
  readonly files: Files;
  /** What else the edit changes, in sentences. Its author should agree to these before it is saved. */
  readonly consequences: readonly string[];
}

function make(bank: BankText, edit: QuestionsEdit, published: UsedNames): Done | string {
  const ids = () => new NewIds(bank, published);
  switch (edit.kind) {
    case 'add_section':
      return addSection(bank, ids(), edit.title, edit.first);
    case 'add_question':
      return addQuestion(bank, ids(), edit.section, edit.question, edit.after);
    case 'add_fact':
      return addFact(bank, ids(), edit.fact);
    case 'add_column':
      return addColumn(bank, ids(), edit.question, edit.label, edit.answer);
    case 'add_option':
      return addOption(bank, ids(), edit.at, edit.label, edit.points);
    case 'include':
      return includeBank(bank, ids(), edit.bank);
    case 'leave_out':
      return leaveOut(bank, edit.section, edit.question, edit.isLeftOut, edit.unless);
    case 'reword':
      return reword(bank, edit.at, edit.wording);
    case 'reference':
      return setReference(bank, edit.question, edit.reference, edit.isWanted);
    case 'conditions':
      return setConditions(bank, edit.at, edit.conditions);
    case 'retype':
      return retype(bank, ids(), edit.at, edit.answer);
    case 'move':
      return move(bank, edit.at, edit.position, edit.section);
    case 'remove':
      return remove(bank, edit.at);
  }
}

const includedRuleIds = ({ sections }: ReadableBank): string[] =>
  sections
    .flatMap(({ included }) => (included ? banksIn(included) : []))
    .flatMap(({ rules }) => rules.map(({ id }) => id));

/** Changes or removes everything that names what an edit changed or removed. */
function mendDependents(bank: BankText, before: ReadableBank): void {
  const changes = new Changes(before, bank.readable);
  const stillIncluded = new Set(includedRuleIds(bank.readable));
  for (const id of includedRuleIds(before)) if (!stillIncluded.has(id)) changes.goneRules.add(id);
  mendRules(bank, before, changes);
  mendWhatIsAsked(bank, changes);
  mendClauses(bank, changes);
  mendRoles(bank, changes);
  mendEquivalents(bank, changes);
  mendTests(bank, changes);
}

/** Refuses an edit that only adds errors. One that mends an error may bring to light others that it hid. */
export function checkNoWorse(before: BankText, after: BankText): void {
  const errorsOf = ({ built }: BankText) => built.diagnostics.filter(isError);
  // A message may name a line, which moves with any edit above it.
  const keyOf = ({ message }: { message: string }) => message.replace(/(line |:)\d+/g, '');
  const errors = errorsOf(after);
  if (errors.length === 0) return;
  const earlier = new Set(errorsOf(before).map(keyOf));
  const added = errors.filter((error) => !earlier.has(keyOf(error)));
  const present = new Set(errors.map(keyOf));
  if (added.length === 0 || [...earlier].some((key) => !present.has(key))) return;
  throw new InputError(added.map(({ severity, code, message }) => ({ severity, code, message })));
}

/** Makes an edit, and keeps the rest of the bank in step with it. A sound bank stays sound, or the edit is refused. */
export function editQuestions(
  files: Files,
  edit: QuestionsEdit,
  { folderOf, published }: Surroundings,
): EditedQuestions {
  const before = new BankText(files, folderOf);
  const bank = new BankText(files, folderOf);
  const outcome = make(bank, edit, published);
  if (bank.files !== files) {
    if (edit.kind === 'move') checkOrder(before.readable, bank.readable);
    if (edit.kind === 'remove' || edit.kind === 'retype') mendDependents(bank, before.readable);
    if (['remove', 'retype', 'move', 'include'].includes(edit.kind))
      mendSectionWeights(bank, before.readable, bank.readable);
    checkNoWorse(before, bank);
  }
  const done = typeof outcome === 'string' ? { summary: outcome } : outcome;
  return { ...done, files: bank.files, consequences: [...bank.consequences] };
}

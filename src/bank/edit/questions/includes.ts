import { listFirstFew, quote } from '../../../base/words.js';
import { type Condition, namesSubject } from '../../../language/condition.js';
import { banksIn, type Question, questionsOf } from '../../bank.js';
import { buildBank } from '../../build-bank.js';
import { writeCondition as checkedCondition } from '../rules/write-words.js';
import type { Done } from './add.js';
import { type BankText, cannot, idOf, within } from './bank-text.js';
import { writeCondition } from './conditions.js';
import { nameOfRule } from './mend-rules.js';
import type { NewIds } from './new-ids.js';
import { findPart, KEY_ORDER, nameOfQuestion, quoted } from './parts.js';

/** Brings in another bank as the last section. */
export function includeBank(bank: BankText, ids: NewIds, bankId: string): Done {
  const folder = bank.folderOf(bank.files).included(bankId);
  const included = folder && (folder.built ?? buildBank(folder).bank);
  if (!included) return cannot(`No bank called ${quote(bankId)} is published.`);
  const title = quoted(included.title);
  if (banksIn(included).some(({ id }) => id === idOf(bank.main))) cannot(`${title} is this bank, or includes it.`);
  const present = new Set(questionsOf(bank.readable).map(({ id }) => id));
  const repeated = questionsOf(included).filter(({ id }) => present.has(id));
  if (repeated.length > 0) {
    cannot(`This bank already has questions of ${title}: ${listFirstFew(repeated.map(({ code }) => code))}.`);
  }
  const id = ids.for('section', included.id);
  bank.insert(within(bank.main, 'sections'), { id, include: included.id, version: included.version });
  return { summary: `Included ${title}`, made: id };
}

/** Says what stops working while a question is not asked. */
function noteLeftOut(bank: BankText, question: Question): void {
  const gone = new Set([question.id]);
  const reads = (condition: Condition) => [...gone].some((id) => namesSubject(condition, { of: 'question', id }));
  for (const other of questionsOf(bank.readable)) {
    if (!other.showIf || !reads(other.showIf)) continue;
    gone.add(other.id);
    bank.consequences.add(`Its follow-up ${nameOfQuestion(other)} can no longer be reached through it.`);
  }
  const { rules, sections } = bank.readable;
  const inner = sections.flatMap(({ included }) => (included ? banksIn(included) : [])).flatMap((each) => each.rules);
  for (const rule of [...rules, ...inner].filter(({ when }) => reads(when))) {
    bank.consequences.add(`The ${nameOfRule(rule)} can no longer go by this answer.`);
  }
}

/** Leaves out a question of an included bank, or asks it again. With `unless`, it is still asked for some purchases. */
export function leaveOut(
  bank: BankText,
  section: string,
  id: string,
  isLeftOut: boolean,
  unless?: string | null,
): string {
  const include = findPart(bank, { section });
  const included = bank.readable.sections.find((each) => each.id === section)?.included;
  const question = included && questionsOf(included).find((each) => each.id === id);
  if (!question) return cannot(`That section includes no question ${quote(id)}.`);

  const list = within(include, 'leave_out');
  const entries = bank.entriesOf(list);
  const entry = entries.find((each) => (bank.get(within(each, 'question')) ?? bank.get(each)) === id);
  const [conditional] = entry ? bank.itemAt(entry) : [];
  if (!isLeftOut) {
    if (entry) bank.set(entries.length > 1 ? entry : list, undefined);
    return `Asked ${nameOfQuestion(question)} again`;
  }
  const written = unless ? { question: id, unless: checkedCondition(unless) } : id;
  if (conditional && unless) writeCondition(bank, conditional, 'unless', unless);
  else if (entry) bank.set(entry, written);
  else if (entries.length > 0) bank.insert(list, written);
  else bank.set(list, [written], KEY_ORDER);
  if (!entry || (conditional && !unless)) noteLeftOut(bank, question);
  return `Left out ${nameOfQuestion(question)}`;
}

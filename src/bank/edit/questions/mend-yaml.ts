import { isDeepStrictEqual } from 'node:util';
import type { Field } from '../../../base/field.js';
import { isBlank, readValue } from '../../../base/read-value.js';
import { idInWords } from '../../../base/words.js';
import { bankDefaults } from '../../default-roles.js';
import { isList, isYamlMap, type YamlValue } from '../yaml-writing.js';
import { type BankText, cannot, type Item, idOf, textIn, within } from './bank-text.js';
import { type Changes, columnChange, type FieldChange, isChanged } from './changed-fields.js';
import { writeCondition } from './conditions.js';
import { mendCondition } from './mend-condition.js';
import { nameOfPart, quoted } from './parts.js';

// Brings the bank's YAML files in line with an edit of the questions, and notes each change as a consequence.

/** Mends the condition at `key`. Gives `undefined` if it stays as it is, and `null` if nothing is left of it. */
function mendedAt(bank: BankText, changes: Changes, item: Item, key: string): string | null | undefined {
  const text = textIn(item, key);
  const mended =
    text && mendCondition(text, { changes, rules: bank.rules, lostTest: key === 'when' ? 'is false' : 'is left out' });
  return mended === text ? undefined : (mended ?? null);
}

export function mendWhatIsAsked(bank: BankText, changes: Changes): void {
  for (const item of [...bank.sections, ...bank.questions]) {
    for (const key of ['ask_when', 'show_if'] as const) {
      const mended = mendedAt(bank, changes, item, key);
      if (mended === undefined) continue;
      writeCondition(bank, item, key, mended);
      const unconditional =
        key === 'show_if'
          ? 'is no longer a follow-up, and is asked whatever the earlier answers'
          : 'is then asked for every purchase';
      bank.consequences.add(
        `${nameOfPart(item)} ${mended ? 'is then asked under a changed condition' : unconditional}.`,
      );
    }
    for (const omission of bank.itemsOf(item, 'leave_out').toReversed()) {
      const mended = mendedAt(bank, changes, omission, 'unless');
      if (mended === undefined) continue;
      bank.set(mended ? within(omission, 'unless') : omission, mended ?? undefined);
      bank.consequences.add(
        `Questions that ${nameOfPart(item)} leaves out for some purchases are then asked for others.`,
      );
    }
  }
}

export function mendClauses(bank: BankText, changes: Changes): void {
  const files = [bank.fileNamedAt(within(bank.main, 'definitions')), { file: 'clauses.yaml', path: [] }];
  for (const clause of files.flatMap((file) => (file ? bank.itemsOf(file, 'clauses') : []))) {
    const name = quoted(textIn(clause, 'title') ?? idOf(clause));
    const marks = textIn(clause, 'text')?.match(/\{\{[^}]*\}\}/g) ?? [];
    const quotedIds = marks.flatMap((mark) => /\banswers\.(\w+)/.exec(mark)?.[1] ?? []);
    // No program should rewrite a contract's wording.
    if (quotedIds.some((id) => changes.isGone(id))) {
      cannot(`The clause ${name} quotes an answer that would be gone. Reword that clause first.`);
    }
    if (changes.changed.some(([id]) => quotedIds.includes(id))) {
      bank.consequences.add(`The clause ${name} quotes this answer. Check that it still reads well.`);
    }
    const mended = mendedAt(bank, changes, clause, 'when');
    if (mended === undefined) continue;
    bank.set(within(clause, 'when'), mended ?? undefined);
    bank.consequences.add(
      `The clause ${name} then applies ${mended ? 'under a changed condition' : 'only where a rule names it'}.`,
    );
  }
}

/** An entry of `roles` goes when what it names has gone. Its list stays, since an absent one would bring a default. */
export function mendRoles(bank: BankText, changes: Changes): void {
  const roles = within(bank.main, 'roles');
  const written = bank.itemAt(roles)[0]?.data ?? {};
  const lapses = (role: string, entry: YamlValue | undefined) => {
    if (role === 'data_at_risk') return changes.goneRules.has(String(entry));
    const { question, option } = isYamlMap(entry) ? entry : { question: entry, option: undefined };
    const change = changes.field(String(question));
    if (!change || !isChanged(change)) return false;
    const { before, after } = change;
    if (option !== undefined) return after?.type === 'multi_choice' || !after?.options.some(({ id }) => id === option);
    return !after || (role !== 'promises' && after.type !== before.type);
  };
  for (const [role, entries] of Object.entries({ ...bankDefaults().roles, ...written })) {
    for (const [index, entry] of [...(isList(entries) ? entries : []).entries()].reverse()) {
      if (!lapses(role, entry)) continue;
      if (role in written) bank.set(within(roles, role, index), undefined);
      bank.consequences.add(`Incidents and the portfolio no longer read it as ${quoted(idInWords(role))}.`);
    }
  }
}

const fits = (value: unknown, field: Field): boolean => isBlank(value) || readValue(value, field).problem === undefined;

/** What is left of an answer that was valid before the edit. */
export function mendedValue(value: YamlValue | undefined, change: FieldChange): YamlValue | undefined {
  const { before, after } = change;
  if (!after) return undefined;
  if (fits(value, after) || !fits(value, before)) return value;
  if (!isList(value) || before.type !== after.type) return undefined;
  const items = value.flatMap((item) => {
    if (!isYamlMap(item)) return fits([item], after) ? [item] : [];
    const cells = Object.entries(item).map(([id, cell]) => {
      const column = columnChange(change, id);
      return [id, column ? mendedValue(cell, column) : cell];
    });
    return isBlank(Object.fromEntries(cells)) ? [] : [Object.fromEntries(cells)];
  });
  return items.length > 0 ? items : undefined;
}

export function mendEquivalents(bank: BankText, changes: Changes): void {
  for (const question of bank.questions) {
    const change = changes.field(idOf(question));
    for (const equivalent of change ? bank.itemsOf(question, 'equivalents').toReversed() : []) {
      const { answers } = equivalent.data;
      if (!change || !isYamlMap(answers)) continue;
      const left = Object.fromEntries(
        Object.entries(answers).map(([theirs, ours]) => [theirs, mendedValue(ours, change)]),
      );
      if (isDeepStrictEqual(left, answers)) continue;
      if (isBlank(left)) bank.set(equivalent, undefined);
      else bank.set(within(equivalent, 'answers'), left);
      bank.consequences.add(
        `An answer in ${textIn(equivalent, 'framework')} no longer settles ${nameOfPart(question)}.`,
      );
    }
  }
}

import { isUnit } from '../../../base/field.js';
import { idInWords } from '../../../base/words.js';
import type { RuleKind } from '../../../language/rules.js';
import { type Fact, questionsOf } from '../../bank.js';
import type { ReadableBank } from '../../build-bank.js';
import {
  RULE_KINDS,
  readKeyAnswers,
  readRule,
  removeKeyAnswer,
  removeRule,
  setKeyAnswers,
  setRule,
} from '../rules/rule-statements.js';
import { type Entry, readScore, removeScore, setScore } from '../rules/scores.js';
import type { BankText } from './bank-text.js';
import type { Changes, FieldChange } from './changed-fields.js';
import { mendCondition } from './mend-condition.js';
import { nameOfQuestion, quoted } from './parts.js';

// Brings scoring.rules in line with an edit of the questions, and notes each change as a consequence.

const KIND_WORDS: Readonly<Record<RuleKind, string>> = {
  finding: 'finding',
  cap: 'cap',
  knockout: 'knock-out',
  contradiction: 'contradiction',
};

export const nameOfRule = ({ kind, title }: { kind: RuleKind; title: string }): string =>
  `${KIND_WORDS[kind]} “${title}”`;

function mendDefinitions(bank: BankText, changes: Changes): void {
  const goneBefore = changes.goneDefinitions.size;
  for (const { name } of bank.rules.all('define')) {
    const { rules } = bank;
    const statement = rules.find(name.text, 'define');
    const [, first] = statement ? rules.tokensIn({ start: statement.name.end, end: statement.end }) : [];
    if (!statement || !first) continue;
    const span = { start: first.start, end: statement.end };
    const mended = mendCondition(rules.read(span), { changes, rules, lostTest: 'is false' });
    if (mended === rules.read(span)) continue;
    bank.rules = mended ? rules.rewrite(span, mended) : rules.remove(statement);
    if (!mended) changes.goneDefinitions.add(name.text);
    const fate = mended ? 'is changed to match, for all that use it' : 'is removed';
    bank.consequences.add(`The named condition ${quoted(idInWords(name.text))} ${fate}.`);
  }
  // A definition may use one that stands below it.
  if (changes.goneDefinitions.size > goneBefore) mendDefinitions(bank, changes);
}

function mendRuleStatements(bank: BankText, changes: Changes): void {
  for (const { name } of bank.rules.all(...RULE_KINDS)) {
    const { rules } = bank;
    const statement = rules.find(name.text, ...RULE_KINDS);
    if (!statement) continue;
    const rule = readRule(rules, statement);
    const when = mendCondition(rule.when, { changes, rules, lostTest: 'is false' });
    if (when === rule.when) continue;
    bank.rules = when ? setRule(rules, name.text, { ...rule, when }) : removeRule(rules, name.text);
    if (!when) changes.goneRules.add(name.text);
    const fate = when ? 'stays, and its condition is changed to match' : 'is removed, since it could never apply';
    bank.consequences.add(`The ${nameOfRule(rule)} ${fate}.`);
  }
}

/** The entries that still fit the question, or `undefined` if it must be scored afresh. */
function fittingEntries(entries: readonly Entry[], { before, after }: FieldChange): readonly Entry[] | undefined {
  if (!after) return undefined;
  if (entries.some(({ kind }) => kind === 'by_review')) return entries;
  if (before.options.length === 0)
    return before.type === after.type && !before.future === !after.future ? entries : undefined;
  const keepsOptions =
    after.options.length > 0 && after.options.every(({ id }) => before.options.some((old) => old.id === id));
  const fits = (entry: Entry) => entry.kind !== 'name' || after.options.some(({ id }) => id === entry.name);
  return keepsOptions ? entries.filter(fits) : undefined;
}

function mendScore(bank: BankText, question: Fact, change: FieldChange): void {
  const { id } = question;
  const { before, after } = change;
  const name = nameOfQuestion(question);
  const score = readScore(bank.rules, id);
  if (!score) return;
  const entries = fittingEntries(score.entries, change);
  if (!entries) {
    bank.rules = removeScore(bank.rules, id);
    if (after) bank.consequences.add(`${name} earns no points until you score it again.`);
    return;
  }
  bank.rules = setScore(bank.rules, id, { entries });
  const most = (list: readonly Entry[]) =>
    Math.max(0, ...list.map((entry) => (entry.kind === 'name' ? entry.points : 0)));
  if (after?.type !== 'multi_choice' && most(entries) < most(score.entries)) {
    bank.consequences.add(`The best answer that is left to ${name} earns ${most(entries)} points.`);
  }
  if (most(entries) > 0 && (before.type === 'multi_choice') !== (after?.type === 'multi_choice')) {
    const effect =
      after?.type === 'multi_choice'
        ? 'those of several ticked options add up, to at most 10'
        : 'they no longer add up';
    bank.consequences.add(`The options of ${name} keep their points, and ${effect}.`);
  }
  if (after?.type !== 'number' || isUnit(before.unit ?? '', after.unit ?? '')) return;
  for (const entry of bank.rules.find(id, 'score')?.entries.toReversed() ?? []) {
    if ('quantity' in entry && entry.quantity.unit) bank.rules = bank.rules.cut(entry.quantity.unit);
  }
  if (entries.some(({ kind }) => kind === 'up_to')) {
    bank.consequences.add(`The ranges that score ${name} keep their numbers, which then count in the new unit.`);
  }
}

function mendKeyAnswers(bank: BankText, changes: Changes): void {
  for (const [index, verify] of bank.rules.all('verify').entries()) {
    const { rules } = bank;
    const { questions, when } = readKeyAnswers(rules, rules.all('verify')[index] ?? verify);
    const mended = when && mendCondition(when, { changes, rules, lostTest: 'is left out' });
    if (mended === when) continue;
    bank.rules = setKeyAnswers(rules, index, { questions, when: mended });
    bank.consequences.add(`Some key answers must then be verified ${mended ? 'under a changed condition' : 'always'}.`);
  }
}

export function mendRules(bank: BankText, before: ReadableBank, changes: Changes): void {
  mendDefinitions(bank, changes);
  mendRuleStatements(bank, changes);
  mendKeyAnswers(bank, changes);

  const questions = new Map(questionsOf(before).map((question) => [question.id, question]));
  for (const [id, change] of changes.changed) {
    const question = questions.get(id);
    if (!question) continue;
    mendScore(bank, question, change);
    const rules = change.after ? bank.rules : removeKeyAnswer(bank.rules, id);
    if (rules.text !== bank.rules.text) bank.consequences.add(`${nameOfQuestion(question)} is no longer a key answer.`);
    bank.rules = rules;
  }

  for (const adjustment of bank.rules.all('adjust_score', 'adjust_finding').toReversed()) {
    const { text } = adjustment.name;
    if (!(adjustment.kind === 'adjust_score' ? changes.isGone(text) : changes.goneRules.has(text))) continue;
    bank.rules = bank.rules.remove(adjustment);
    bank.consequences.add('Your changes to its weights and severities are removed.');
  }
}

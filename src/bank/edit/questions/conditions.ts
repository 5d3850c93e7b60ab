import { idsRead } from '../../../language/condition.js';
import { questionsOf } from '../../bank.js';
import type { ReadableBank } from '../../build-bank.js';
import { RulesText } from '../rules/rules-text.js';
import { readScore, setScore } from '../rules/scores.js';
import { writeCondition as checkedCondition } from '../rules/write-words.js';
import { type BankText, cannot, type Item, idOf, textIn, within } from './bank-text.js';
import { type Address, findPart, KEY_ORDER, nameOfPart, nameOfQuestion } from './parts.js';

/** When a part is asked, in the rules language. `null` removes a condition, and one left out stays. */
export interface Conditions {
  readonly ask_when?: string | null;
  readonly show_if?: string | null;
  /** What a scored question earns when it is a follow-up that is not asked. */
  readonly not_asked_points?: number;
}

const wordsOf = (condition = ''): string => new RulesText(condition).read({ start: 0, end: condition.length });

/** Writes a condition, unless it is the same but for its layout. Only a follow-up has points for not being asked. */
export function writeCondition(bank: BankText, item: Item, key: string, condition: string | null): void {
  if (wordsOf(condition ?? '') === wordsOf(textIn(item, key))) return;
  bank.set(within(item, key), condition === null ? undefined : checkedCondition(condition), KEY_ORDER);
  const score = key === 'show_if' && condition === null && readScore(bank.rules, idOf(item));
  if (!score) return;
  bank.rules = setScore(bank.rules, idOf(item), { entries: score.entries.filter(({ kind }) => kind !== 'not_asked') });
}

function setPointsWhenNotAsked(bank: BankText, question: Item, points: number | undefined): void {
  const entries = readScore(bank.rules, idOf(question))?.entries;
  if (!entries || bank.get(within(question, 'show_if')) === undefined) return;
  if (points !== undefined) {
    const others = entries.filter(({ kind }) => kind !== 'not_asked');
    bank.rules = setScore(bank.rules, idOf(question), { entries: [...others, { kind: 'not_asked', points }] });
  } else if (question.data.show_if === undefined) {
    cannot('This question is scored, so say how many points a vendor gets who is not asked it.');
  }
}

export function setConditions(bank: BankText, address: Address, conditions: Conditions): string {
  const { ask_when: askWhen, show_if: showIf } = conditions;
  const part = findPart(bank, address);
  if (part.kind !== 'question' && part.kind !== 'section') cannot('Only a question or a section has conditions.');
  if (part.kind === 'section' && showIf) cannot('Only a question can be a follow-up.');
  if (askWhen !== undefined) writeCondition(bank, part, 'ask_when', askWhen);
  if (showIf !== undefined) writeCondition(bank, part, 'show_if', showIf);
  if (part.kind === 'question') setPointsWhenNotAsked(bank, part, conditions.not_asked_points);
  return `Changed when ${nameOfPart(part)} is asked`;
}

/** Refuses an order in which a follow-up would come before a question that it follows. */
export function checkOrder(before: ReadableBank, after: ReadableBank): void {
  const positions = new Map(questionsOf(after).map(({ id }, position) => [id, position]));
  const questions = new Map(questionsOf(before).map((question) => [question.id, question]));
  for (const question of questions.values()) {
    for (const id of question.showIf ? idsRead(question.showIf, 'question') : []) {
      const parent = questions.get(id);
      if (!parent || (positions.get(id) ?? 0) < (positions.get(question.id) ?? Infinity)) continue;
      cannot(
        `${nameOfQuestion(question)} is a follow-up of ${nameOfQuestion(parent)}, so it must come after it: a vendor answers from the top. Move the other one first, or change when the follow-up is asked.`,
      );
    }
  }
}

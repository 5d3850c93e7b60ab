import { fold } from '../base/spellings.js';
import { listFirstFew, quote } from '../base/words.js';
import { textAt } from '../spreadsheet/sheet.js';
import { isTyped } from './doubts.js';
import type { ImportedQuestion } from './questions.js';
import { holdsAnswers } from './tables/column-roles.js';
import { columnInWords, type Doubt, ofSheet } from './tables/remarks.js';
import type { Table } from './tables/table.js';
import type { Vocabulary } from './words/answer-kinds.js';
import type { Phrases } from './words/phrases.js';
import { isOpenQuestion } from './words/wording.js';

const isSettled = ({ doubts, stated }: Table) => doubts.length > 0 || [...stated.columns.values()].some(holdsAnswers);

/** A column in which no answer is understood is in unknown words, or holds something other than answers. */
export function doubtUnknownWords(questions: readonly ImportedQuestion[], phrases: Phrases): Doubt[] {
  const isUnderstood = ({ answer, chosen, item }: ImportedQuestion) =>
    (chosen ?? answer.status ?? answer.proposed) !== undefined ||
    item.answers.some(({ text }) => phrases.startsWithYesOrNo(text) || phrases.meaningOf(text));
  const isTick = ({ item }: ImportedQuestion) => item.answers.every(({ text }) => /^[x×✕☒]$/i.test(text.trim()));
  const typed = questions.filter(({ item }) => isTyped(item));
  const isToken = ({ item, text, needsReview }: ImportedQuestion) =>
    needsReview && !isOpenQuestion(text) && item.answers.every((cell) => /^\S{1,6}$/.test(cell.text.trim()));
  const hasTokens = typed.filter(isToken).length > typed.length / 2;
  const closed = typed.filter((each) => each.type !== 'text' || isTick(each) || (hasTokens && isToken(each)));
  const first = closed.find(({ item }) => !isSettled(item.table));
  if (!first || closed.some(isUnderstood) || (closed.length < 3 && !closed.every(isTick))) return [];
  const { sheet, header, answers } = first.item.table;
  const words = new Map(closed.flatMap(({ item }) => item.answers.map(({ text }) => [fold(text), quote(text)])));
  const message = `No answer in column ${columnInWords(header, answers[0] ?? 0)}${ofSheet(sheet)} is a known word: ${listFirstFew([...words.values()])}. Are these the vendor's answers, and which mean yes and no?`;
  return [{ topic: 'words', message, sheet: sheet.name, columns: answers }];
}

/** Where every "Yes / No" is still untouched, the words in the other cells may be prompts too, such as "Town / country". */
export function doubtPrompts(questions: readonly ImportedQuestion[], { kinds }: Vocabulary): Doubt[] {
  const isPrompted = ({ item: { row, table } }: ImportedQuestion) =>
    Array.isArray(kinds.namedBy(textAt(row, table.answers[0])));
  const typed = questions.filter(({ item }) => isTyped(item));
  const prompted = new Set(questions.filter(isPrompted).map(({ item }) => item.table));
  const first = typed.find(({ item }) => prompted.has(item.table) && !isSettled(item.table));
  if (!first || typed.some(({ type }) => type !== 'text')) return [];
  const { sheet, header, answers } = first.item.table;
  const message = `No yes or no is chosen in column ${columnInWords(header, answers[0] ?? 0)}${ofSheet(sheet)}. Is ${quote(first.item.answers[0]?.text ?? '')} the vendor's answer, or only a prompt?`;
  return [{ topic: 'answers', message, sheet: sheet.name, columns: answers }];
}

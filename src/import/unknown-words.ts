import { fold } from '../base/spellings.js';
import { listFirstFew, quote } from '../base/words.js';
import { isTyped } from './doubts.js';
import type { ImportedQuestion } from './questions.js';
import { holdsAnswers } from './tables/column-roles.js';
import { columnInWords, type Doubt, ofSheet } from './tables/remarks.js';
import type { Table } from './tables/table.js';
import type { Phrases } from './words/phrases.js';
import { isOpenQuestion } from './words/wording.js';

/** A column in which no answer is understood is in unknown words, or holds something other than answers. */
export function doubtUnknownWords(questions: readonly ImportedQuestion[], phrases: Phrases): Doubt[] {
  const isUnderstood = ({ answer, chosen, item }: ImportedQuestion) =>
    (chosen ?? answer.status ?? answer.proposed) !== undefined ||
    item.answers.some(({ text }) => phrases.startsWithYesOrNo(text) || phrases.meaningOf(text));
  const isSettled = ({ doubts, stated }: Table) => doubts.length > 0 || [...stated.columns.values()].some(holdsAnswers);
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

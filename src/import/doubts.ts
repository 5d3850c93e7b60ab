import { fold } from '../base/spellings.js';
import { capitalise, listFirstFew, quote } from '../base/words.js';
import { type Row, textAt } from '../spreadsheet/sheet.js';
import { holdsAnswers } from './column-roles.js';
import type { Item, ReadTable } from './items.js';
import { isProse, type Phrases } from './phrases.js';
import type { ImportedQuestion } from './questions.js';
import type { ReadSheet } from './read-sheet.js';
import { columnInWords, type Doubt, ofSheet, rowsInWords } from './remarks.js';

// What a person must settle before a reading can be trusted, besides which columns and sheets hold the answers.

const isTyped = ({ answers }: Item): boolean => answers.some(({ text, isFormula }) => text && !isFormula);

/** Nobody who looks at the file sees a hidden answer. A hidden question without one simply counts as unanswered. */
function doubtHiddenRows({ sheet, stated, tables }: ReadSheet): Doubt[] {
  const isHidden = ({ row: { number } }: Item) => sheet.hiddenRows.has(number) && !stated.rows.has(number);
  const hidden = tables.flatMap(({ items }) => items.filter((item) => isHidden(item) && isTyped(item)));
  if (stated.hidden_rows || !hidden[0]) return [];
  const rows = [...new Set(hidden.map(({ row }) => row.number))].sort((a, b) => a - b);
  const message = `Answers are hidden in ${rowsInWords(rows)}${ofSheet(sheet)}, starting with the one to ${quote(hidden[0].text)}. Do they count?`;
  return [{ topic: 'hidden rows', message, sheet: sheet.name, rows }];
}

function doubtHiddenColumns({ table: { sheet, header, answers, stated }, items }: ReadTable): Doubt[] {
  return answers
    .filter((column) => sheet.hiddenColumns.has(column) && !stated.columns.has(column) && items.some(isTyped))
    .map((column) => {
      const message = `Column ${columnInWords(header, column)}${ofSheet(sheet)} seems to hold the answers, but it is hidden.`;
      return { topic: 'answers', message, sheet: sheet.name, columns: [column] };
    });
}

const endsAsQuestion = (text: string): boolean => /[?？؟]$/.test(text) && isProse(text);

/** Rows that were passed over, though they ask something: above the headings, in another column, or in another table. */
function doubtPassedRows({ sheet, stated, parts }: ReadSheet): Doubt[] {
  const passed = parts.flatMap(({ sheet: part, stated: own, read }) =>
    part.rows.flatMap((row: Row) => {
      const isLeftOut = stated.rows.has(row.number) || (stated.hidden_rows && sheet.hiddenRows.has(row.number));
      if (isLeftOut || ['question', 'header'].includes(read?.rows.get(row.number) ?? '')) return [];
      const columns = [...row.cells.keys()].filter(
        (column) => !own.columns.has(column) || column === read?.table.question,
      );
      const text = columns.map((column) => textAt(row, column)).find(endsAsQuestion);
      return text ? { number: row.number, text } : [];
    }),
  );
  if (!passed[0]) return [];
  const rows = [...new Set(passed.map(({ number }) => number))].sort((a, b) => a - b);
  const message = `${capitalise(rowsInWords(rows))}${ofSheet(sheet)} would not be read, but ${rows.length > 1 ? 'seem' : 'seems'} to ask something: ${quote(passed[0].text)}.`;
  return [{ topic: 'rows', message, sheet: sheet.name, rows }];
}

export function sheetDoubts(read: ReadSheet, isPublished: boolean): Doubt[] {
  return [
    ...read.tables.flatMap((each) => [...each.table.doubts, ...doubtHiddenColumns(each)]),
    ...doubtHiddenRows(read),
    ...(isPublished || read.tables.length === 0 ? [] : doubtPassedRows(read)),
  ];
}

/** A column in which no answer is understood is in unknown words, or holds something other than answers. */
export function doubtUnknownWords(questions: readonly ImportedQuestion[], phrases: Phrases): Doubt[] {
  const closed = questions.filter(({ type, item }) => type !== 'text' && isTyped(item));
  const isUnderstood = ({ answer, chosen, item }: ImportedQuestion) =>
    chosen ||
    answer.status ||
    answer.proposed ||
    item.answers.some(({ text }) => phrases.startsWithYesOrNo(text) || phrases.meaningOf(text));
  const [first] = closed.filter(
    ({ item: { table } }) => table.doubts.length === 0 && ![...table.stated.columns.values()].some(holdsAnswers),
  );
  if (!first || closed.length < 3 || closed.some(isUnderstood)) return [];
  const { sheet, header, answers } = first.item.table;
  const words = new Map(closed.flatMap(({ item }) => item.answers.map(({ text }) => [fold(text), quote(text)])));
  const message = `No answer in column ${columnInWords(header, answers[0] ?? 0)}${ofSheet(sheet)} is a known word: ${listFirstFew([...words.values()])}. Are these the vendor's answers, and which mean yes and no?`;
  return [{ topic: 'words', message, sheet: sheet.name, columns: answers }];
}

import { capitalise, listFirstFew, quote } from '../base/words.js';
import { columnName, type Row, textAt } from '../spreadsheet/sheet.js';
import { answerHeadedColumns } from './tables/header.js';
import type { Item, ReadTable } from './tables/items.js';
import type { ReadSheet } from './tables/read-sheet.js';
import { columnInWords, type Doubt, ofSheet, rowsInWords } from './tables/remarks.js';
import type { StatedSheet } from './tables/stated.js';
import { asksForVendor, isProse } from './words/phrases.js';
import { isExample, isOpenQuestion } from './words/wording.js';

// What a person must settle before a reading can be trusted, besides which columns and sheets hold the answers.

export const isTyped = ({ answers }: Item): boolean => answers.some(({ text, isFormula }) => text && !isFormula);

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
      const texts = columns.map((column) => textAt(row, column));
      const text = !texts.some(isExample) && texts.find(endsAsQuestion);
      return text ? { number: row.number, text } : [];
    }),
  );
  if (!passed[0]) return [];
  const rows = [...new Set(passed.map(({ number }) => number))].sort((a, b) => a - b);
  const message = `${capitalise(rowsInWords(rows))}${ofSheet(sheet)} would not be read, but ${rows.length > 1 ? 'seem' : 'seems'} to ask something: ${quote(passed[0].text)}.`;
  return [{ topic: 'rows', message, sheet: sheet.name, rows }];
}

/** A list of several vendors' answers would be read as one vendor's. */
function doubtSeveralVendors({ table: { sheet, header, stated, question, answers }, items }: ReadTable): Doubt[] {
  const column = [...(header.row?.cells.values() ?? [])].find(({ text }) =>
    asksForVendor(
      text
        .trim()
        .replace(/_| id$/gi, ' ')
        .trim(),
    ),
  )?.column;
  if (!column || stated.columns.has(column) || column === question || answers.includes(column)) return [];
  const vendors = new Set(items.flatMap(({ row }) => textAt(row, column) || []));
  if (vendors.size < 2 || !items.some(isTyped)) return [];
  const message = `Column ${columnInWords(header, column)}${ofSheet(sheet)} names several vendors: ${listFirstFew([...vendors].map(quote))}. Keep the rows of one or, if it means something else, say what.`;
  return [{ topic: 'column', message, sheet: sheet.name, columns: [column] }];
}

/** Yes to everything, even to "Where is the data kept?", is how a blank form says that each question must be answered. */
function doubtUniformAnswers({ table: { sheet, header, stated, answers, doubts }, items }: ReadTable): Doubt[] {
  const [column, other] = answers;
  if (!column || other || stated.columns.has(column) || doubts.length > 0 || items.length < 3) return [];
  const [given, ...others] = new Set(items.map((item) => item.answers.map(({ text }) => text.trim()).join()));
  const open = items.find(({ text }) => isOpenQuestion(text) && endsAsQuestion(text));
  if (!given || given.length > 4 || others.length > 0 || !open) return [];
  const message = `Column ${columnInWords(header, column)}${ofSheet(sheet)} says ${quote(given)} to everything, even to ${quote(open.text)}. Are these the vendor's answers?`;
  return [{ topic: 'answers', message, sheet: sheet.name, columns: [column] }];
}

/** An export from a survey tool has a column for each question, and a row for each respondent. */
function doubtQuestionsAcross({ sheet, stated, tables }: ReadSheet): Doubt[] {
  const asked = (row: Row) => [...row.cells.values()].filter(({ text }) => endsAsQuestion(text.trim())).length;
  const [across, ...others] = sheet.rows.slice(0, 300).filter((row) => asked(row) > 0);
  const isStated = stated.tables.some(({ columns }) => [...columns.values()].includes('question'));
  const hasHeading = tables.some(
    ({ table }) => table.header.roles.get(table.question) === 'question' && table.header.row !== across,
  );
  if (!across || others.length > 0 || asked(across) < 3 || isStated || hasHeading) return [];
  const message = `The questions${ofSheet(sheet)} run across row ${across.number}. Each needs a row of its own, so copy the table and paste it transposed.`;
  return [{ topic: 'shape', message, sheet: sheet.name, rows: [across.number] }];
}

/** A mapping that was made for another file must not pass over answers in a column that has since been added. */
function doubtAddedAnswers(
  { table: { sheet, header, stated, answers } }: ReadTable,
  { made_for }: StatedSheet,
): Doubt[] {
  const isAdded = (column: number) =>
    !stated.columns.has(column) &&
    !answers.includes(column) &&
    made_for?.[columnName(column) + header.row?.number] === undefined;
  return (made_for ? answerHeadedColumns(header) : []).filter(isAdded).map((column) => {
    const message = `The mapping was made for a file without column ${columnInWords(header, column)}${ofSheet(sheet)}, which may hold the answers.`;
    return { topic: 'other file', message, sheet: sheet.name, columns: [column] };
  });
}

export function sheetDoubts(read: ReadSheet, isPublished: boolean): Doubt[] {
  const across = doubtQuestionsAcross(read);
  if (across.length > 0) return across;
  return [
    ...read.tables.flatMap((each) => [
      ...each.table.doubts,
      ...doubtHiddenColumns(each),
      ...doubtAddedAnswers(each, read.stated),
      ...doubtSeveralVendors(each),
      ...(isPublished ? [] : doubtUniformAnswers(each)),
    ]),
    ...doubtHiddenRows(read),
    ...(isPublished || read.tables.length === 0 ? [] : doubtPassedRows(read)),
  ];
}

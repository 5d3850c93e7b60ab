import { type Diagnostic, diagnostic } from '../base/diagnostic.js';
import { capitalise, listFirstFew, quote } from '../base/words.js';
import type { Mapping } from '../generated/mapping.js';
import type { Answer } from '../generated/response.js';
import { type Outline, type Remark, type SheetOutline, type TableOutline, unreadText } from '../spreadsheet/outline.js';
import { columnName, filledColumns, type Sheet } from '../spreadsheet/sheet.js';
import { findQuestionnaire, type Questionnaire } from './questionnaire.js';
import { type ImportedQuestion, questionsIn } from './questions.js';
import { legendOnSheet } from './scoring/steps.js';
import { COLUMN_ROLES, type Use } from './tables/column-roles.js';
import type { RowUse } from './tables/items.js';
import type { ReadSheet } from './tables/read-sheet.js';
import { columnInWords, type Doubt, ofSheet, rowsInWords, sheetInWords } from './tables/remarks.js';
import { usesOf } from './tables/table.js';
import { doubtPrompts, doubtUnknownWords } from './unknown-words.js';
import { AnswerKinds, type Vocabulary } from './words/answer-kinds.js';
import { japaneseAnswerSigns } from './words/marks.js';
import { Phrases } from './words/phrases.js';

/** A questionnaire as far as it can be read with a mapping. */
export interface QuestionnaireReading {
  readonly phrases: Phrases;
  readonly questionnaire: Questionnaire;
  readonly questions: readonly ImportedQuestion[];
  readonly outline: Outline & { readonly doubts: readonly Doubt[] };
  readonly warnings: readonly Diagnostic[];
}

/** One question as it would be imported. It is plain data, so it can pass between threads. */
export interface OutlinedQuestion extends Pick<ImportedQuestion, 'code' | 'text' | 'type' | 'options'> {
  readonly sheet: string;
  readonly row: number;
  readonly section: string;
  readonly answer: Answer;
  /** Whether the answer is kept as typed, because it is none of the question's options. */
  readonly isUnclear: boolean;
}

export const vocabularyOf = (sheets: readonly Sheet[], { words }: Mapping): Vocabulary => {
  const phrases = new Phrases(japaneseAnswerSigns(sheets), words);
  return { phrases, kinds: new AnswerKinds(sheets, phrases) };
};

function outlineTable({ sheet, stated, headerRow, read }: ReadSheet['parts'][number]): TableOutline {
  const uses: ReadonlyMap<number, Use | 'ignore'> = read ? usesOf(read.table) : stated.columns;
  const idOf = (use: Use | 'ignore' = 'ignore') => (use === 'ignore' ? use : COLUMN_ROLES[use].id);
  const columns = [...new Set([...filledColumns(sheet.rows), ...uses.keys()])].sort((a, b) => a - b);
  return {
    headerRow: read ? (read.table.header.row?.number ?? 0) : (headerRow ?? 0),
    firstRow: sheet.rows[0]?.number ?? 1,
    lastRow: sheet.rows.at(-1)?.number ?? 1,
    columns: new Map(columns.map((column) => [column, idOf(uses.get(column))])),
  };
}

function outlineSheet(sheet: Sheet, read: ReadSheet | undefined): SheetOutline {
  const rows = new Map<number, RowUse>(sheet.rows.map(({ number }) => [number, 'ignore']));
  for (const part of read?.parts ?? []) {
    if (!part.read && part.headerRow && rows.has(part.headerRow)) rows.set(part.headerRow, 'header');
    // Of tables side by side, one may end before the other.
    for (const [number, use] of part.read?.rows ?? []) if (rows.get(number) === 'ignore') rows.set(number, use);
  }
  return { name: sheet.name, isRead: read !== undefined, tables: read?.parts.map(outlineTable) ?? [], rows };
}

function unreadColumns({ sheet, tables }: ReadSheet): Remark[] {
  const named = new Map<string, number>();
  for (const { table } of tables) {
    for (const column of table.unread) {
      named.set(columnInWords(table.header, column) + (sheet.hiddenColumns.has(column) ? ' (hidden)' : ''), column);
    }
  }
  if (named.size === 0) return [];
  const message = `${named.size > 1 ? 'Columns' : 'Column'} ${listFirstFew([...named.keys()])}${ofSheet(sheet)} ${named.size > 1 ? 'are' : 'is'} not read.`;
  return [{ message, sheet: sheet.name, columns: [...new Set(named.values())] }];
}

function unreadRows(sheet: Sheet, { rows: uses }: SheetOutline): Remark[] {
  return [false, true].flatMap((isHidden) => {
    const unread = sheet.rows.filter(
      ({ number }) => uses.get(number) === 'ignore' && sheet.hiddenRows.has(number) === isHidden,
    );
    const rows = unread.map(({ number }) => number);
    const [first] = [...(unread[0]?.cells.values() ?? [])].sort((a, b) => b.text.length - a.text.length);
    if (!first) return [];
    const which = capitalise(`${isHidden ? 'hidden ' : ''}${rowsInWords(rows)}${ofSheet(sheet)}`);
    const message = `${which} ${rows.length > 1 ? 'are not read, starting with' : 'is not read:'} ${quote(first.text)}.`;
    return { message, sheet: sheet.name, rows };
  });
}

function unreadSheet(sheet: Sheet, { references }: Questionnaire): Remark[] {
  if (sheet.rows.length === 0) return [];
  const givesScoring =
    legendOnSheet(sheet).length > 0 ||
    references.some(
      ({ table }) =>
        table.sheet.name === sheet.name && (table.roles.weight ?? table.roles.expected ?? table.roles.override),
    );
  const message = `The ${sheetInWords(sheet)} ${givesScoring ? 'may give scoring, but no questions or answers' : 'is not read'}.`;
  return [{ message, sheet: sheet.name }];
}

/** These count, and a person who compares the outcome with the file must know where they come from. */
function hiddenQuestionWarnings({ sheet, tables }: ReadSheet): Diagnostic[] {
  const numbers = tables.flatMap(({ items }) => items.map(({ row }) => row.number));
  const rows = [...new Set(numbers)].filter((row) => sheet.hiddenRows.has(row)).sort((a, b) => a - b);
  const columns = new Set(
    tables.flatMap(({ table }) => table.answers.filter((column) => sheet.hiddenColumns.has(column))),
  );
  return [
    ...(rows.length > 0 ? [`Questions were read from the hidden ${rowsInWords(rows)}`] : []),
    ...[...columns].map((column) => `Answers were read from the hidden column ${columnName(column)}`),
  ].map((what) =>
    diagnostic('hidden-cells', { file: sheet.file }, `${what}${ofSheet(sheet)}, and count like any others.`),
  );
}

/** Reads as much as the file and the mapping tell. What they leave unclear is among the outline's doubts. */
export function readQuestionnaire(sheets: readonly Sheet[], mapping: Mapping): QuestionnaireReading {
  const vocabulary = vocabularyOf(sheets, mapping);
  const { phrases } = vocabulary;
  const warnings: Diagnostic[] = [];
  const questionnaire = findQuestionnaire(sheets, vocabulary, mapping, warnings);
  const questions = questionsIn(questionnaire, vocabulary, warnings);
  warnings.push(...questionnaire.sheets.flatMap(hiddenQuestionWarnings));
  const outlined = sheets.map((sheet) => {
    const read = questionnaire.sheets.find((each) => each.sheet === sheet);
    const own = outlineSheet(sheet, read);
    return {
      own,
      unread: read ? [...unreadColumns(read), ...unreadRows(sheet, own)] : unreadSheet(sheet, questionnaire),
    };
  });
  const outline = {
    roles: Object.values(COLUMN_ROLES),
    sheets: outlined.map(({ own }) => own),
    doubts: [...questionnaire.doubts, ...doubtUnknownWords(questions, phrases), ...doubtPrompts(questions, vocabulary)],
    unread: [...outlined.flatMap(({ unread }) => unread), ...unreadText(sheets)],
  };
  return { phrases, questionnaire, questions, outline, warnings };
}

/** What the mapping step shows of a questionnaire. It refuses a file past a limit, or a mapping that names what the file lacks. */
export function outlineQuestionnaire(
  sheets: readonly Sheet[],
  mapping: Mapping = {},
): { outline: Outline; questions: OutlinedQuestion[]; warnings: readonly Diagnostic[] } {
  const { outline, questions, warnings } = readQuestionnaire(sheets, mapping);
  const outlined = questions.map(({ item: { table, row, section }, code, text, type, options, answer, chosen }) => {
    const isUnclear = answer.value !== undefined && !chosen && (type !== 'text' || typeof answer.value !== 'string');
    return { sheet: table.sheet.name, row: row.number, section, code, text, type, options, answer, isUnclear };
  });
  return { outline, questions: outlined, warnings };
}

import { listOf, quote } from '../../base/words.js';
import type { Sheet } from '../../spreadsheet/sheet.js';
import { isBuyersHeading, namesAnswer } from '../words/headings.js';
import { isWordedAsQuestion } from '../words/wording.js';
import { holdsAnswers } from './column-roles.js';
import type { Columns } from './columns.js';
import { findMarkColumns } from './find-columns.js';
import { type Header, headingOf } from './header.js';
import { columnInWords, type Doubt, ofSheet } from './remarks.js';
import type { StatedTable } from './stated.js';

// Which column holds the answers. A heading or the cells must say so: a column's place never does.

/** A table whose header is found, and whose columns are being given their uses. */
export interface Search {
  readonly sheet: Sheet;
  readonly header: Header;
  readonly top: number;
  readonly stated: StatedTable;
  readonly question: number;
  readonly columns: Columns;
  /** The columns that have a use already. Each step adds those that it chooses. */
  readonly taken: Set<number | undefined>;
  readonly isPublished: boolean;
}

export interface AnswerColumns {
  /** None, one, or the several that a mark is put under. */
  readonly answers: readonly number[];
  readonly doubt?: Doubt;
}

function ask({ sheet }: Search, columns: readonly number[], message: string, answers: number[] = []): AnswerColumns {
  return { answers, doubt: { topic: 'answers', message, sheet: sheet.name, columns } };
}

function oneOf(search: Search, candidates: readonly number[]): AnswerColumns {
  const { sheet, header } = search;
  if (candidates.length === 1) return { answers: candidates };
  const names = candidates.map((column) => columnInWords(header, column));
  const message = `The answers could be in column ${listOf(names, 'or')}${ofSheet(sheet)}.`;
  return ask(search, candidates, message, candidates.slice(0, 1));
}

/** The columns that hold something under a heading that says nothing of whose words they are. */
function unexplained({ columns, header, taken }: Search): number[] {
  return columns
    .headed(undefined)
    .filter((column) => !taken.has(column) && !isBuyersHeading(headingOf(header, column)));
}

/** "Status" may be the state of the buyer's work, so it gives way to a column that is headed "Answer". */
function surest({ header }: Search, headed: readonly number[]): readonly number[] {
  const named = headed.filter((column) => namesAnswer(headingOf(header, column)));
  return named.length > 0 ? named : headed;
}

function amongHeaded(search: Search, headed: readonly number[]): AnswerColumns {
  const { columns } = search;
  const closed = headed.filter((column) => columns.isClosed(column));
  const named = surest(search, headed);
  const typed = named.filter((column) => columns.isTyped(column));
  if (closed.some((column) => named.includes(column))) {
    // Beside an empty column for answers, a filled one may be an example, or last year's.
    const empty = named.filter((column) => columns.textsIn(column).length === 0 && !search.isPublished);
    return oneOf(search, [...new Set([...surest(search, closed), ...empty])]);
  }
  // Beside a column of words headed Response, or an empty one, a yes or no may be the vendor's or the buyer's.
  const rivals = unexplained(search).filter((column) => columns.isClosed(column) && columns.isTyped(column));
  // Under "Compliant", Yes answers a requirement. It is a verdict on the answer to a question.
  const asks = columns.textsIn(search.question).some(isWordedAsQuestion);
  if (closed.length > 0 && typed.length > 0 && rivals.length === 0 && !asks) return oneOf(search, closed);
  return oneOf(search, [...(typed.length > 0 ? typed : named).slice(0, 1), ...closed, ...rivals]);
}

/** A Yes under an unknown heading may as well mean that the question is mandatory, or that Yes is the wanted answer. */
function amongClosed(search: Search, closed: readonly number[]): AnswerColumns {
  const { sheet, header, columns, question } = search;
  const [column = 0, other] = closed;
  const isPlain = !headingOf(header, column) || !headingOf(header, question) || header.roles.size === 0;
  if (other || isPlain || columns.hasStatedWords(column) || !columns.isTyped(column)) return oneOf(search, closed);
  const message = `Column ${columnInWords(header, column)}${ofSheet(sheet)} holds yes and no, but its heading does not say that those are the vendor's answers.`;
  return ask(search, closed, message, [column]);
}

/** With no sign of answers, the questionnaire is blank, unless some column holds words that nothing explains. */
function blankOrUnclear(search: Search): AnswerColumns {
  const { sheet, header, columns, question, taken, isPublished } = search;
  const isTitles = (column: number) =>
    column < question &&
    (columns.isGrouped(column) || !columns.isRepetitive(column) || new Set(columns.textsIn(column)).size === 1);
  const describesQuestion = (column: number) =>
    /^(?:name|title|description|control|item)$/i.test(headingOf(header, column));
  const scores = columns.headed('points').filter((column) => !taken.has(column));
  const filled = [...unexplained(search), ...scores].filter(
    (column) => columns.isTyped(column) && !isTitles(column) && !describesQuestion(column),
  );
  const [first] = filled.sort((a, b) => a - b);
  if (first === undefined || isPublished) return { answers: [] };
  const names = filled.slice(0, 6).map((column) => columnInWords(header, column));
  const sample = `${filled.length > 1 ? 'The first' : 'It'} holds ${quote(columns.textsIn(first)[0] ?? '')}.`;
  const message = `No heading says where the answers are. Are they in column ${listOf(names, 'or')}${ofSheet(sheet)}, or is the questionnaire blank? ${sample}`;
  return ask(search, filled, message);
}

export function chooseAnswers(search: Search): AnswerColumns {
  const { columns, header, stated, question, taken } = search;
  const statedAnswers = [...stated.columns].flatMap(([column, use]) => (holdsAnswers(use) ? column : []));
  if (statedAnswers.length > 0) return { answers: statedAnswers };
  const isFree = (column: number) => !taken.has(column);
  const marks = findMarkColumns(columns, question).filter(isFree);
  if (marks.length > 1) return { answers: marks };

  const headed = columns.headed('answer').filter(isFree);
  if (headed.length > 0) return amongHeaded(search, headed);
  const closed = unexplained(search).filter((column) => columns.isClosed(column));
  if (closed.length > 0) return amongClosed(search, closed);
  // "Meets the requirement?" heads the answers, though it sounds like the heading of the questions.
  const met = columns.headed('question').filter((column) => isFree(column) && columns.isClosed(column));
  if (met.length > 0) return oneOf(search, met);
  // So does "Answer and comments", when nothing else does.
  const comments = columns.headed('comment').filter(isFree);
  const both = comments.find((column) => namesAnswer(headingOf(header, column)));
  if (both !== undefined) return { answers: [both] };
  const answered = comments.filter((column) => columns.isClosed(column));
  return answered.length > 0 ? amongClosed(search, answered) : blankOrUnclear(search);
}

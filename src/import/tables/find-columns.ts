import { isBuyersHeading } from '../words/headings.js';
import { readMark } from '../words/marks.js';
import { isCode, isProse } from '../words/phrases.js';
import { isWordedAsQuestion } from '../words/wording.js';
import type { Columns } from './columns.js';
import { headingOf } from './header.js';

// Which columns hold the questions, their codes, and marks.

/** The first of the items with the highest measure, if that is above 0. */
function highest<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  const most = Math.max(0, ...measures);
  return most > 0 ? items[measures.indexOf(most)] : undefined;
}

/** The column of the questions: the one headed so, else the first that is full of prose. */
export function findQuestionColumn(columns: Columns, isFree: (column: number) => boolean): number | undefined {
  const weigh = (column: number): number => {
    const texts = [...new Set(columns.textsIn(column))];
    const unsaved = columns.cellsIn(column).filter(({ kind }) => kind === 'unsaved').length;
    return 3 * texts.filter(isWordedAsQuestion).length + texts.filter(isProse).length + unsaved;
  };
  // A section called "Required questions" can stand above the codes.
  const isCodes = (texts: readonly string[]) => texts.filter(isCode).length > texts.length / 2;
  const asks = (column: number) =>
    columns.textsIn(column).filter(isWordedAsQuestion).length > columns.textsIn(column).length / 2;
  const headed = columns.headed('question').filter((column) => isFree(column) && !isCodes(columns.textsIn(column)));
  // "Requirement" may head the titles of the questions, and a section's title over them may sound like any heading.
  const asking = columns.all.filter(
    (column) => isFree(column) && asks(column) && columns.header.roles.get(column) !== 'guidance',
  );
  if (headed.length > 0) {
    const rivals = asking.filter(
      (column) => !columns.header.roles.has(column) && !isBuyersHeading(headingOf(columns.header, column)),
    );
    return highest(
      [...headed, ...(headed.some(asks) ? [] : rivals)],
      (column) => weigh(column) + columns.textsIn(column).length / 1e6,
    );
  }
  // Comments can be as wordy as the questions, and stand to their right.
  const candidates = columns.all.filter(
    (column) => isFree(column) && (!columns.header.roles.has(column) || asking.includes(column)),
  );
  const most = Math.max(0, ...candidates.map(weigh));
  const wordy = most > 0 ? candidates.find((column) => weigh(column) >= 0.7 * most) : undefined;
  const answer =
    columns
      .headed('answer')
      .find(
        (column) => columns.isClosed(column) || columns.holdsVerdicts(column) || columns.promptsForChoice(column),
      ) ?? 0;
  if (wordy && (wordy < answer || columns.textsIn(wordy).some(isWordedAsQuestion))) return wordy;
  // A checklist may name its items in a word or two, left of the answers.
  const topics = columns
    .headed('section')
    .filter((column) => /topic|area|control|th[eè]m|bereich/i.test(headingOf(columns.header, column)));
  const named = [...candidates, ...topics].filter(
    (column) => isFree(column) && column < answer && !isCodes(columns.textsIn(column)) && !columns.isClosed(column),
  );
  const variety = (column: number) => new Set(columns.textsIn(column)).size;
  const brief = highest(named, variety);
  return brief && variety(brief) >= variety(wordy ?? 0) ? brief : wordy;
}

/** The column with the most distinct codes: a control's id, say, repeats over its questions. */
export function findCodeColumn(
  columns: Columns,
  question: number,
  isFree: (column: number) => boolean,
): number | undefined {
  // Beside a column headed Yes, the heading No is an answer and not short for "number".
  const marks = findMarkColumns(columns, question);
  const headed = columns.headed('code').filter((column) => !marks.includes(column));
  const asked = columns.cellsIn(question).length;
  const distinct = (column: number): number => {
    const texts = columns.textsIn(column);
    const isHeaded = headed.includes(column);
    const codes = texts.filter((text) => isCode(text) || (isHeaded && /^\S{1,40}$/.test(text)));
    if (codes.length < 0.4 * asked) return 0;
    return new Set(codes).size + (isHeaded ? 0.5 : 0) + (codes.some((text) => /\p{L}/u.test(text)) ? 0.25 : 0);
  };
  const candidates = columns.all.filter(
    (column) => isFree(column) && (headed.includes(column) || (column < question && !holdsFigures(columns, column))),
  );
  return highest(candidates, distinct);
}

/** Yes, No and their neighbours, where the answer is a mark under one of them. */
export function findMarkColumns(columns: Columns, question: number): number[] {
  if (!columns.header.marks) return [];
  const meaningOver = (column: number) => {
    const heading = headingOf(columns.header, column);
    return columns.phrases.meaningOf(heading) ?? columns.phrases.verdictOf(heading);
  };
  // Left of the questions, the heading No is short for "number", unless a column there is headed Yes.
  const isLeft = columns.all.some((column) => column < question && meaningOver(column) === 'yes');
  const means = (column: number) =>
    (column > question || (isLeft && !columns.textsIn(column).some(isCode))) && meaningOver(column);
  const isTicked = (column: number) => {
    const texts = columns.textsIn(column);
    return texts.length > 0 && texts.every((text) => readMark(text) !== undefined);
  };
  const isBeside = (column: number) => column > question && (means(column - 1) || means(column + 1));
  const isEmptyBetween = (column: number) =>
    means(column - 1) && means(column + 1) && columns.textsIn(column).length === 0 && !columns.header.roles.has(column);
  const marks = columns.all.filter(
    (column) => means(column) || (isBeside(column) && isTicked(column)) || isEmptyBetween(column),
  );
  return marks.length > 1 ? marks : [];
}

/** Scores, weights and levels can look like numbering. */
function holdsFigures(columns: Columns, column: number): boolean {
  const role = columns.header.roles.get(column);
  const isNumbers = columns.textsIn(column).every((text) => !/\p{L}/u.test(text));
  const isOfFigures = role
    ? ['answer', 'weight', 'points', 'potential'].includes(role)
    : isBuyersHeading(headingOf(columns.header, column));
  return isNumbers && isOfFigures;
}

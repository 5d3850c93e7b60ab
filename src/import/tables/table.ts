import { listOf, quote } from '../../base/words.js';
import type { Sheet } from '../../spreadsheet/sheet.js';
import type { Vocabulary } from '../words/answer-kinds.js';
import { isBuyersHeading, isItemHeading, type Role } from '../words/headings.js';
import { isSentence } from '../words/phrases.js';
import { asksSomething, isMarkedAsTitle, isRequirement, isTotalLabel } from '../words/wording.js';
import { chooseAnswers, type Search } from './answer-columns.js';
import { COLUMN_ROLES, holdsAnswers, isMark, MARKS, type Use } from './column-roles.js';
import { Columns } from './columns.js';
import { findCodeColumn, findQuestionColumn } from './find-columns.js';
import { frameworkOf } from './framework.js';
import { findHeader, type Header, headingOf } from './header.js';
import { withoutIndent } from './indent.js';
import { columnInWords, type Doubt, ofSheet } from './remarks.js';
import { NO_TABLE, type StatedTable } from './stated.js';

/** Where one table keeps its questions. */
export interface Table {
  /** The part of a sheet that the table takes up. */
  readonly sheet: Sheet;
  /** All of that sheet, where a legend may stand beside the table. */
  readonly wholeSheet: Sheet;
  readonly header: Header;
  /** The number of the last row of headings. */
  readonly top: number;
  readonly stated: StatedTable;
  readonly question: number;
  readonly code?: number;
  readonly section?: number;
  /** None, one, or the several that a mark is put under. */
  readonly answers: readonly number[];
  /** Most answers are a yes or a no, or there are none yet. */
  readonly isClosed: boolean;
  /** Most rows are worded as questions or requests. */
  readonly asks: boolean;
  /** Most rows say what the vendor shall do. */
  readonly requires: boolean;
  readonly comments: readonly number[];
  /** The columns of every other use. */
  readonly roles: Readonly<Partial<Record<Role, number>>>;
  /** Columns that hold something and have no part in the import. */
  readonly unread: readonly number[];
  readonly doubts: readonly Doubt[];
}

const statedAs = ({ columns }: StatedTable, use: Use): number[] =>
  [...columns].flatMap(([column, each]) => (each === use ? column : []));

/** The answer that a mark in this column gives, where the answers are marks. */
export function answerMarkedBy({ stated, header, answers }: Table, column: number): string | undefined {
  const use = stated.columns.get(column);
  if (isMark(use)) return MARKS[use];
  return answers.length > 1 ? headingOf(header, column) : undefined;
}

const CHOSEN_APART = ['question', 'answer', 'comment', 'code', 'other'];

/** The columns whose cells say what they are, even under a heading such as "Answer". */
function chooseByContent({ header, columns, taken }: Search): Table['roles'] {
  const open = columns.all.filter(
    (column) => !taken.has(column) && [undefined, 'answer', 'points'].includes(header.roles.get(column)),
  );
  const scoringGuide = open.find((column) => columns.holdsScoringGuides(column));
  const answerKind = open.find((column) => column !== scoringGuide && columns.holdsKinds(column));
  return { ...(scoringGuide && { scoringGuide }), ...(answerKind && { answerKind }) };
}

function chooseRoles({ header, columns, stated, question, taken }: Search, byContent: Table['roles']): Table['roles'] {
  const roles: Partial<Record<Role, number>> = {};
  for (const [column, use] of stated.columns) {
    if (use !== 'ignore' && !isMark(use) && !CHOSEN_APART.includes(use)) roles[use] ??= column;
  }
  for (const [role, column] of Object.entries(byContent)) roles[role as Role] ??= column;
  for (const [column, role] of header.roles) {
    if (!taken.has(column) && !CHOSEN_APART.includes(role)) roles[role] ??= column;
  }
  const isSection = (column: number) =>
    column < question && !taken.has(column) && !isBuyersHeading(headingOf(header, column)) && columns.isGrouped(column);
  const section = roles.section ?? columns.headed(undefined).find(isSection);
  return section === undefined ? roles : { ...roles, section };
}

/** Whatever else the vendor may have typed in is read as a comment: a needless comment is better than a lost one. */
function chooseComments(search: Search, answers: readonly number[]): number[] {
  const { header, columns, stated, question, taken, isPublished } = search;
  const isStated = [...stated.columns.values()].some(holdsAnswers);
  const otherAnswers = columns.headed('answer').filter((column) => !isStated || !columns.isClosed(column));
  const remarks = [...otherAnswers, ...columns.headed('comment')];
  const [answer = Infinity] = answers;
  const answered = Math.max(0, ...answers.map((column) => columns.answersIn(column).length));
  // Between the question and the answer, a column that is filled all the way down is the buyer's.
  const hasGaps = (column: number) => answered > columns.textsIn(column).length;
  // A published questionnaire has many columns of its own, so there only one that the vendor added counts.
  const isAdded = (column: number) => !headingOf(header, column) && [...answers, ...remarks].includes(column - 1);
  const unlabelled = columns
    .headed(undefined)
    .filter((column) => answered > 0 && columns.isTyped(column) && !isBuyersHeading(headingOf(header, column)))
    .filter((column) => column > answer || answer < question || (column > question && hasGaps(column)))
    .filter((column) => !isPublished || isAdded(column));
  const proposed = [...remarks, ...unlabelled].filter((column) => !taken.has(column));
  return [...statedAs(stated, 'comment'), ...proposed].sort((a, b) => a - b);
}

function doubtRepeatedRoles({ sheet, header, stated }: Search): Doubt[] {
  return [...new Set(stated.columns.values())].flatMap((use) => {
    const columns = use === 'ignore' || COLUMN_ROLES[use].repeats ? [] : statedAs(stated, use);
    if (use === 'ignore' || columns.length < 2) return [];
    const names = columns.map((column) => columnInWords(header, column));
    const message = `Columns ${listOf(names, 'and')}${ofSheet(sheet)} are each given as ${quote(COLUMN_ROLES[use].id)}, which only one can be.`;
    return { topic: 'roles', message, sheet: sheet.name, columns };
  });
}

/** Gives every column but that of the questions its use. `undefined` when the table is no questionnaire after all. */
function assignColumns(search: Search): Table | undefined {
  const { sheet, header, top, columns, stated, question, taken } = search;
  const isFree = (column: number) => !taken.has(column);
  const code = statedAs(stated, 'code')[0] ?? findCodeColumn(columns, question, isFree);
  taken.add(code);
  const byContent = chooseByContent(search);
  for (const column of Object.values(byContent)) taken.add(column);
  const { answers, doubt } = chooseAnswers(search);
  for (const column of [...answers, ...(doubt?.columns ?? [])]) taken.add(column);

  const texts = columns.textsIn(question).filter((text) => !isMarkedAsTitle(text) && !isTotalLabel(text, true));
  const shareOf = (test: (text: string) => boolean) => texts.filter(test).length / Math.max(1, texts.length);
  const isAnswerable = answers.length > 0 || columns.headed('answer').some((column) => stated.columns.has(column));
  const isKnown = isAnswerable || header.roles.get(question) === 'question' || stated.columns.has(question);
  const isWorded = shareOf((text) => asksSomething(text) || isRequirement(text)) >= 0.3;
  const isStatements = code !== undefined && (shareOf(isSentence) > 0.5 || isItemHeading(headingOf(header, question)));
  if (!isKnown && !isWorded && !isStatements && texts.length > 0) return undefined;

  const roles = chooseRoles(search, byContent);
  for (const column of Object.values(roles)) taken.add(column);
  const comments = chooseComments(search, answers);
  const used = new Set([question, code, ...answers, ...comments, ...Object.values(roles)]);
  const isChosen = (column: number) =>
    columns.isClosed(column) ||
    columns.holdsVerdicts(column) ||
    columns.isRepetitive(column) ||
    columns.answersIn(column).length === 0;
  return {
    sheet,
    wholeSheet: sheet,
    header,
    top,
    stated,
    question,
    code,
    section: roles.section,
    answers,
    isClosed: answers.length > 1 || answers.every(isChosen),
    asks: shareOf(asksSomething) > 0.5,
    requires: shareOf(isRequirement) > 0.5,
    comments,
    roles,
    unread: columns.all.filter((column) => !used.has(column) && columns.textsIn(column).length > 0),
    doubts: [...doubtRepeatedRoles(search), ...(doubt ? [doubt] : [])],
  };
}

/** `undefined` when nothing in this part of a sheet looks like a list of questions. */
export function findTable(sheet: Sheet, vocabulary: Vocabulary, stated = NO_TABLE): Table | undefined {
  const header = findHeader(sheet, vocabulary.phrases, stated.headerRow);
  const top = (header.marks ?? header.row)?.number ?? 0;
  const body = sheet.rows.filter(({ number }) => number > top);
  const columns = new Columns(sheet, header, body, vocabulary);

  const question =
    statedAs(stated, 'question')[0] ?? findQuestionColumn(columns, (column) => !stated.columns.has(column));
  if (question === undefined) return undefined;
  const unindented = !stated.columns.has(question + 1) && withoutIndent(sheet, header, question);
  if (unindented) return findTable(unindented, vocabulary, stated);

  const taken = new Set([question, ...stated.columns.keys()]);
  const isPublished = frameworkOf({ sheet, header, top }, {}) !== undefined;
  return assignColumns({ sheet, header, top, columns, stated, question, taken, isPublished });
}

/** The use of each column that has one. */
export function usesOf({ question, code, answers, comments, roles, stated }: Table): Map<number, Use> {
  const uses = new Map<number, Use>([[question, 'question']]);
  if (code !== undefined) uses.set(code, 'code');
  for (const column of answers) uses.set(column, 'answer');
  for (const column of comments) uses.set(column, 'comment');
  for (const [role, column] of Object.entries(roles)) uses.set(column, role as Use);
  for (const [column, use] of stated.columns) if (use !== 'ignore') uses.set(column, use);
  return new Map([...uses].sort(([a], [b]) => a - b));
}

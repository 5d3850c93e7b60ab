import { refuse } from '../base/diagnostic.js';
import { fold } from '../base/spellings.js';
import { quote, suggest } from '../base/words.js';
import { columnNumber, type Sheet } from '../spreadsheet/sheet.js';
import { Columns } from './columns.js';
import { frameworkOf } from './framework.js';
import { findHeader, type Header, headingOf } from './header.js';
import type { Role } from './headings.js';
import { withoutIndent } from './indent.js';
import type { LayoutOptions } from './options.js';
import { hasQuestionMark, type Phrases } from './phrases.js';

/** Where one sheet keeps its questions. */
export interface Table {
  readonly sheet: Sheet;
  readonly header: Header;
  /** The number of the last row of headings. */
  readonly top: number;
  readonly question: number;
  readonly code?: number;
  readonly section?: number;
  /** None, one, or the several that a mark is put under. */
  readonly answers: readonly number[];
  /** Other columns that could as well hold the answers. */
  readonly rivals: readonly number[];
  /** The answer column was chosen only because it is right of the questions. */
  readonly isUnsure: boolean;
  /** Most answers are a yes or a no, or there are none yet. */
  readonly isClosed: boolean;
  /** Most questions have a question mark. */
  readonly asks: boolean;
  readonly comments: readonly number[];
  /** The first column with each known heading. */
  readonly roles: Readonly<Partial<Record<Role, number>>>;
  /** Columns that hold something and have no part in the import. */
  readonly unread: readonly number[];
}

/** A sheet whose header is found, and whose columns are being given their parts. */
interface Search {
  readonly sheet: Sheet;
  readonly header: Header;
  readonly top: number;
  readonly columns: Columns;
  readonly options: LayoutOptions;
  readonly question: number;
  /** The columns that have a part already. Each step adds those that it chooses. */
  readonly taken: Set<number | undefined>;
  /** Too few headings are in a known language, so columns are also judged by their place. */
  readonly hasUnknownHeadings: boolean;
}

/** The columns that a flag names by letter or heading; `undefined` when the flag is not given. */
function namedColumns(
  { sheet, header, columns: { all } }: Pick<Search, 'sheet' | 'header' | 'columns'>,
  names: string | readonly string[] | undefined,
): number[] | undefined {
  if (names === undefined) return undefined;
  return [names].flat().flatMap((name) => {
    if (name === 'none') return [];
    const headed = all.find((column) => fold(headingOf(header, column)) === fold(name));
    const lettered = /^[A-Z]{1,3}$/i.test(name) && all.includes(columnNumber(name)) ? columnNumber(name) : undefined;
    const headings = all.map((column) => headingOf(header, column)).filter(Boolean);
    const message = `${sheet.name ? `The sheet ${quote(sheet.name)}` : 'This file'} has no column ${quote(name)}. ${suggest(name, headings, 'Give its letter or its heading.')}`;
    return (/^[A-Z]$/.test(name) ? lettered : (headed ?? lettered)) ?? refuse('usage', { file: sheet.file }, message);
  });
}

const freeUnlabelledColumns = ({ columns, taken }: Search): number[] =>
  columns.headed(undefined).filter((column) => !taken.has(column));

/** Under unknown headings, the columns right of the questions may hold answers or comments. */
const candidatesByPlace = (search: Search): number[] =>
  search.hasUnknownHeadings ? freeUnlabelledColumns(search).filter((column) => column > search.question) : [];

function chooseAnswers(search: Search): Pick<Table, 'answers' | 'rivals' | 'isUnsure'> {
  const { columns, options, question, taken } = search;
  const stated = namedColumns(search, options.answerColumn);
  if (stated) return { answers: stated, rivals: [], isUnsure: false };
  const marks = columns.marks(question);
  if (marks.length > 0) return { answers: marks, rivals: [], isUnsure: false };
  const [likeliest, ...rivals] = columns.answers((column) => !taken.has(column));
  if (likeliest !== undefined) return { answers: [likeliest], rivals, isUnsure: false };
  const candidates = candidatesByPlace(search);
  const byPlace = candidates.find((column) => columns.isRepetitive(column)) ?? candidates[0];
  return { answers: byPlace === undefined ? [] : [byPlace], rivals: [], isUnsure: byPlace !== undefined };
}

function chooseRoles(search: Search): Table['roles'] {
  const { header, options, taken } = search;
  const roles: Partial<Record<Role, number>> = {};
  for (const [column, role] of header.roles) if (!taken.has(column)) roles[role] ??= column;
  if (!options.weightColumn) return roles;
  return { ...roles, weight: namedColumns(search, options.weightColumn)?.[0], statedWeight: undefined };
}

function chooseSection(search: Search, roles: Table['roles']): number | undefined {
  const { columns, options, question, hasUnknownHeadings } = search;
  const stated = namedColumns(search, options.sectionColumn);
  if (stated) return stated[0];
  if (roles.section !== undefined || !hasUnknownHeadings) return roles.section;
  return freeUnlabelledColumns(search).find((column) => column < question && columns.isRepetitive(column));
}

/** Whatever else the vendor may have typed in is read as a comment: a needless comment is better than a lost one. */
function chooseComments(search: Search, chosen: Pick<Table, 'answers' | 'section' | 'roles'>): number[] {
  const { header, columns, options, question, taken } = search;
  const { answers, section, roles } = chosen;
  const stated = namedColumns(search, options.commentColumn);
  if (stated) return stated;

  const otherAnswers = columns.headed('answer').filter((column) => !options.answerColumn || !columns.isClosed(column));
  const remarks = [...otherAnswers, ...columns.headed('comment')];
  const [answer = Infinity] = answers;
  // Between the question and the answer, a column that is filled all the way down is the buyer's.
  const hasGaps = (column: number) =>
    answers.some((each) => columns.textsIn(each).length > columns.textsIn(column).length);
  // A published questionnaire has many columns of its own, so there only one that the vendor added counts.
  const isPublished = frameworkOf(search, {}) !== undefined;
  const isAdded = (column: number) => !headingOf(header, column) && [...answers, ...remarks].includes(column - 1);
  const unlabelled = columns
    .headed(undefined)
    .filter((column) => column > answer || answer < question || (column > question && hasGaps(column)))
    .filter((column) => column !== section && columns.isTyped(column))
    .filter((column) => !isPublished || isAdded(column));
  return [...new Set([...remarks, ...candidatesByPlace(search), ...unlabelled])]
    .filter((column) => !taken.has(column) && column !== roles.weight)
    .sort((a, b) => a - b);
}

function isAnsweredByChoice(columns: Columns, answers: readonly number[]): boolean {
  const isClosed = (column: number) =>
    columns.isClosed(column) || columns.isRepetitive(column) || columns.textsIn(column).length === 0;
  return answers.length > 1 || answers.every(isClosed);
}

/** Gives every column but that of the questions its part. `undefined` when the sheet is no questionnaire after all. */
function assignColumns(search: Search): Table | undefined {
  const { sheet, header, top, columns, options, question, taken, hasUnknownHeadings } = search;
  const [code] = namedColumns(search, options.codeColumn) ?? [columns.code(question)];
  taken.add(code);
  const { answers, rivals, isUnsure } = chooseAnswers(search);
  for (const column of answers) taken.add(column);

  const texts = columns.textsIn(question);
  const withQuestionMark = texts.filter(hasQuestionMark).length;
  const looksLikeList = withQuestionMark >= Math.max(1, 0.3 * texts.length) || code !== undefined;
  const lacksAnswers = isUnsure || answers.length === 0;
  if (hasUnknownHeadings && !looksLikeList && lacksAnswers && !options.questionColumn) return undefined;

  const roles = chooseRoles(search);
  const section = chooseSection(search, roles);
  const comments = chooseComments(search, { answers, section, roles });
  const used = [section, roles.guidance, roles.weight, roles.statedWeight, roles.expected, ...comments];
  for (const column of used) taken.add(column);
  const unread = columns.all.filter((column) => !taken.has(column) && columns.textsIn(column).length > 0);
  const asks = withQuestionMark > texts.length / 2;
  const isClosed = isAnsweredByChoice(columns, answers);
  return {
    sheet,
    header,
    top,
    question,
    code,
    section,
    answers,
    rivals,
    isUnsure,
    isClosed,
    asks,
    comments,
    roles,
    unread,
  };
}

/** `undefined` when nothing on the sheet looks like a list of questions. */
export function findTable(sheet: Sheet, phrases: Phrases, options: LayoutOptions = {}): Table | undefined {
  const header = findHeader(sheet, phrases, options.headerRow);
  const top = (header.marks ?? header.row)?.number ?? 0;
  const body = sheet.rows.filter(({ number }) => number > top);
  const columns = new Columns(sheet, header, body, phrases);

  const [question] = namedColumns({ sheet, header, columns }, options.questionColumn) ?? [columns.question()];
  if (question === undefined) return undefined;
  const unindented = withoutIndent(sheet, header, question);
  if (unindented) return findTable(unindented, phrases, options);

  const hasUnknownHeadings =
    columns.headed('question').length + columns.headed('answer').length === 0 || header.roles.size < 2;
  return assignColumns({
    sheet,
    header,
    top,
    columns,
    options,
    question,
    taken: new Set([question]),
    hasUnknownHeadings,
  });
}

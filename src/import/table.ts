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
  /** The answer column was found by its place alone. */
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

function columnsNamed(
  names: string | readonly string[] | undefined,
  sheet: Sheet,
  header: Header,
  all: readonly number[],
) {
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

/** `undefined` when nothing on the sheet looks like a list of questions. */
export function findTable(sheet: Sheet, phrases: Phrases, options: LayoutOptions = {}): Table | undefined {
  const header = findHeader(sheet, phrases, options.headerRow);
  const top = (header.marks ?? header.row)?.number ?? 0;
  const body = sheet.rows.filter(({ number }) => number > top);
  const columns = new Columns(sheet, header, body, phrases);
  const named = (names: string | readonly string[] | undefined) => columnsNamed(names, sheet, header, columns.all);

  const [question] = named(options.questionColumn) ?? [columns.question()];
  if (question === undefined) return undefined;
  const flush = withoutIndent(sheet, header, question);
  if (flush) return findTable(flush, phrases, options);
  const [code] = named(options.codeColumn) ?? [columns.code(question)];
  const taken = new Set([question, code]);
  const free = (column: number) => !taken.has(column);

  const marks = columns.marks(question);
  const [likeliest, ...rivals] = marks.length > 0 ? [] : columns.answers(free);
  const isForeign = columns.headed('question').length + columns.headed('answer').length === 0 || header.roles.size < 2;
  const toTheRight = isForeign ? columns.headed(undefined).filter((column) => column > question && free(column)) : [];
  const byPlace = toTheRight.find((column) => columns.isRepetitive(column)) ?? toTheRight[0];
  const stated = named(options.answerColumn);
  const answers = stated ?? (marks.length > 0 ? marks : [likeliest ?? byPlace ?? []].flat());
  const isUnsure = !stated && marks.length === 0 && likeliest === undefined && byPlace !== undefined;
  for (const column of answers) taken.add(column);

  const asked = columns.textsIn(question);
  const isList = asked.filter(hasQuestionMark).length >= Math.max(1, 0.3 * asked.length) || code !== undefined;
  if (isForeign && !isList && (isUnsure || answers.length === 0) && !options.questionColumn) return undefined;

  const roles: Partial<Record<Role, number>> = {};
  for (const [column, role] of header.roles) if (free(column)) roles[role] ??= column;
  if (options.weightColumn) [roles.weight, roles.statedWeight] = [named(options.weightColumn)?.[0], undefined];
  const beforeQuestion = columns.headed(undefined).filter((column) => column < question && free(column));
  const [section] = named(options.sectionColumn) ?? [
    roles.section ?? (isForeign ? beforeQuestion.find((column) => columns.isRepetitive(column)) : undefined),
  ];
  // Under unknown headings, whatever follows the answer is kept: better a needless comment than a lost one.
  const inWords = columns.headed('answer').filter((column) => !stated || !columns.isClosed(column));
  // A published questionnaire has many columns of its own there, so only one that was added beside them counts.
  const isPublished = frameworkOf({ sheet, header, top }, {}) !== undefined;
  const remarks = [...inWords, ...columns.headed('comment')];
  const isAdded = (column: number) => !headingOf(header, column) && [...answers, ...remarks].includes(column - 1);
  const [answer = Infinity] = answers;
  // Between question and answer, a column that is filled all the way down is the buyer's.
  const hasGaps = (column: number) =>
    answers.some((each) => columns.textsIn(each).length > columns.textsIn(column).length);
  const unknown = columns
    .headed(undefined)
    .filter((column) => column > answer || answer < question || (column > question && hasGaps(column)))
    .filter((column) => column !== section && columns.isTyped(column))
    .filter((column) => !isPublished || isAdded(column));
  const comments =
    named(options.commentColumn) ??
    [...new Set([...remarks, ...toTheRight, ...unknown])]
      .filter((column) => free(column) && column !== roles.weight)
      .sort((a, b) => a - b);

  const used = [section, roles.guidance, roles.weight, roles.statedWeight, roles.expected, ...comments];
  for (const column of used) taken.add(column);
  return {
    sheet,
    header,
    top,
    question,
    code,
    section,
    answers,
    isUnsure,
    comments,
    roles,
    asks: asked.filter(hasQuestionMark).length > asked.length / 2,
    rivals: stated ? [] : rivals,
    isClosed:
      answers.length > 1 ||
      answers.every(
        (column) => columns.isClosed(column) || columns.isRepetitive(column) || columns.textsIn(column).length === 0,
      ),
    unread: columns.all.filter((column) => free(column) && columns.textsIn(column).length > 0),
  };
}

import { fold } from '../base/spellings.js';
import type { Cell, Row, Sheet } from '../spreadsheet/sheet.js';
import { hasMarkHeadings, rolesIn } from './header.js';
import { isCommonHeading, roleOf } from './headings.js';
import { hasQuestionMark, isCode, isProse, isSentence, isTitle, type Phrases } from './phrases.js';
import { NO_TABLE, type StatedSheet, type StatedTable } from './stated.js';

// One sheet may hold several tables. If a second one were read by the columns of the first, its comments could be
// taken for answers, or its No for Yes.

/** What each column is for, as a row of headings has it. */
type Layout = ReadonlyMap<number, { readonly use: string; readonly heading: string }>;

const LONGEST_HEADING = 60;
const MOST_HEADINGS = 100;
/** Only these roles tell tables apart. A section's title in a repeated header may sound like any of the others. */
const DECISIVE_ROLES = ['question', 'answer', 'comment', 'weight', 'expected', 'yes', 'no', 'not_applicable'];

function layoutIn(row: Row, phrases: Phrases): Layout | undefined {
  const cells = [...row.cells.values()].slice(0, MOST_HEADINGS);
  if (cells.length < 2 || cells.some(({ text }) => isCode(text.trim()) && !roleOf(text))) return undefined;
  const hasMarks = hasMarkHeadings(row, phrases);
  if (!hasMarks && cells.slice(1).some(({ text }) => phrases.isYesOrNo(text) && !roleOf(text))) return undefined;
  const roles = rolesIn(row);
  return new Map(
    cells.flatMap(({ column, text }) => {
      const use = (hasMarks && phrases.meaningOf(text)) || roles.get(column) || '';
      const isHeading = DECISIVE_ROLES.includes(use) && text.length <= LONGEST_HEADING;
      return isHeading ? [[column, { use, heading: fold(text) }] as const] : [];
    }),
  );
}

const has = (layout: Layout, ...uses: string[]): boolean =>
  uses.every((wanted) => [...layout.values()].some(({ use }) => use === wanted));

const hasQuestionAndAnswer = (layout: Layout): boolean =>
  has(layout, 'question', 'answer') || has(layout, 'question', 'yes', 'no');

/** A row of another table's headings, as opposed to a question that happens to use such words. */
function startsTable(layout: Layout, before: Layout, followsGap: boolean): boolean {
  const moved = [...layout].filter(([column, { use }]) => before.get(column)?.use !== use).map(([, { use }]) => use);
  if (moved.length === 0) return false;
  const known = new Set([...before.values()].map(({ heading }) => heading));
  const repeated = [...layout.values()].filter(({ heading }) => known.has(heading)).map(({ use }) => use);
  if (hasQuestionAndAnswer(layout) && (followsGap || repeated.includes('question'))) return true;
  return repeated.some((use) => ['answer', 'yes'].includes(use) && moved.includes(use));
}

/** The headings of a table of another kind, such as a legend or a list of signatures. */
function isOtherHeader(row: Row, header: Row | undefined, phrases: Phrases): boolean {
  const cells = [...row.cells.values()].slice(0, MOST_HEADINGS);
  const isHeading = (text: string) =>
    text.length <= LONGEST_HEADING &&
    !isSentence(text) &&
    !/^\d/.test(text) &&
    (!isCode(text) || roleOf(text)) &&
    (!phrases.meaningOf(text) || roleOf(text) === 'code') &&
    !phrases.verdictOf(text) &&
    !phrases.startsWithYesOrNo(text.replace(/^no\.$/i, '')) &&
    !(hasQuestionMark(text) && isProse(text));
  if (cells.length < 2 || !cells.every(({ text }) => isHeading(text.trim()))) return false;
  const isRepeated = ({ column, text }: Cell) => fold(header?.cells.get(column)?.text ?? '') === fold(text);
  const known = cells.filter(({ text }) => isCommonHeading(text));
  return known.length >= Math.max(2, cells.length / 2) && cells.filter((cell) => !isRepeated(cell)).length > 1;
}

/** The first column of each of the tables that stand side by side, which have the same headings over again. */
function proposedLefts(sheet: Sheet, layout: Layout | undefined): number[] {
  const columnsOf = (wanted: string) => [...(layout ?? [])].filter(([, { use }]) => use === wanted);
  const questions = columnsOf('question');
  const answers = columnsOf(layout && has(layout, 'answer') ? 'answer' : 'yes');
  const isRepeated = (columns: typeof questions) =>
    columns.length > 1 && columns.every(([, { heading }]) => heading === columns[0]?.[1].heading);
  if (!isRepeated(questions) || !isRepeated(answers) || questions.length !== answers.length) return [1];
  const first = questions[0]?.[0] ?? 1;
  const header = sheet.rows.find(({ cells }) =>
    questions.every(([at, { heading }]) => fold(cells.get(at)?.text ?? '') === heading),
  );
  const lead = first - Math.min(...(header?.cells.keys() ?? [first]));
  return questions.map(([column], at) => (at === 0 ? 1 : column - lead));
}

/** Stated tables with one row of headings stand side by side, each from the first column that it names. */
function leftsOf(sheet: Sheet, { layout, stated }: Band): number[] {
  const proposed = proposedLefts(sheet, layout);
  if (stated.length <= proposed.length) return proposed;
  return stated.map(({ columns }, at) => (at === 0 ? 1 : Math.min(...columns.keys())));
}

function columnsBetween(sheet: Sheet, left: number, end: number): Sheet {
  if (left === 1 && end === Infinity) return sheet;
  const isInside = ([column]: [number, unknown]) => column >= left && column < end;
  const rows = sheet.rows.map(({ number, cells }) => ({ number, cells: new Map([...cells].filter(isInside)) }));
  return { ...sheet, rows: rows.filter(({ cells }) => cells.size > 0) };
}

/** A run of rows with one table, or with several side by side. `start` is the position of its first row. */
interface Band {
  readonly start: number;
  header?: Row;
  layout?: Layout;
  readonly stated: StatedTable[];
}

/** The band whose headings are at `index`. It starts a row earlier if that row has its title, or more of its headings. */
function newBand(rows: readonly Row[], index: number, layout: Layout, phrases: Phrases): Band {
  const previous = rows[index - 1];
  const upper = previous && layout.size > 0 && !has(layout, 'question') && layoutIn(previous, phrases);
  if (upper && has(upper, 'question')) {
    return { start: index - 1, header: previous, layout: new Map([...upper, ...layout]), stated: [] };
  }
  const [first, second] = previous?.cells.values() ?? [];
  const hasTitle = first && !second && isTitle(first.text.trim());
  return { start: hasTitle ? index - 1 : index, header: rows[index], layout, stated: [] };
}

const headsQuestions = (layout: Layout): boolean =>
  hasQuestionAndAnswer(layout) || has(layout, 'yes', 'no') || has(layout, 'answer', 'comment');

/** Rows above the first stated header start no table, and neither does a row whose role is stated. */
function findBands({ rows }: Sheet, phrases: Phrases, stated: StatedSheet): Band[] {
  const [from = 0, ...below] = stated.tables.map(({ headerRow }) => headerRow);
  const bands: Band[] = [{ start: 0, stated: [] }];
  for (const [index, row] of rows.entries()) {
    const last = bands.at(-1) as Band;
    const previous = rows[index - 1];
    const isStated = row.number > from && below.includes(row.number);
    if (row.number < from || (stated.rows.has(row.number) && !isStated)) continue;
    const layout = layoutIn(row, phrases);
    const followsGap = previous?.number !== row.number - 1 || previous.cells.size === 1;
    if (isStated) bands.push(newBand(rows, index, layout ?? new Map(), phrases));
    else if (!last.layout) {
      if (
        row.number === from ||
        (layout && (headsQuestions(layout) || (has(layout, 'question') && isOtherHeader(row, undefined, phrases))))
      ) {
        last.layout = layout ?? new Map();
        last.header = row;
      }
    } else if (layout && startsTable(layout, last.layout, followsGap))
      bands.push(newBand(rows, index, layout, phrases));
    else if (
      layout &&
      has(layout, 'yes', 'no') &&
      !followsGap &&
      !has(last.layout, 'yes') &&
      isHeaderRow(previous, last.layout)
    ) {
      last.layout = new Map([...last.layout, ...layout]);
    } else if (followsGap && isOtherHeader(row, last.header, phrases)) {
      bands.push(newBand(rows, index, layout ?? new Map(), phrases));
    }
  }
  return bands;
}

/** One table of a sheet. */
export interface Part {
  /** Only its own rows and columns. */
  readonly sheet: Sheet;
  readonly stated: StatedTable;
  /** The row of headings by which it was told from the table above. */
  readonly headerRow?: number;
}

/**
 * Cuts a sheet into one for each table that has its own order of columns. A stated table is the one with its row of
 * headings or, if it names none, the one in its place.
 */
export function splitIntoTables(sheet: Sheet, phrases: Phrases, stated: StatedSheet): Part[] {
  const bands = findBands(sheet, phrases, stated);
  const startOf = (band: Band) => sheet.rows[band.start]?.number ?? 0;
  for (const table of stated.tables) {
    const { headerRow } = table;
    if (headerRow !== undefined) (bands.findLast((band) => startOf(band) <= headerRow) ?? bands[0])?.stated.push(table);
  }
  const parts = bands.flatMap((band, at) => {
    const own = { ...sheet, rows: sheet.rows.slice(band.start, bands[at + 1]?.start) };
    const lefts = leftsOf(own, band);
    const headerRow = band.stated[0]?.headerRow;
    return lefts.map((left, side) => ({
      sheet: columnsBetween(own, left, lefts[side + 1] ?? Infinity),
      stated: band.stated[side] ?? (headerRow === undefined ? undefined : { ...NO_TABLE, headerRow }),
      headerRow: headerRow ?? band.header?.number,
    }));
  });
  return parts.map((part, at) => {
    const inPlace = stated.tables[at];
    const isUnplaced = inPlace !== undefined && inPlace.headerRow === undefined;
    return {
      ...part,
      stated: isUnplaced ? { ...inPlace, headerRow: part.stated?.headerRow } : (part.stated ?? NO_TABLE),
    };
  });
}

/** Yes and No may have a row of their own, just below the other headings. */
const isHeaderRow = (row: Row | undefined, layout: Layout): boolean =>
  [...layout].every(([column, { heading }]) => fold(row?.cells.get(column)?.text ?? '') === heading);
